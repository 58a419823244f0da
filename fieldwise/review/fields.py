"""Which fields a review asks for."""

from collections.abc import Sequence
from dataclasses import replace

from fieldwise.document import Document
from fieldwise.errors import ConfigError
from fieldwise.labels.dataset import Dataset, Row
from fieldwise.labels.field_types import infer_type
from fieldwise.labels.interpret import infer_schema
from fieldwise.labels.text import name_key
from fieldwise.schema import FieldSpec, Schema


def schema_for(
    dataset: Dataset,
    rows: Sequence[Row],
    documents: Sequence[Document | None],
    model: Schema | None,
    wanted: Sequence[str],
) -> Schema:
    """The `wanted` fields, or else all that the model and the data set have.

    The model's types and conventions come first, as they do in `evaluate`.
    """
    labelled = infer_schema(dataset, rows, documents)
    known = {name_key(spec.name): spec for spec in model.fields} if model else {}
    listed = {name for row in dataset.rows for name in row.listed}
    for spec in (*labelled.fields, *map(_guessed, dataset.field_names)):
        first = known.get(key := name_key(spec.name), spec)
        declared = dataset.declared.fields.get(spec.name)
        many = declared.many if declared and declared.many is not None else spec.name in listed
        known[key] = replace(first, many=first.many or many)
    chosen = {}
    for text in wanted:
        name = " ".join(text.removesuffix(":many").split())
        if not name_key(name):
            raise ConfigError(f'--fields has "{text}", which is no name. Write as in: Name,Amount')
        spec = known.get(name_key(name)) or _guessed(name)
        chosen[name_key(name)] = replace(spec, many=spec.many or text.endswith(":many"))
    return Schema(tuple((chosen or known).values()), (model or labelled).conventions)


def _guessed(name: str) -> FieldSpec:
    """The type only steers what a click takes: the label is the text as printed."""
    return FieldSpec(name, infer_type(name, []))
