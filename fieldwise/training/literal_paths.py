"""Getting a path that holds `${` past OmegaConf, which would take it for a reference.

OmegaConf's own escape does not serve: jsonargparse rewrites references whether they are escaped or
not, and resolves a config again each time that it checks one.
"""

from pathlib import Path
from typing import Any

from jsonargparse import Namespace

_OPENING = "${"
_MASK = "$\ufdd0{"  # Unicode sets this code aside for a program's own use.


def masked(path: object) -> str:
    return str(path).replace(_OPENING, _MASK)


def unmasked(config: Any) -> Any:
    """A parsed config with its paths as the user named them. A `Namespace` changes in place."""
    if isinstance(config, Namespace):
        for name, value in list(config.items()):
            config[name] = unmasked(value)
    elif isinstance(config, dict):
        return {name: unmasked(value) for name, value in config.items()}
    elif isinstance(config, list):
        return list(map(unmasked, config))
    elif isinstance(config, str | Path) and _MASK in str(config):
        return type(config)(str(config).replace(_MASK, _OPENING))
    return config
