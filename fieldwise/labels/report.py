"""What training will see in a data set, before it starts."""

from collections import Counter
from pathlib import Path

from fieldwise.errors import DocumentError
from fieldwise.labels.examples import Target, as_graphs, each_example, read_all, schema_of
from fieldwise.labels.splits import Splits, split_dataset
from fieldwise.markdown import table
from fieldwise.readers import ReaderName
from fieldwise.schema import FieldSpec, Schema


def check(folder: Path, reader: ReaderName = "pdfium", password: str | None = None) -> str:
    """Splits, types, how many labels were found, and every problem."""
    splits = split_dataset(folder)
    dataset, parts = splits.dataset, [splits.train, splits.val, splits.test]
    problems = []
    if not splits.train:
        problems.append("No row is in the train split, so there is nothing to train on.")
    schema, targets = None, []
    for rows in list(filter(None, parts)) or [[]]:
        outcomes = list(read_all([row.path for row in rows], reader, password))
        # A set that is all test documents has only those to show its types.
        schema = schema or schema_of(dataset, rows, outcomes)
        # One graph at a time: those of a large set would not fit in memory together.
        for example, _, found in each_example(
            dataset, schema, rows, outcomes, as_graphs(schema, [])
        ):
            targets += [example.targets] if example else []
            problems += found
    assert schema
    unlabelled = zip(splits.unlabelled, read_all(splits.unlabelled, reader, password), strict=True)
    problems += [
        f"{path.relative_to(folder)}: {why}"
        for path, why in unlabelled
        if isinstance(why, DocumentError)
    ]
    problems += splits.warnings()
    header = "Field", "Type", "Found", "Absent", "Left out", "Places"
    fields = table(header, [_field_row(field, targets) for field in schema.fields], left=2)
    verdict = (
        f"{len(problems) or 'No'} problem{'s' * (len(problems) != 1)}{':' if problems else '.'}"
    )
    listed = "\n".join([verdict, *(f"- {problem}" for problem in problems)])
    replaced = "".join(f"\n- {correction}" for correction in dataset.corrections)
    replaced = replaced and f"Replaced by reviews:{replaced}"
    sections = _split_table(splits), fields, _conventions(schema), replaced, listed
    return "\n\n".join(filter(None, sections))


def _split_table(splits: Splits) -> str:
    counts = Counter(row.split for row in splits.train + splits.val + splits.test)
    return table(("Split", "Documents"), [*counts.items(), ("unlabelled", len(splits.unlabelled))])


def _field_row(field: FieldSpec, documents: list[dict[str, Target]]) -> tuple[object, ...]:
    targets = [by_field.get(field.name) for by_field in documents]
    places = [len(spans) for target in targets if target for spans in target.places]
    found = sum(bool(target.places) for target in targets if target)
    left_out = targets.count(None)
    kind = field.type + ", many" * field.many
    absent = len(targets) - found - left_out
    return field.name, kind, found, absent, left_out, sum(places) / max(len(places), 1)


def _conventions(schema: Schema) -> str:
    kinds = schema.types
    order = {True: "day first", False: "month first", None: "unknown order"}
    mark = {True: "decimal comma", False: "decimal point", None: "unknown decimal mark"}
    found = [order[schema.conventions.day_first]] * ("date" in kinds)
    found += [mark[schema.conventions.decimal_comma]] * bool({"amount", "number"} & kinds)
    return f"Where a document gives no evidence itself: {', '.join(found)}." if found else ""
