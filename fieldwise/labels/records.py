"""A label file's entries as written, before their files, splits and names are checked."""

import json
import re
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from fieldwise.document import BBox
from fieldwise.errors import DataError
from fieldwise.labels.sheet import RESERVED, Sheet, read_sheets, warn_once
from fieldwise.labels.text import name_key, quoted, read_text
from fieldwise.labels.workbook import Cell, number_text

_SPLIT_NAME = re.compile(r"train(ing)?|val(id(ation)?)?|dev|test.*", re.IGNORECASE)
_OF_REVIEWS = ("sha256", "review", "saved")
_EXAMPLE = '{"file": "a.pdf", "fields": {"Amount": "12.50"}}'


@dataclass(frozen=True, slots=True)
class Label:
    """A value as the user wrote it and, if they know, its place. `page` counts from 1."""

    text: str
    page: int | None = None
    bbox: BBox | None = None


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


def read_records(path: Path, many: Collection[str]) -> tuple[list[str], list[Record]]:
    """The field names and the entries. A cell of a field in `many` holds several values."""
    if path.suffix.lower() == ".jsonl":
        records = list(_json_records(path))
        return list(dict.fromkeys(name for record in records for name in record.labels)), records
    sheets, many_keys = read_sheets(path), set(map(name_key, many))
    records, earlier = [], dict[str, Record]()
    for sheet in sheets:
        own = list(_sheet_records(sheet, many_keys, len(sheets) > 1))
        # A further sheet may be a copy of the first from before its corrections.
        records += [record for record in own if record.file not in earlier]
        repeats = [(record, earlier[record.file]) for record in own if record.file in earlier]
        if differ := [pair for pair in repeats if pair[0].labels.items() - pair[1].labels.items()]:
            later, first = differ[0]
            warn_once(
                path,
                f"{later.where} gives other labels for {quoted(later.file)} than {first.where}, "
                f"which holds. Rows of that sheet that are left out so: {len(differ)}.",
            )
        earlier = {record.file: record for record in own} | earlier
    names = (name for sheet in sheets for name in sheet.columns if name_key(name) not in RESERVED)
    return list(dict.fromkeys(names)), records


def _sheet_records(sheet: Sheet, many: Collection[str], among_others: bool) -> Iterator[Record]:
    names = [name for name in sheet.columns if name_key(name) not in RESERVED]
    # A sheet named "test" must not be trained on.
    by_name = sheet.name if among_others and _SPLIT_NAME.fullmatch(sheet.name) else ""
    for number, cells in sheet.rows.items():
        file, split, group = _reserved(cells)
        labels = {name: _cell_labels(cells[name], name_key(name) in many) for name in names}
        yield Record(f"{sheet.source}, row {number}", file, split or by_name, group, labels)


def _reserved(entry: dict[str, Any]) -> tuple[str, str, str]:
    texts = {name_key(key): str(value).strip() for key, value in entry.items() if value is not None}
    return texts.get("file", ""), texts.get("split", ""), texts.get("group", "")


def _cell_labels(cell: Cell, many: bool) -> tuple[Label, ...]:
    if not (many and re.search(r"[\n|]", cell)):
        return (Label(cell),) if cell else ()
    return tuple(Label(text.strip()) for text in re.split(r"[\n|]", cell) if text.strip())


def _json_records(path: Path) -> Iterator[Record]:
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
        if not isinstance(fields := entry.get("fields"), dict):
            raise DataError(f'{where}: there is no "fields" object. Write as in: {_EXAMPLE}')
        if not all(map(name_key, fields)):
            raise DataError(f"{where}: a field has no name. Write as in: {_EXAMPLE}")
        labels = {name: _json_labels(value, f"{where}: {name}") for name, value in fields.items()}
        listed = frozenset(name for name, value in fields.items() if isinstance(value, list))
        origin = {key: str(entry.get(key) or "") for key in _OF_REVIEWS}
        yield Record(where, *_reserved(entry), labels, listed, **origin)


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
