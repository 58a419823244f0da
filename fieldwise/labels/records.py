"""A label file's entries as written, and how JSON Lines spells them."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from fieldwise.document import BBox
from fieldwise.errors import DataError
from fieldwise.labels.text import name_key, quoted, read_text
from fieldwise.labels.workbook import number_text

_OF_REVIEWS = ("sha256", "review", "saved")
_EXAMPLE = '{"file": "a.pdf", "fields": {"Amount": "12.50"}}'
_TABLE_EXAMPLE = '"tables": {"Items": [{"Description": "Hinge", "Quantity": "3"}]}'


@dataclass(frozen=True, slots=True)
class Label:
    """A value as the user wrote it and, if they know, its place. `page` counts from 1."""

    text: str
    page: int | None = None
    bbox: BBox | None = None


@dataclass(frozen=True, slots=True)
class TableRow:
    """Its place in the label file, and its cells by column. One that is not there is empty."""

    where: str
    cells: dict[str, Label]


@dataclass(frozen=True, slots=True)
class Record:
    """`listed` names the fields that were written as JSON lists.

    A review page adds the `sha256` of the document, a name for the `review`, and when it `saved`.
    """

    where: str
    file: str
    split: str
    group: str
    labels: dict[str, tuple[Label, ...]]
    listed: frozenset[str] = frozenset()
    sha256: str = ""
    review: str = ""
    saved: str = ""
    tables: dict[str, tuple[TableRow, ...]] = field(default_factory=dict)


def reserved(entry: dict[str, Any]) -> tuple[str, str, str]:
    """The file, the split and the group."""
    texts = {name_key(key): str(value).strip() for key, value in entry.items() if value is not None}
    return texts.get("file", ""), texts.get("split", ""), texts.get("group", "")


def read_json_records(path: Path) -> Iterator[Record]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        where = f"{path.name}, line {number}"
        try:
            entry = json.loads(line, object_pairs_hook=partial(_json_object, where))
            json.dumps(entry, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise DataError(
                f"{where}: a \\u escape spells only half a character. Write the character itself."
            ) from None
        except (ValueError, RecursionError) as error:
            raise DataError(
                f"{where}: not valid JSON ({getattr(error, 'msg', 'too large')}). "
                f"Write one object a line, as in: {_EXAMPLE}"
            ) from error
        entry = {name_key(k): v for k, v in entry.items()} if isinstance(entry, dict) else {}
        if not isinstance(fields := entry.get("fields", {} if "tables" in entry else None), dict):
            raise DataError(f'{where}: there is no "fields" object. Write as in: {_EXAMPLE}')
        if not all(map(name_key, fields)):
            raise DataError(f"{where}: a field has no name. Write as in: {_EXAMPLE}")
        labels = {name: _json_labels(value, f"{where}: {name}") for name, value in fields.items()}
        listed = frozenset(name for name, value in fields.items() if isinstance(value, list))
        origin = {key: str(entry.get(key) or "") for key in _OF_REVIEWS}
        tables = _json_tables(entry.pop("tables", None) or {}, where)
        yield Record(where, *reserved(entry), labels, listed, tables=tables, **origin)


def _json_tables(content: object, where: str) -> dict[str, tuple[TableRow, ...]]:
    if not isinstance(content, dict) or not all(map(name_key, content)):
        raise DataError(f"{where}: a table has no name. Write as in: {_TABLE_EXAMPLE}")
    tables = {}
    for name, rows in content.items():
        if not isinstance(rows, list | None):
            raise DataError(f"{where}: {name} is not a list of rows. Write as in: {_TABLE_EXAMPLE}")
        tables[name] = tuple(
            _json_row(row, f"{where}, row {number} of {name}")
            for number, row in enumerate(rows or (), 1)
        )
    return tables


def _json_row(content: object, where: str) -> TableRow:
    if not isinstance(content, dict) or not all(map(name_key, content)):
        raise DataError(f"{where} does not name each cell's column. Write as in: {_TABLE_EXAMPLE}")
    return TableRow(
        where, {name: _json_label(cell, f"{where}: {name}") for name, cell in content.items()}
    )


def _json_object(where: str, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """No key may hide another, as the later of two would."""
    seen = set()
    for name, _ in pairs:
        if name_key(name) in seen:
            raise DataError(
                f"{where}: {quoted(name)} is given twice. Keep one; several values go in a list."
            )
        seen.add(name_key(name))
    return {" ".join(name.split()): value for name, value in pairs}


def _json_labels(content: object, where: str) -> tuple[Label, ...]:
    items = content if isinstance(content, list) else [content]
    return tuple(label for item in items if (label := _json_label(item, where)).text)


def _json_label(item: object, where: str) -> Label:
    placed: Any = item if isinstance(item, dict) and "value" in item else {"value": item}
    value, page, bbox = placed["value"], placed.get("page"), placed.get("bbox")
    if not (value is None or isinstance(value, str) or _is_number(value)):
        raise DataError(
            f"{where} is {json.dumps(value)}, which is not a value. "
            'Write a string, a number, null or {"value": ..., "page": ..., "bbox": ...}.'
        )
    if page is not None and not (_is_number(page) and page == int(page) >= 1):
        raise DataError(
            f"{where} is on page {json.dumps(page)}. Write a number, unquoted, counting from 1."
        )
    if bbox is not None:
        four_numbers = isinstance(bbox, list) and len(bbox) == 4 and all(map(_is_number, bbox))
        if not four_numbers or bbox[0] > bbox[2] or bbox[1] > bbox[3]:
            raise DataError(
                f"{where} has the bbox {json.dumps(bbox)}. "
                "Write four numbers: left, top, right, bottom."
            )
        bbox = tuple(map(float, bbox))
    text = number_text(value) if _is_number(value) else (value or "").strip()
    return Label(text, page and int(page), bbox)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= sys.float_info.max
