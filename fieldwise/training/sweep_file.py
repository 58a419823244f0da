"""A W&B sweep file as a grid of command lines for `fieldwise trial`."""

from dataclasses import dataclass
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Any

from filelock import FileLock

from fieldwise.errors import ConfigError
from fieldwise.samples import write_sample
from fieldwise.storage import cache_folder
from fieldwise.training.config_files import find_config, read_config

Point = dict[str, Any]


@dataclass(frozen=True)
class Sweep:
    """parameters: each one's values. fixed: the options that its command gives every run."""

    name: str
    metric: str
    parameters: dict[str, list[Any]]
    fixed: list[str]

    @property
    def points(self) -> list[Point]:
        rows = product(*self.parameters.values())
        return [dict(zip(self.parameters, row, strict=True)) for row in rows]

    @property
    def varied(self) -> list[str]:
        return [name for name, values in self.parameters.items() if len(values) > 1]

    def arguments(self, point: Point) -> list[str]:
        """Spelled as W&B's agent spells them."""
        return [*self.fixed, *(f"--{name}={value}" for name, value in point.items())]


def read_sweep(name: str, replacements: dict[str, str]) -> Sweep:
    """Each of `replacements` takes one value, whatever the file says."""
    path = find_config(name, "sweep")
    config = read_config(path)
    if config.get("method", "grid") != "grid":
        raise ConfigError(
            f'{path} has the method "{config["method"]}", and only grid runs on this machine. '
            "Use grid, or `wandb agent`."
        )
    parameters = _flattened(config.get("parameters"), path)
    command = [str(word) for word in config.get("command") or ()]
    after = command[command.index("trial") + 1 :] if "trial" in command else []
    fixed = [word for word in after if word not in ("${args}", "--wandb")]
    parameters |= {name: [value] for name, value in replacements.items()}
    if "data" not in parameters and not any(word.partition("=")[0] == "--data" for word in fixed):
        parameters["data"] = ["sample:invoices"]
    return Sweep(path.stem, (config.get("metric") or {}).get("name", "test/f1"), parameters, fixed)


def data_folder(data: str) -> Path:
    """A folder, or `sample:KIND[:COUNT[:LAYOUTS]]`, which is written to the cache on first use."""
    if not data.startswith("sample:"):
        return Path(data)
    _, kind, *sizes = data.split(":")
    if len(sizes) > 2 or not kind.isalpha() or not all(map(str.isdecimal, sizes)):
        raise ConfigError(f'"{data}" is not a sample. Write sample:KIND[:COUNT[:LAYOUTS]].')
    folder = cache_folder("samples") / "-".join([kind, *sizes, version("fieldwise")])
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            named: dict[str, Any] = dict(zip(("count", "layouts"), map(int, sizes), strict=False))
            write_sample(kind, folder, tables=False, **named)
    return folder


def _flattened(parameters: Any, path: Path, prefix: str = "") -> dict[str, list[Any]]:
    if not isinstance(parameters, dict) or not parameters:
        raise ConfigError(f'{path} has no "parameters". Give each one "value" or "values".')
    flat: dict[str, list[Any]] = {}
    for name, entry in parameters.items():
        match entry:
            case {"parameters": nested}:
                flat |= _flattened(nested, path, f"{prefix}{name}.")
            case {"value": value}:
                flat[f"{prefix}{name}"] = [value]
            case {"values": [_, *_] as values}:
                flat[f"{prefix}{name}"] = list(values)
            case _:
                raise ConfigError(f'{path}: {prefix}{name} needs "value", or a list of "values".')
    return flat
