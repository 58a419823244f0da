"""The optional schema.yaml: what the user declares rather than leaves to inference."""

import reprlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

import yaml

from fieldwise.errors import DataError
from fieldwise.labels.text import name_key, quoted, read_text
from fieldwise.schema import Conventions, FieldType
from fieldwise.values import readings

_EXAMPLE = "fields: {Amount: {type: amount}}"
_CHECK_EXAMPLE = "checks: [sum(Items.LineAmount) = Amount]"
_SETTINGS = "fields", "day_first", "decimal_comma", "currency", "tables", "checks"
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True, slots=True)
class DeclaredField:
    type: FieldType | None = None
    many: bool | None = None


@dataclass(frozen=True, slots=True)
class Declared:
    """None, or a field that is not listed, is left to inference.

    So are the columns of a table that lists none. `places` says where each check is written.
    """

    fields: Mapping[str, DeclaredField] = field(default_factory=dict)
    conventions: Conventions = field(default_factory=Conventions)
    tables: Mapping[str, Mapping[str, DeclaredField]] = field(default_factory=dict)
    checks: tuple[str, ...] | None = None
    places: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)


class _Loader(yaml.BaseLoader):
    """Scalars stay strings, or a field named "No" would become False. No key hides another."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.lines: dict[str, int] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if (name := name_key(str(key.value))) in seen:
                place = f"schema.yaml, line {key.start_mark.line + 1}"
                raise DataError(f"{place}: {quoted(str(key.value))} is given twice. Keep one.")
            seen.add(name)
        return super().construct_mapping(node, deep)

    def construct_scalar(self, node: Any) -> str:
        # An escape can spell half a character, which no file could hold.
        text = " ".join(super().construct_scalar(node).split()).encode().decode()
        self.lines[text] = node.start_mark.line + 1
        return text


def read_schema_file(path: Path) -> Declared:
    source = path.name
    try:
        loader = _Loader(read_text(path).replace("\N{NO-BREAK SPACE}", " "))
        content = loader.get_single_data()
    except RecursionError:
        raise DataError(f"{source} is nested too deeply. Write as in: {_EXAMPLE}") from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{source}, line {mark.line + 1}" if mark else source
        cause = getattr(error, "problem", None) or "a character is not allowed"
        raise DataError(
            f"{place}: not valid YAML ({cause}). Indent with spaces, and write as in: {_EXAMPLE}"
        ) from error
    settings = _settings(content, _SETTINGS, source)
    fields = _mapping(settings.get("fields"), f"{source}, fields")
    tables = _mapping(settings.get("tables"), f"{source}, tables")
    checks = _checks(settings["checks"], source) if "checks" in settings else None
    return Declared(
        {name: _field(spec, f"{source}, field {name}") for name, spec in fields.items()},
        Conventions(
            _flag(settings, "day_first", source),
            _flag(settings, "decimal_comma", source),
            _currency(settings.get("currency", ""), source),
        ),
        {name: _columns(name, columns, source) for name, columns in tables.items()},
        checks,
        {text: f"{source}, line {loader.lines[text]}" for text in checks or ()},
    )


def _columns(table: str, content: object, source: str) -> dict[str, DeclaredField]:
    where = f"{source}, table {table}"
    if isinstance(content, list) and all(isinstance(name, str) for name in content):
        content = dict.fromkeys(content, "")
    if content and not isinstance(content, dict):
        raise DataError(
            f"{where}: {_shown(content)} is not a mapping of columns. "
            "Write as in: tables: {Items: {Quantity: {type: number}}}"
        )
    specs = _mapping(content, where)
    if "." in table or not all(map(name_key, [table, *specs])):
        raise DataError(f"{where}: a name is empty, or the table's has a dot. Give it another.")
    columns = {name: _field(spec, f"{where}, column {name}") for name, spec in specs.items()}
    if name := next((name for name, spec in columns.items() if spec.many), None):
        raise DataError(f'{where}, column {name}: a cell holds one value. Remove "many".')
    return columns


def _checks(content: object, source: str) -> tuple[str, ...]:
    checks: list[Any] = content if isinstance(content, list) else [content]
    for check in checks:
        if not isinstance(check, str):
            raise DataError(
                f"{source}, checks: {_shown(check)} is not a check. Write as in: {_CHECK_EXAMPLE}"
            )
    return tuple(dict.fromkeys(filter(None, checks)))


def _field(spec: object, where: str) -> DeclaredField:
    settings = _settings({"type": spec} if isinstance(spec, str) else spec, ("type", "many"), where)
    kind: Any = _word(settings.get("type", "")) or None
    if kind and kind not in get_args(FieldType):
        valid = ", ".join(get_args(FieldType))
        raise DataError(f"{where}: {_shown(settings['type'])} is not a type. Use one of: {valid}.")
    return DeclaredField(kind, _flag(settings, "many", where))


def _mapping(content: object, where: str) -> dict[str, Any]:
    if content and not isinstance(content, dict):
        raise DataError(f"{where}: {_shown(content)} is not a mapping. Write as in: {_EXAMPLE}")
    return content if isinstance(content, dict) else {}


def _settings(content: object, known: Collection[str], where: str) -> dict[str, Any]:
    names = {name_key(name): name for name in known}
    settings = _mapping(content, where)
    for name in settings:
        if name_key(name) not in names:
            raise DataError(f'{where}: "{name}" is not a setting. Use one of: {", ".join(known)}.')
    return {names[name_key(name)]: value for name, value in settings.items()}


def _flag(settings: Mapping[str, Any], name: str, where: str) -> bool | None:
    text = _word(settings.get(name, ""))
    if text and text not in _TRUTHS:
        raise DataError(f"{where}: {name} is {_shown(settings[name])}. Write true or false.")
    return _TRUTHS.get(text)


def _currency(content: object, where: str) -> str | None:
    codes = readings(content, "currency") if isinstance(content, str) else ()
    if content and len(codes) != 1:
        raise DataError(f"{where}: currency is {_shown(content)}. Write an ISO code, such as USD.")
    return codes[0] if codes else None


def _word(content: object) -> str:
    return name_key(content) if isinstance(content, str) else _shown(content)


def _shown(content: object) -> str:
    return quoted(content) if isinstance(content, str) else reprlib.repr(content)
