"""Finding an interchangeable part by its short name or by its class path."""

import inspect
import json
from collections.abc import Callable, Mapping
from functools import partial
from pkgutil import resolve_name
from typing import Any, TypeVar, cast

from fieldwise.errors import ConfigError

Part = str | dict[str, Any]
"""A name or a class path, alone or as `{"class_path": ..., "init_args": {...}}`."""

Kind = TypeVar("Kind")


def find_part(
    part: Part, role: str, shipped: Mapping[str, type[Kind]], parent: type
) -> Callable[..., Kind]:
    """The shipped class, or a subclass of `parent` named as `module.Class`, with its arguments."""
    name, arguments = (part, {}) if isinstance(part, str) else _unpacked(part, role)
    found: Any = shipped.get(name)
    cause = ""
    if found is None and "." in name:
        try:
            found = resolve_name(name)
        except (ImportError, AttributeError, ValueError) as error:
            cause = f" ({error})"
    if not (inspect.isclass(found) and issubclass(found, parent)):
        raise ConfigError(
            f'Unknown {role} "{name}"{cause}. Choose from {", ".join(shipped)}, or give the path '
            f"of an importable subclass of {parent.__module__}.{parent.__name__}."
        )
    signature = inspect.signature(found)
    # What the network passes is what the parent class takes.
    passed = [None] * len(inspect.signature(parent).parameters)
    try:
        signature.bind(*passed, **arguments)
    except TypeError as error:
        choices = ", ".join(list(signature.parameters)[len(passed) :]) or "none"
        raise ConfigError(f'The {role} "{name}": {error}. Its init_args are: {choices}.') from None
    return cast("Callable[..., Kind]", partial(found, **arguments))


def _unpacked(part: Any, role: str) -> tuple[str, dict[str, Any]]:
    """The arguments are as a model folder will give them back."""
    try:
        name, arguments = part["class_path"], json.loads(json.dumps(part.get("init_args") or {}))
        if isinstance(name, str) and set(part) <= {"class_path", "init_args"}:
            return name, {**arguments}
    except (TypeError, KeyError, ValueError):
        pass
    raise ConfigError(
        f"The {role} {part} cannot be stored in a model. Give a name, a class path, or a mapping "
        "of class_path and init_args that hold only numbers, strings, lists and mappings."
    )
