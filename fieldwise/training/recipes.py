"""A recipe: stages in order, each a config file with options."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import starmap
from pathlib import Path
from typing import Any

from omegaconf import OmegaConf

from fieldwise.errors import ConfigError
from fieldwise.training.config_files import find_config, masked, read_config

WHEN = ("always", "unlabelled", "asked")
# Stages must agree on these. Any other option goes to the last stage, or to one that it names.
SHARED = (
    "trainer.",
    "model.encoder.",
    "data.reader",
    "data.path",
    "data.num_workers",
    "data.password",
    "data.holdout",
    "data.unlabelled",
)

Options = Sequence[tuple[str, Any]]


@dataclass(frozen=True)
class Stage:
    """when: "always", "unlabelled" if there are unlabelled documents, or "asked" for by name."""

    name: str
    config: Path
    when: str = "always"
    options: Options = field(default_factory=list)

    def with_options(self, options: Options) -> "Stage":
        return replace(self, options=[*self.options, *options])

    def values(self, option: str) -> list[Any]:
        return [value for name, value in self.options if name == option]

    def arguments(self) -> list[str]:
        """For `fieldwise fit`."""
        return [f"--config={self.config}", *starmap(_argument, self.options)]


def _argument(name: str, value: Any) -> str:
    if isinstance(value, Path) and name.startswith("data."):
        # As a plain option, a folder named "Acme: 2024" would be read as YAML.
        name, value = "data", {"init_args": {name.removeprefix("data."): value}}
    if isinstance(value, Path):
        value = masked(value)
    elif not isinstance(value, str):
        value = json.dumps(value, default=masked, ensure_ascii=False)
    return f"--{name}={value}"


def load_recipe(name: str) -> list[Stage]:
    path = find_config(name, "recipe")
    try:
        stages = [
            Stage(
                stage,
                find_config(entry["config"], "stage", path.parent),
                entry.get("when", "always"),
                list(entry.get("options", {}).items()),
            )
            for stage, entry in _extended(path, ())["stages"].items()
        ]
    except (KeyError, TypeError, AttributeError):
        stages = []
    if not stages or any(stage.when not in WHEN for stage in stages):
        raise ConfigError(
            f'{path} is not a recipe. It needs "stages", each with a "config" file, and '
            f'optionally "options" and "when" ({", ".join(WHEN)}).'
        )
    return stages


def choose_stages(
    recipe: list[Stage], names: Sequence[str], has_unlabelled: bool, overrides: Options
) -> list[Stage]:
    """The stages in `names`, or else those whose `when` holds, each with its own overrides."""
    known = [stage.name for stage in recipe]
    if unknown := [name for name in names if name not in known]:
        raise ConfigError(
            f'The recipe has no stage "{unknown[0]}". Choose from {", ".join(known)}.'
        )
    due = ("always", "unlabelled") if has_unlabelled else ("always",)
    chosen = [stage for stage in recipe if (stage.name in names if names else stage.when in due)]
    if not chosen:
        raise ConfigError(
            f"No stage of the recipe is due. Name some of {', '.join(known)} in --stages."
        )

    def meant_for(stage: Stage) -> Options:
        return [
            (name.removeprefix(f"{stage.name}."), value)
            for name, value in overrides
            if (
                name.startswith(f"{stage.name}.")
                if name.partition(".")[0] in known
                else name.startswith(SHARED) or stage is chosen[-1]
            )
        ]

    return [stage.with_options(meant_for(stage)) for stage in chosen]


def _extended(path: Path, seen: tuple[Path, ...]) -> Any:
    recipe = read_config(path)
    if "extends" not in recipe:
        return recipe
    if path.resolve() in seen:
        raise ConfigError(f"{path} extends itself. Give it a name of its own.")
    parent = _extended(
        find_config(recipe["extends"], "recipe", path.parent), (*seen, path.resolve())
    )
    return OmegaConf.to_container(OmegaConf.merge(parent, recipe))
