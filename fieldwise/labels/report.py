"""What training will see in a data set, before it starts."""

from collections import Counter
from pathlib import Path

from fieldwise.errors import DocumentError
from fieldwise.labels.examples import Examples, build_examples, read_all, schema_of
from fieldwise.labels.splits import Splits, split_dataset
from fieldwise.readers import ReaderName
from fieldwise.schema import FieldSpec, Schema
from fieldwise.tables import table


def check(folder: Path, reader: ReaderName = "pdfium") -> str:
    """Splits, types, how many labels were found, and every problem."""
    splits = split_dataset(folder)
    # A set that is all test documents has only those to show its types.
    typed = splits.train or splits.val or splits.test
    schema = schema_of(splits.dataset, typed, list(read_all([row.path for row in typed], reader)))
    parts = [
        build_examples(
            splits.dataset, schema, rows, list(read_all([row.path for row in rows], reader)), []
        )
        for rows in (splits.train, splits.val, splits.test)
    ]
    unlabelled = zip(splits.unlabelled, read_all(splits.unlabelled, reader), strict=True)
    problems = [
        *(
            []
            if splits.train
            else ["No row is in the train split, so there is nothing to train on."]
        ),
        *(problem for part in parts for problem in part.problems),
        *(
            f"{path.relative_to(folder)}: {why}"
            for path, why in unlabelled
            if isinstance(why, DocumentError)
        ),
        *(
            f"{row.where} repeats an earlier row, and is left out."
            for row in splits.dataset.repeats
        ),
        *(f"{path} is a copy of a test document, and is left out." for path in splits.copies),
    ]
    header = "Field", "Type", "Found", "Absent", "Left out", "Places"
    fields = table(header, [_field_row(field, parts) for field in schema.fields], left=2)
    verdict = (
        f"{len(problems) or 'No'} problem{'s' * (len(problems) != 1)}{':' if problems else '.'}"
    )
    listed = "\n".join([verdict, *(f"- {problem}" for problem in problems)])
    return "\n\n".join(filter(None, [_split_table(splits), fields, _conventions(schema), listed]))


def _split_table(splits: Splits) -> str:
    counts = Counter(row.split for row in splits.train + splits.val + splits.test)
    return table(("Split", "Documents"), [*counts.items(), ("unlabelled", len(splits.unlabelled))])


def _field_row(field: FieldSpec, parts: list[Examples]) -> tuple[object, ...]:
    targets = [example.targets.get(field.name) for part in parts for example in part.readable]
    places = [len(spans) for target in targets if target for spans in target.places]
    found = sum(bool(target.places) for target in targets if target)
    left_out = targets.count(None)
    kind = field.type + ", many" * field.many
    absent = len(targets) - found - left_out
    return field.name, kind, found, absent, left_out, sum(places) / max(len(places), 1)


def _conventions(schema: Schema) -> str:
    kinds = {field.type for field in schema.fields}
    order = {True: "day first", False: "month first", None: "unknown order"}
    mark = {True: "decimal comma", False: "decimal point", None: "unknown decimal mark"}
    found = [order[schema.conventions.day_first]] * ("date" in kinds)
    found += [mark[schema.conventions.decimal_comma]] * ("amount" in kinds)
    return f"Where a document gives no evidence itself: {', '.join(found)}." if found else ""
