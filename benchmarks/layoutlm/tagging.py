"""From a document's labels to BIO tags on every occurrence of each value."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

import numpy as np

from benchmarks.layoutlm.pages import Page
from fieldwise.layout.arrays import Ints
from fieldwise.schema import Conventions, FieldType, Schema
from fieldwise.values import comparable, find_values, normalise, readings, skeleton


def tag_names(schema: Schema) -> list[str]:
    return ["O", *(f"{part}-{field.name}" for field in schema.fields for part in "BI")]


def value_of(text: str, kind: FieldType, conventions: Conventions) -> str | None:
    """What the text means. Where nothing settles it, the likelier reading beats no answer."""
    return normalise(text, kind, conventions) or next(iter(readings(text, kind)), None)


def tag_page(page: Page, labels: Mapping[str, Sequence[str]], schema: Schema) -> Ints:
    """One tag a unit. Where two fields have one value, the earlier field has its places."""
    names = tag_names(schema)
    tags = np.zeros(len(page.starts), np.int64)
    for field in schema.fields:
        for value in labels.get(field.name, ()):
            for units in _occurrences(page, value, field.type, schema.conventions):
                if not tags[units].any():
                    tags[units] = names.index(f"I-{field.name}")
                    tags[units[0]] = names.index(f"B-{field.name}")
    return tags


def _occurrences(
    page: Page, value: str, kind: FieldType, conventions: Conventions
) -> Iterator[range]:
    wanted = comparable(value, kind)
    if kind in ("amount", "date"):
        for start, end in find_values(page.text, kind):
            units = range(bisect_right(page.ends, start), bisect_left(page.starts, end))
            found = value_of(page.text_of(units), kind, conventions)
            if found and comparable(found, kind) == wanted:
                yield units
    elif wanted := skeleton(value):
        keys = list(map(skeleton, page.units))
        letters, offsets = "".join(keys), [0, *accumulate(map(len, keys))]
        for first, key in enumerate(keys):
            if key and letters.startswith(wanted, offsets[first]):
                end = offsets[first] + len(wanted)
                if offsets[after := bisect_left(offsets, end)] == end:
                    yield range(first, after)
