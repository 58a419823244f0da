"""Which columns of a sheet are a table's, and which are the document's own fields."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Sequence

from fieldwise.errors import DataError
from fieldwise.labels.schema_file import Declared
from fieldwise.labels.sheet import RESERVED, Sheet
from fieldwise.labels.text import name_key, quoted
from fieldwise.labels.workbook import Cell
from fieldwise.values import readings

Rows = Sequence[dict[str, Cell]]
"""One document's, in one sheet."""
Columns = dict[str, tuple[str, str]]
"""By heading: its table, and its name there."""

ITEMS = "Items"  # The table that has not been given a name.
_PREFIXED = re.compile(r"([^.]+)\.([^.\s].*)")  # Neither `Inv. No` nor `No.`
_QUANTITY = re.compile(r"qty\.?|quantity|quantité|menge|anzahl|cantidad")
_RARE = 10  # What one document in so many shows is more likely a mistake than a table.


def table_columns(
    sheets: Sequence[Sheet], documents: Sequence[Sequence[Rows]], declared: Declared
) -> list[Columns]:
    """For each sheet, by schema.yaml, else by the names, else by what varies within a document.

    documents: for each sheet, the rows of each document that no earlier sheet has.
    """
    found = [_named(sheet, declared, sheets) for sheet in sheets]
    settled = {*RESERVED, *map(name_key, declared.fields)}
    headings = [
        [name for name in sheet.columns if name not in own and name_key(name) not in settled]
        for sheet, own in zip(sheets, found, strict=True)
    ]
    varying = {
        name_key(name): name
        for names, rows in zip(headings, documents, strict=True)
        for name in _varying(names, rows)
    }
    prefixes = _table_prefixes(headings, varying.values())
    # Bare headings that vary make a table only if there is no other that they could be part of.
    has_table = any(found) or prefixes or any(declared.tables.values()) or len(declared.tables) > 1
    for names, own in zip(headings, found, strict=True):
        for name in names:
            if (match := _PREFIXED.fullmatch(name)) and _prefix(name) in prefixes:
                own[name] = match[1].strip(), match[2]
            elif name_key(name) in varying and not has_table:
                own[name] = next(iter(declared.tables), ITEMS), name
    return found


def adds_to(first: Sheet, title: str, header: Sequence[str], declared: Declared) -> bool:
    """Whether one of two sheets that share no field holds a table for the other's documents."""
    tables = {*map(name_key, declared.tables), name_key(ITEMS)}
    columns = {name_key(name) for table in declared.tables.values() for name in table}
    return bool(
        tables & {name_key(first.name), name_key(title)}
        or (tables | {name_key(title)}) & set(map(_prefix, header))
        or columns & set(map(name_key, header))
    )


def value_key(cell: str) -> Hashable:
    """The same for `110.00` and `110`, and for `Acme Inc` and `ACME  INC`."""
    if len(numbers := readings(cell, "amount")) == 1 and not any(map(str.isalpha, cell)):
        return numbers[0].rstrip("0").rstrip(".") if "." in numbers[0] else numbers[0]
    return " ".join(cell.casefold().split())


def _prefix(heading: str) -> str | None:
    return name_key(match[1]) if (match := _PREFIXED.fullmatch(heading)) else None


def _named(sheet: Sheet, declared: Declared, sheets: Sequence[Sheet]) -> Columns:
    """The columns that schema.yaml or the name of their sheet gives to a table."""
    tables = {name_key(name): name for name in declared.tables}
    fields, title = set(map(name_key, declared.fields)), name_key(sheet.name)
    others = {name_key(name) for one in sheets if one is not sheet for name in one.columns}
    own = tables.get(title) if len(sheets) > 1 else None
    if sheet is not sheets[0] and (
        title == name_key(ITEMS) or title in map(_prefix, sheet.columns)
    ):
        own = own or sheet.name
    found, keys = {}, set(map(name_key, sheet.columns))
    for name in sheet.columns:
        key, (prefix, _, rest) = name_key(name), name.partition(".")
        owners = [
            table
            for table, columns in declared.tables.items()
            if key in map(name_key, columns) and name_key(f"{table}.{name}") not in keys
        ]
        if key in RESERVED or (key in fields and own not in owners):
            continue
        if name_key(rest) and (table := tables.get(name_key(prefix))):
            found[name] = table, rest.strip()
        elif own and _prefix(name) == title:
            found[name] = own, rest.strip()
        # A table's sheet may repeat a field of the documents' sheet, such as the invoice number.
        elif own and (own in owners or key not in others or _differs(sheet, name)):
            found[name] = own, name
        elif len(owners) > 1:
            raise DataError(
                f"{sheet.source}: the column {quoted(name)} could be of {' or '.join(owners)}. "
                f'Name it as in "{owners[0]}.{name}".'
            )
        elif owners:
            found[name] = owners[0], name
    return found


def _differs(sheet: Sheet, name: str) -> bool:
    """Whether two rows that name the same file have different values in the column."""
    heading = next(one for one in sheet.columns if name_key(one) == "file")
    values, file = dict[str, Hashable](), ""
    for cells in sheet.rows.values():
        file, value = cells[heading] or file, value_key(cells[name])
        if cells[name] and values.setdefault(file, value) != value:
            return True
    return False


def _varying(names: Sequence[str], documents: Sequence[Rows]) -> list[str]:
    """The columns that are neither repeated in a document's rows nor given in its first alone."""
    several = [rows for rows in documents if any(row != rows[0] for row in rows)]
    found, repeated, first_only = [], set[str](), set[str]()
    for name in names:
        varied, steady = 0, []
        for rows in several:
            values = [value_key(row[name]) for row in rows if row[name]]
            is_placed = rows[0][name] and len(values) in (1, len(rows))
            if is_placed and len(set(values)) == 1:
                steady.append(values[0])
                (first_only if len(values) == 1 else repeated).add(name)
            elif values:
                varied += 1
        # Each document has a value of its own in nearly all: the odd one is a typing error.
        is_slip = varied <= max(1, len(steady) / _RARE) and len(set(steady)) > max(
            1, len(steady) / 2
        )
        if varied and not is_slip:
            found.append(name)
    if not found or _is_listed_twice(found, several, len(documents)):
        return []
    # Where fields are repeated, a column among the lines' that leaves rows empty is the lines' too.
    if repeated - {*found}:
        neighbours = zip(names, names[1:], names[2:], strict=False)
        found += [b for a, b, c in neighbours if b in first_only and {a, c} <= {*found}]
    return found + [name for name in names if _QUANTITY.fullmatch(name_key(name))]


def _is_listed_twice(varying: Sequence[str], several: Sequence[Rows], documents: int) -> bool:
    """Whether the few documents with several rows look like ones that were entered twice."""
    prefixes = Counter(filter(None, map(_prefix, varying)))
    if any(len(rows) > 2 for rows in several) or max(prefixes.values(), default=0) > 1:
        return False
    is_one_cell = len(varying) == len(several) == 1 and not prefixes
    return is_one_cell or len(several) * _RARE <= documents


def _table_prefixes(headings: Sequence[Sequence[str]], varying: Collection[str]) -> set[str]:
    """`Seller.Name` and `Art.No` may be fields, or columns of a table with another name."""
    keys = {name_key(name): _prefix(name) for names in headings for name in names}
    counts, moving = Counter(keys.values()), set(map(_prefix, varying))
    return {
        prefix
        for prefix, count in counts.items()
        if prefix and sum([prefix in moving, prefix == name_key(ITEMS), count > 1]) > 1
    } or (set() if None in moving else set(filter(None, moving)))
