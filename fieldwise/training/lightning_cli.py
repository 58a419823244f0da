"""The stock Lightning CLI, through which every stage runs."""

import logging
import warnings
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

import torch
from jsonargparse import set_parsing_settings
from lightning.pytorch.cli import LightningArgumentParser, LightningCLI

from fieldwise.errors import ConfigError
from fieldwise.progress import log
from fieldwise.training.shipped import CONFIGS, find_config

# Advice that does not apply: items are in memory, frozen parts stay in eval mode, all processes
# hold the same scores, and validation is optional.
UNHELPFUL = (
    ".*does not have many workers",
    ".*module.s. in eval mode",
    ".*sync_dist=True",
    ".*smaller than the logging interval",
    ".*Total length of .* across ranks is zero",
    ".*it is recommended to use `Trainer.devices=1",
    ".*isinstance.treespec, LeafSpec",
    ".*LightningCLI's args parameter is intended",
    ".*exists and is not empty",
)


class Parser(LightningArgumentParser):
    def error(self, message: str, ex: Exception | None = None) -> NoReturn:
        raise ConfigError(" ".join(message.split())) from ex


def _with_shipped_configs(arguments: list[str]) -> Iterator[str]:
    """Let `--config mlm.yaml` name a shipped stage, also where there is no checkout."""
    for before, argument in pairwise(["", *arguments]):
        option, equals, value = (
            argument.rpartition("=") if before != "--config" else ("", "", argument)
        )
        if (option or before) == "--config" and value.endswith(".yaml"):
            value = str(find_config(value, "stage"))
        yield option + equals + value


class StageCLI(LightningCLI):
    def __init__(self, args: list[str]) -> None:
        set_parsing_settings(omegaconf_absolute_to_relative_paths=True)
        for message in UNHELPFUL:
            warnings.filterwarnings("ignore", message)
        for name in "lightning.pytorch", "lightning.fabric":
            logging.getLogger(name).setLevel(logging.WARNING)
        settings = {
            "parser_mode": "omegaconf+",
            "default_config_files": [str(CONFIGS / "common.yaml")],
        }
        super().__init__(
            subclass_mode_model=True,
            subclass_mode_data=True,
            auto_configure_optimizers=False,
            save_config_kwargs={"overwrite": True},
            seed_everything_default=0,
            parser_class=Parser,
            parser_kwargs={
                "parser_mode": "omegaconf+",
                **dict.fromkeys(self.subcommands(), settings),
            },
            args=list(_with_shipped_configs(args)),
        )

    @staticmethod
    def subcommands() -> dict[str, set[str]]:
        return {
            name: skip for name, skip in LightningCLI.subcommands().items() if name != "predict"
        }

    def add_arguments_to_parser(self, parser: LightningArgumentParser) -> None:
        parser.add_argument("--output", type=Path | None, help="The folder that the stage writes.")
        parser.add_argument(
            "--init_from",
            "--init-from",
            type=list[Path] | Path | None,
            help="Earlier stages to start from.",
        )

    def before_instantiate_classes(self) -> None:
        trainer = self._get(self.config, "trainer")
        if trainer.precision is None:
            on_gpu = trainer.accelerator in ("auto", "gpu", "cuda") and torch.cuda.is_available()
            fast = on_gpu and torch.cuda.is_bf16_supported(including_emulation=False)
            trainer.precision = "bf16-mixed" if fast else "32-true"

    def after_instantiate_classes(self) -> None:
        if not self.trainer.is_global_zero:
            log.setLevel(logging.ERROR)


class Rehearsal(StageCLI):
    """Builds a stage and splits its data, which shows whether it can work, but does not train."""

    def fit(self, **_: Any) -> None:
        self.datamodule.splits  # noqa: B018
