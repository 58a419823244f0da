"""What training will see in a data set, before it starts."""

from collections import Counter
from pathlib import Path

import numpy as np

from fieldwise.errors import DocumentError
from fieldwise.labels.examples import Target, Values, as_graphs, each_example, read_all, schema_of
from fieldwise.labels.splits import Splits, split_dataset
from fieldwise.markdown import table
from fieldwise.readers import ReaderName
from fieldwise.schema import FieldSpec, Schema, TableSpec
from fieldwise.tables.alignment import TableTarget
from fieldwise.tables.checks import numbers_in, parse_check, proposed_checks


def check(folder: Path, reader: ReaderName = "pdfium", password: str | None = None) -> str:
    """Splits, types, how many labels were found, and every problem."""
    splits = split_dataset(folder)
    dataset, parts = splits.dataset, [splits.train, splits.val, splits.test]
    problems = []
    if not splits.train:
        problems.append("No row is in the train split, so there is nothing to train on.")
    schema, targets, aligned, labels = None, [], [], []
    for rows in list(filter(None, parts)) or [[]]:
        outcomes = list(read_all([row.path for row in rows], reader, password))
        # A set that is all test documents has only those to show its types.
        schema = schema or schema_of(dataset, rows, outcomes)
        # One graph at a time: those of a large set would not fit in memory together.
        for example, values, found in each_example(
            dataset, schema, rows, outcomes, as_graphs(schema, [])
        ):
            targets += [example.targets] if example else []
            aligned += [(example.tables, values)] if example else []
            labels.append(values)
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
    tables = (_cell_table(spec, aligned) for spec in schema.tables)
    notes = _checks(schema, labels), _conventions(schema), replaced, listed
    sections = _split_table(splits), fields * bool(schema.fields), *tables, *notes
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


def _cell_table(spec: TableSpec, documents: list[tuple[dict[str, TableTarget], Values]]) -> str:
    """How many cells of each column were found in their row, are empty, and were not found."""
    known = [(tables[spec.name], values) for tables, values in documents if spec.name in tables]
    lines: list[tuple[object, ...]] = []
    rows = sum(len(target.rows) for target, _ in known)
    lost, *missing = np.sum(
        [[0] * (1 + len(spec.columns))] + [one.missing for one, _ in known], 0
    ).tolist()
    for column, name, left_out in zip(spec.columns, spec.qualified, missing, strict=True):
        empty = sum(values[name.name].count("") for _, values in known)
        lines.append((column.name, column.type, rows - empty - left_out, empty, left_out))
    lines.append(("Rows", "", rows - lost, "", lost))
    return table((spec.name, "Type", "Found", "Empty", "Left out"), lines, left=2)


def _checks(schema: Schema, labels: list[Values]) -> str:
    """Those that the model will have, or else those that it could be given."""
    checks = [
        parse_check(text, schema) for text in schema.checks or proposed_checks(schema, labels)
    ]
    documents = [numbers_in(values, schema) for values in labels] if checks else []
    verdicts = (Counter(map(check.holds, documents)) for check in checks)
    lines = [
        (check.text, one[True], one[False], one[None])
        for check, one in zip(checks, verdicts, strict=True)
    ]
    title = "Check" if schema.checks else "Check that schema.yaml could list"
    return table((title, "Holds", "Fails", "Lacks a value"), lines) if lines else ""


def _conventions(schema: Schema) -> str:
    kinds = schema.types
    order = {True: "day first", False: "month first", None: "unknown order"}
    mark = {True: "decimal comma", False: "decimal point", None: "unknown decimal mark"}
    found = [order[schema.conventions.day_first]] * ("date" in kinds)
    found += [mark[schema.conventions.decimal_comma]] * bool({"amount", "number"} & kinds)
    return f"Where a document gives no evidence itself: {', '.join(found)}." if found else ""
