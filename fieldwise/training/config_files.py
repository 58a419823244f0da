"""Finding and reading config files, the shipped ones by their short names."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from fieldwise.errors import ConfigError

CONFIGS = Path(str(files("fieldwise.configs")))


def find_config(name: str, kind: str, beside: Path = Path()) -> Path:
    """A file of the user's, else a shipped one. kind: "stage", "recipe" or "sweep"."""
    shipped = CONFIGS / f"{kind}s"
    for path in beside / name, shipped / name, shipped / f"{name}.yaml", CONFIGS.parent / name:
        if path.is_file():
            return path
    choices = ", ".join(sorted(path.stem for path in shipped.glob("*.yaml")))
    raise ConfigError(f'There is no {kind} "{name}". Choose from {choices}, or give a YAML file.')


def read_config(path: Path) -> dict[str, Any]:
    try:
        config = yaml.safe_load(path.read_bytes())
    except yaml.YAMLError as error:
        raise ConfigError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(config, dict):
        raise ConfigError(f"{path} holds no settings. Start from a file in {CONFIGS}.")
    return config
