"""Finding an interchangeable part by its short name or by its class path."""

import inspect
from collections.abc import Mapping
from pkgutil import resolve_name
from typing import TypeVar, cast

from fieldwise.errors import ConfigError

Part = TypeVar("Part")


def find_part(name: str, role: str, shipped: Mapping[str, type[Part]], parent: type) -> type[Part]:
    """The shipped class of that name, or a subclass of `parent` named as `module.Class`."""
    if name in shipped:
        return shipped[name]
    cause = ""
    if "." in name:
        try:
            found = resolve_name(name)
        except (ImportError, AttributeError, ValueError) as error:
            cause = f" ({error})"
        else:
            if inspect.isclass(found) and issubclass(found, parent):
                return cast(type[Part], found)
    raise ConfigError(
        f'Unknown {role} "{name}"{cause}. Choose from {", ".join(shipped)}, or give the path of '
        f"an importable subclass of {parent.__module__}.{parent.__name__}."
    )
