"""Finding and reading config files, and getting options past the parser as the user meant them."""

import json
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from fieldwise.errors import ConfigError

CONFIGS = Path(str(files("fieldwise.configs")))

# Earlier names of options, by group and name, with today's.
ALIASES = {
    ("model", "lenience"): "null_margin",
    ("data", "lessons"): "sampling",
    ("sampling", "guesses"): "pseudo_labels",
    ("sampling", "omissions"): "augmentation",
}

# OmegaConf takes `${` in a path for a reference. Its own escape does not serve, as jsonargparse
# resolves a config again each time that it checks one. Unicode sets U+FDD0 aside for such uses.
_OPENING, _MASK = "${", "$\ufdd0{"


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


def text_of(args: Sequence[str]) -> str:
    """The arguments as one text, followed by the config files that they name."""
    named = (one.partition("=")[2] for one in args if one.startswith("--config="))
    files = [Path(name) for name in named if "\n" not in name]
    return "\n".join([*args, *(file.read_text("utf-8", "replace") for file in files)])


def joined(arguments: Sequence[str]) -> Iterator[str]:
    """The arguments, with each `--name value` as `--name=value`."""

    def is_bare(argument: str) -> bool:
        return argument.startswith("-") and "=" not in argument

    taken = False
    for argument, following in pairwise([*arguments, "--"]):
        if taken:
            taken = False
        elif taken := is_bare(argument) and not following.startswith("--"):
            yield f"{'--config' if argument == '-c' else argument}={following}"
        else:
            yield argument


def resolved(argument: str) -> str:
    """One `--name=value`, with shipped configs found by name and with aliases replaced."""
    name, equals, value = argument.partition("=")
    if name == "--config":
        path = find_config(value, "stage")
        stored = read_config(path)
        settings = _unaliased(stored, "")
        return f"--config={path if settings == stored else yaml.safe_dump(settings)}"
    if not name.startswith(("--model", "--data")):
        return argument
    group, keys = "", []
    for key in name.removeprefix("--").split("."):
        keys.append(ALIASES.get((group, key), key))
        group = group if key == "init_args" else keys[-1]
    if value.lstrip().startswith("{"):
        try:
            given = yaml.safe_load(value)
        except yaml.YAMLError:
            given = None  # The parser will say what is wrong with it.
        if (settings := _unaliased(given, group)) != given:
            value = json.dumps(settings)
    return f"--{'.'.join(keys)}{equals}{value}"


def _unaliased(settings: Any, group: str) -> Any:
    if not isinstance(settings, dict):
        return settings
    renamed: dict[Any, Any] = {
        ALIASES.get((group, key), key): value for key, value in settings.items()
    }
    return {
        key: _unaliased(value, group if key == "init_args" else key)
        for key, value in renamed.items()
    }


def masked(path: object) -> str:
    """A path in which OmegaConf sees no reference."""
    return str(path).replace(_OPENING, _MASK)


def unmasked(value: Any) -> Any:
    """A parsed value with its paths as the user named them."""
    if isinstance(value, dict):
        return {name: unmasked(one) for name, one in value.items()}
    if isinstance(value, list):
        return list(map(unmasked, value))
    if isinstance(value, str | Path) and _MASK in str(value):
        return type(value)(str(value).replace(_MASK, _OPENING))
    return value
