"""Labelled documents as training examples: each value with the places where it stands."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Generic, TypeVar

from fieldwise.document import Document
from fieldwise.errors import DataError, DocumentError
from fieldwise.labels.dataset import Dataset, Label, Row
from fieldwise.labels.interpret import Problem, infer_schema, interpret
from fieldwise.labels.locate import Locator
from fieldwise.labels.text import name_key, quoted
from fieldwise.layout.edges import EdgeType, described
from fieldwise.layout.graph import Graph, build_graph
from fieldwise.progress import log, progress
from fieldwise.readers import ReaderName, read_documents
from fieldwise.schema import FieldSpec, Schema, TableSpec
from fieldwise.tables.alignment import Cells, TableTarget, align
from fieldwise.tables.checks import proposed_checks
from fieldwise.values import comparable

Outcome = Document | DocumentError
Values = dict[str, tuple[str, ...]]
Item = TypeVar("Item")
Build = Callable[[Document, Values, Row], tuple[Item, list[str]]]
"""Makes one document's example from its normalised labels, and says which were not found."""


@dataclass(frozen=True)
class Target:
    """For each of a field's values, the spans that spell it. With no values the field is absent.

    It is not `complete` if another of its values was not found. `elsewhere` are the spans that
    spell a value too, but not at the place that its label gives.
    """

    places: list[list[int]]
    complete: bool = True
    elsewhere: tuple[int, ...] = ()

    @property
    def spans(self) -> list[int]:
        return [span for places in self.places for span in places]


@dataclass(frozen=True)
class Example:
    """labels: the normalised values to score against. targets: the places to teach.

    A field whose label is not of its type has neither; one whose label was not found has no target.
    edge_types: those that the graph was built with, if they are known. A table's labels are listed
    by column, under names such as `Items.Quantity`, and its places are in `tables`.
    """

    graph: Graph
    labels: dict[str, tuple[str, ...]]
    targets: dict[str, Target]
    file: str = ""
    edge_types: Sequence[EdgeType] | None = None
    tables: dict[str, TableTarget] = field(default_factory=dict)

    def taught(self, schema: Schema) -> set[str]:
        """The fields and columns of which it shows a value."""
        names = {name for name, target in self.targets.items() if target.places}
        for table in (table for table in schema.tables if table.name in self.tables):
            cells = zip(*(row.cells for row in self.tables[table.name].rows if row), strict=True)
            names.update(
                one.name for one, some in zip(table.qualified, cells, strict=False) if any(some)
            )
        return names

    def graph_with(self, edge_types: Sequence[EdgeType]) -> Graph:
        """The graph, with these edges in place of any others."""
        graph = self.graph
        if self.edge_types is None or described(self.edge_types) == described(edge_types):
            return graph
        rebuilt = build_graph(Document(tuple(graph.pages)), edge_types, graph.conventions)
        return replace(graph, edges=rebuilt.edges)


@dataclass
class Examples(Generic[Item]):
    """The examples of some rows, the labels of those that cannot be read, and what went wrong."""

    readable: list[Item] = field(default_factory=list)
    unreadable: list[dict[str, tuple[str, ...]]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def read_all(
    paths: Sequence[Path], reader: ReaderName, password: str | None = None, cache: bool = True
) -> Iterator[Outcome]:
    documents = read_documents(paths, reader=reader, password=password, cache=cache)
    return iter(progress(documents, "Reading", len(paths)))


def readable_among(
    paths: Sequence[Path], reader: ReaderName, password: str | None = None
) -> Iterator[Document]:
    """The documents, with a warning for each file that is none."""
    for path, outcome in zip(
        paths, read_all(paths, reader, password) if paths else (), strict=True
    ):
        if isinstance(outcome, DocumentError):
            log.warning("%s: %s", path, outcome)
        else:
            yield outcome


def check_labelled(dataset: Dataset, rows: Sequence[Row]) -> None:
    if not any(row.labels for row in rows):
        raise DataError(
            f"{dataset.folder} has no labelled document to train on. It needs a labels.csv with a "
            '"file" column, a column for each field, and rows whose split is train or empty.'
        )


def schema_of(
    dataset: Dataset,
    rows: Sequence[Row],
    outcomes: Sequence[Outcome],
    earlier: Schema | None = None,
) -> Schema:
    """The schema as declared, else as a model being adapted had it, else as training `rows` show.

    Conventions are the exception: there the new documents' evidence comes before the model's.
    """
    check_labelled(dataset, rows)
    schema = infer_schema(dataset, rows, _documents(outcomes))
    if earlier is not None:
        schema = _inheriting(schema, earlier, dataset)
    if schema.tables and dataset.declared.checks is None:
        labels = map(_values_among, interpret(dataset, schema, rows, _documents(outcomes)))
        checks = tuple(proposed_checks(schema, labels))
        if (
            earlier
            and not checks
            and {*earlier.fields, *earlier.columns} <= {*schema.fields, *schema.columns}
        ):
            checks = earlier.checks
        schema = replace(schema, checks=checks)
    return schema


def _inheriting(schema: Schema, earlier: Schema, dataset: Dataset) -> Schema:
    known = {name_key(spec.name): spec for spec in (*earlier.fields, *earlier.columns)}

    def inherited(spec: FieldSpec, name: str, declared: Collection[str]) -> FieldSpec:
        was = None if spec.name in declared else known.get(name_key(name))
        return FieldSpec(spec.name, was.type, was.many or spec.many) if was else spec

    fields = (inherited(spec, spec.name, dataset.declared.fields) for spec in schema.fields)
    tables = []
    for table in schema.tables:
        declared = dataset.declared.tables.get(table.name, ())
        columns = (inherited(one, f"{table.name}.{one.name}", declared) for one in table.columns)
        tables.append(TableSpec(table.name, tuple(columns)))
    shown = {name: way for name, way in asdict(schema.conventions).items() if way is not None}
    conventions = replace(earlier.conventions, **shown)
    return Schema(tuple(fields), conventions, tuple(tables), schema.checks)


def build_examples(
    dataset: Dataset,
    schema: Schema,
    rows: Sequence[Row],
    outcomes: Sequence[Outcome],
    build: Build[Item],
) -> Examples[Item]:
    built: Examples[Item] = Examples()
    for example, labels, problems in each_example(dataset, schema, rows, outcomes, build):
        built.problems += problems
        if example:
            built.readable.append(example)
        else:
            built.unreadable.append(labels)
    return built


def each_example(
    dataset: Dataset,
    schema: Schema,
    rows: Sequence[Row],
    outcomes: Sequence[Outcome],
    build: Build[Item],
) -> Iterator[tuple[Item | None, Values, list[str]]]:
    """For each row: its example if its document can be read, its labels, and its problems."""
    interpreted = interpret(dataset, schema, rows, _documents(outcomes))
    everything = zip(rows, outcomes, interpreted, strict=True)
    for row, outcome, cells in progress(everything, "Finding labels", len(rows)):
        problems = [cell.message for cell in cells.values() if isinstance(cell, Problem)]
        labels = _values_among(cells)
        if isinstance(outcome, DocumentError):
            yield None, labels, [*problems, f"{row.file}: {outcome}"]
        else:
            example, lost = build(outcome, labels, row)
            yield example, labels, problems + lost


def as_graphs(schema: Schema, edge_types: Sequence[EdgeType]) -> Build[Example]:
    def build(document: Document, labels: Values, row: Row) -> tuple[Example, list[str]]:
        locator = Locator(build_graph(document, edge_types, schema.conventions, schema.types))
        targets, problems = {}, []
        for spec in schema.fields:
            if spec.name in labels:
                target, lost = _locate(locator, spec, labels[spec.name], row)
                problems += lost
                if target.places or not lost:
                    targets[spec.name] = target
        tables = tables_in(locator, schema, labels)
        for table in (table for table in schema.tables if table.name in tables):
            problems += _lost_in(table, _rows_of(table, labels), tables[table.name], row)
        return Example(locator.graph, labels, targets, str(row.path), edge_types, tables), problems

    return build


def tables_in(locator: Locator, schema: Schema, labels: Values) -> dict[str, TableTarget]:
    """The places of the tables that the labels know."""
    return {
        table.name: align(locator.graph, table, _rows_of(table, labels), locator.places)
        for table in schema.tables
        if table.qualified[0].name in labels
    }


def as_written(spec: FieldSpec, values: Sequence[str], row: Row) -> Iterator[tuple[str, Label]]:
    """Each normalised value, with the label that it came from."""
    return zip(values, row.labels.get(spec.name) or map(Label, values), strict=True)


def not_found(spec: FieldSpec, label: Label, row: Row, is_elsewhere: bool) -> str:
    cause = "is not at the given place" if is_elsewhere else "was not found"
    return (
        f"{row.where}: {spec.name} {quoted(label.text)} {cause} in {row.file}. "
        "Compare it with what `fieldwise read` shows."
    )


def _locate(
    locator: Locator, spec: FieldSpec, values: tuple[str, ...], row: Row
) -> tuple[Target, list[str]]:
    found: dict[str, list[int]] = {}
    lost, elsewhere = [], set()
    for value, label in as_written(spec, values, row):
        anywhere = locator.places(value, spec.type)
        if places := locator.at(anywhere, label.page, label.bbox):
            key = comparable(value, spec.type)
            found[key] = sorted({*found.get(key, []), *places})
            elsewhere |= {*anywhere} - {*places}
        else:
            lost.append(not_found(spec, label, row, bool(anywhere)))
    return Target(list(found.values()), not lost, tuple(sorted(elsewhere))), lost


def _rows_of(table: TableSpec, labels: Values) -> list[Cells]:
    columns = (labels[column.name] for column in table.qualified)
    return [tuple(cell or None for cell in cells) for cells in zip(*columns, strict=True)]


def _lost_in(table: TableSpec, rows: list[Cells], target: TableTarget, row: Row) -> Iterator[str]:
    sources = (some for name, some in row.sources.items() if name_key(name) == name_key(table.name))
    advice = "Compare it with what `fieldwise read` shows."
    for cells, found, where in zip(rows, target.rows, next(sources), strict=True):
        if found is None:
            shown = quoted(" | ".join(filter(None, cells)))
            yield f"{where}: the row {shown} of {table.name} was not found in {row.file}. {advice}"
            continue
        for column, value, places in zip(table.qualified, cells, found.cells, strict=True):
            if value and places is None:
                cell = f"{column.name} {quoted(value)}"
                yield f"{where}: {cell} was not found in its row of {row.file}. {advice}"


def _values_among(cells: Mapping[str, tuple[str, ...] | Problem]) -> Values:
    return {name: cell for name, cell in cells.items() if not isinstance(cell, Problem)}


def _documents(outcomes: Sequence[Outcome]) -> list[Document | None]:
    return [outcome if isinstance(outcome, Document) else None for outcome in outcomes]
