"""The stock Lightning CLI, through which every stage runs."""

import logging
import re
import warnings
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

import torch
from jsonargparse import set_parsing_settings
from lightning import Callback, Trainer
from lightning.pytorch.cli import LightningArgumentParser, LightningCLI
from lightning.pytorch.utilities.exceptions import MisconfigurationException

from fieldwise.errors import ConfigError, FieldwiseError
from fieldwise.progress import log
from fieldwise.training.config_files import CONFIGS, find_config
from fieldwise.training.literal_paths import unmasked

# Advice that does not apply: items are in memory, frozen parts stay in eval mode, all processes
# hold the same scores and count each item once, and validation is optional.
UNHELPFUL = (
    ".*does not have many workers",
    ".*module.s. in eval mode",
    ".*sync_dist=True",
    ".*smaller than the logging interval",
    ".*Total length of .* across ranks is zero",
    ".*it is recommended to use `Trainer.devices=1",
    ".*isinstance.treespec, LeafSpec",
    ".*LightningCLI's args parameter is intended",
)


CALLBACKS = ("transfer", "export", "resume", "report")


class Parser(LightningArgumentParser):
    def error(self, message: str, ex: Exception | None = None) -> NoReturn:
        raise ConfigError(_gist(message)) from ex


class StageCLI(LightningCLI):
    """Runs one subcommand. Beyond the stock options it has `--output` and `--init_from`."""

    def __init__(self, args: list[str], password: str | None = None) -> None:
        self.password = password  # It stays out of the config, which is saved and logged.
        set_parsing_settings(omegaconf_absolute_to_relative_paths=True)
        for message in UNHELPFUL:
            warnings.filterwarnings("ignore", message)
        for name in "lightning.pytorch", "lightning.fabric":
            logging.getLogger(name).setLevel(logging.WARNING)
        mode = {"parser_mode": "omegaconf+"}
        settings = {**mode, "default_config_files": [str(CONFIGS / "common.yaml")]}
        try:
            super().__init__(
                subclass_mode_model=True,
                subclass_mode_data=True,
                auto_configure_optimizers=False,
                save_config_kwargs={"overwrite": True},
                seed_everything_default=0,
                parser_class=Parser,
                parser_kwargs={**mode, **dict.fromkeys(self.subcommands(), settings)},
                args=list(_with_shipped_configs(args)),
            )
        except SystemExit:
            # Lightning answers Ctrl-C with status 1, and SIGTERM with 0, as if all were done.
            if hasattr(self, "trainer") and self.trainer.interrupted:
                raise KeyboardInterrupt from None
            raise

    @staticmethod
    def subcommands() -> dict[str, set[str]]:
        """The `Report` callback prints the scores, so Lightning's own table is not offered."""
        stock = LightningCLI.subcommands()
        return {name: stock[name] | {"verbose"} for name in ("fit", "validate", "test")}

    def add_arguments_to_parser(self, parser: LightningArgumentParser) -> None:
        add, sources = parser.add_argument, list[Path] | Path | None
        add("--output", type=Path | None, help="The folder that the stage writes.")
        add("--init_from", "--init-from", type=sources, help="Earlier stages to start from.")
        # These are not in trainer.callbacks, which a user's own list would replace.
        for name in CALLBACKS:
            parser.add_subclass_arguments(Callback, name)
        parser.link_arguments("output", "export.init_args.folder")
        parser.link_arguments("init_from", "transfer.init_args.source")

    def parse_arguments(self, parser: LightningArgumentParser, args: Any) -> None:
        super().parse_arguments(parser, args)
        parser.parser_mode = "yaml"  # References are resolved, so any `${` from here on is text.
        self.config = unmasked(self.config)

    def before_instantiate_classes(self) -> None:
        trainer = self._get(self.config, "trainer")
        if trainer.precision is None:
            on_gpu = trainer.accelerator in ("auto", "gpu", "cuda") and torch.cuda.is_available()
            fast = on_gpu and torch.cuda.is_bf16_supported(including_emulation=False)
            trainer.precision = "bf16-mixed" if fast else "32-true"

    def _set_seed(self) -> None:
        try:
            super()._set_seed()
        except ValueError as error:
            raise ConfigError(f"The seed cannot be used: {error}") from None

    def instantiate_classes(self) -> None:
        try:
            super().instantiate_classes()
        except (ValueError, MisconfigurationException) as error:
            # jsonargparse wraps whatever a constructor raises.
            cause: BaseException | None = error
            while cause is not None and not isinstance(cause, FieldwiseError):
                cause = cause.__cause__
            raise cause or ConfigError(_gist(str(error))) from None
        if not self.trainer.is_global_zero:
            log.setLevel(logging.ERROR)
        sources = self._get(self.config, "init_from") or []
        self.datamodule.password = self.password
        self.datamodule.init_from = sources if isinstance(sources, list) else [sources]

    def instantiate_trainer(self, **arguments: Any) -> Trainer:
        self.trainer_defaults["callbacks"] = [
            self._get(self.config_init, name) for name in CALLBACKS
        ]
        return super().instantiate_trainer(**arguments)

    def validate(self, **arguments: Any) -> None:
        self._score(self.trainer.validate, arguments)

    def test(self, **arguments: Any) -> None:
        self._score(self.trainer.test, arguments)

    def _score(self, loop: Callable[..., object], arguments: dict[str, Any]) -> None:
        if not arguments["ckpt_path"] and not self.datamodule.init_from:
            log.warning("With no --ckpt_path or --init_from, all but the encoder is untrained.")
        loop(**arguments, verbose=False)


class Rehearsal(StageCLI):
    """Builds a stage and splits its data, which shows whether it can work, but does not train."""

    def fit(self, **_: Any) -> None:
        self.datamodule.check()


def _with_shipped_configs(arguments: list[str]) -> Iterator[str]:
    """Let `--config mlm.yaml` name a shipped stage, also where there is no checkout."""
    for before, argument in pairwise(["", *arguments]):
        if before == "--config":
            yield str(find_config(argument, "stage"))
        elif argument.startswith("--config="):
            yield f"--config={find_config(argument.removeprefix('--config='), 'stage')}"
        else:
            yield argument


def _gist(message: str) -> str:
    """jsonargparse reports every type tried at every level. Keep the option and the cause."""
    keys = [key for key in re.findall(r'Parser key "([\w.]+)"', message) if key != "init_args"]
    if unknown := re.search(r"Option '([\w.]+)' is not accepted", message):
        return (
            f"{'.'.join(keys) or 'The stage'} has no option --{unknown[1]} in this recipe. Leave "
            "it out, or see `fieldwise fit --config STAGE.yaml --print_config` for its options."
        )
    noise = r"Parser key|Does not validate|Subtypes|Errors:|Given value type|.*NoneType|.*NestedArg"
    lines = (line.strip(" -") for line in message.splitlines())
    causes = [line.rstrip(".:") + "." for line in lines if line and not re.match(noise, line)]
    cause = " ".join(dict.fromkeys(causes)) or " ".join(message.split())
    return f"{'.'.join(keys)}: {cause}" if keys else cause
