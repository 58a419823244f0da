"""The stock Lightning CLI, through which every stage runs."""

import json
import logging
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from types import MethodType
from typing import Any

import torch
from jsonargparse import Namespace, set_parsing_settings
from lightning import Callback, Trainer
from lightning.pytorch.callbacks import ModelCheckpoint
from lightning.pytorch.cli import LightningArgumentParser, LightningCLI, instantiate_class
from lightning.pytorch.utilities.exceptions import MisconfigurationException
from omegaconf.errors import OmegaConfBaseException

from fieldwise.errors import ConfigError
from fieldwise.progress import log
from fieldwise.training.checkpoints import class_paths, read_checkpoint
from fieldwise.training.config_files import CONFIGS, joined, masked, resolved, text_of, unmasked
from fieldwise.training.option_errors import (
    NO_STAGE,
    OptionError,
    Parser,
    constructor_error,
    parsing_error,
)
from fieldwise.training.stage import StageModule
from fieldwise.training.stage_data import StageData, paths_in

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
LOGGED = "max_epochs", "max_steps", "precision", "accumulate_grad_batches", "gradient_clip_val"
MODULES = "fieldwise.lightning_modules"


class StageCLI(LightningCLI):
    """Runs one subcommand. Beyond the stock options it has `--output` and `--init_from`."""

    model: StageModule
    datamodule: StageData

    def __init__(self, args: list[str], password: str | None = None) -> None:
        self.password = password  # It stays out of the config, which is saved and logged.
        self.restores = False  # whether the model is built from the checkpoint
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
                load_from_checkpoint_support=False,  # The modules save plain data themselves.
                save_config_kwargs={"overwrite": True},
                seed_everything_default=0,
                parser_class=Parser,
                parser_kwargs={**mode, **{name: {**settings} for name in self.subcommands()}},
                args=[args[0], *map(resolved, joined(args[1:]))],
            )
        except SystemExit:
            # Lightning answers Ctrl-C with status 1, and SIGTERM with 0, as if all were done.
            if hasattr(self, "trainer") and self.trainer.interrupted:
                raise KeyboardInterrupt from None
            raise

    @staticmethod
    def subcommands() -> dict[str, set[str]]:
        """The `Report` callback prints scores and predictions, so Lightning need not."""
        ours = {"verbose", "return_predictions", "weights_only"}
        return {name: skipped | ours for name, skipped in LightningCLI.subcommands().items()}

    @property
    def options(self) -> Namespace:
        return self.config[self.config.subcommand]

    def add_arguments_to_parser(self, parser: LightningArgumentParser) -> None:
        add, sources = parser.add_argument, list[Path] | Path | None
        add("--output", type=Path | None, help="The folder that the stage writes.")
        add("--init_from", "--init-from", type=sources, help="Earlier stages to start from.")
        # These are not in trainer.callbacks, which a user's own list would replace.
        for name in CALLBACKS:
            parser.add_subclass_arguments(Callback, name)
        parser.link_arguments("output", "export.init_args.folder")
        parser.link_arguments("init_from", "transfer.init_args.source")
        parser.add_optimizer_args()
        parser.add_lr_scheduler_args()

    def parse_arguments(self, parser: LightningArgumentParser, args: Any) -> None:
        try:
            super().parse_arguments(parser, self._with_saved_settings(args))
        except OptionError as error:
            raise parsing_error(error, args) from error
        except OmegaConfBaseException as error:
            cause = str(error).partition("\n")[0].rstrip(".")
            raise ConfigError(f"{cause}. `${{name}}` must name another setting.") from error
        parser.parser_mode = "yaml"  # References are resolved, so any `${` from here on is text.
        for name, value in list(self.options.items()):
            self.options[name] = unmasked(value)
        if not 0 <= (seed := self.options.seed_everything) < 1 << 32:
            raise ConfigError(f"The seed is {seed}. Choose from 0 to {(1 << 32) - 1}.")
        # Lightning would now parse the checkpoint's settings, and import any class that they name.
        self.ckpt_path, self.options.ckpt_path = self.options.ckpt_path, None

    def before_instantiate_classes(self) -> None:
        options, trainer = self.options, self.options.trainer
        options.ckpt_path = self.ckpt_path
        if password := options.get("data.init_args.password"):
            self.password, options["data.init_args.password"] = password, None
        trainer.gradient_clip_val = trainer.gradient_clip_val or 0  # Here null means no clipping.
        if trainer.precision is None:
            on_gpu = trainer.accelerator in ("auto", "gpu", "cuda") and torch.cuda.is_available()
            fast = on_gpu and torch.cuda.is_bf16_supported(including_emulation=False)
            trainer.precision = "bf16-mixed" if fast else "32-true"

    def instantiate_classes(self) -> None:
        options, model = self.options, self.options.model
        if self.restores:
            options.model = None  # Building it from these settings would fetch its encoder.
        try:
            super().instantiate_classes()
        except (ValueError, MisconfigurationException) as error:
            raise constructor_error(error) from None
        options.model = model
        if self.restores:
            given = {
                name: one for name, one in model.init_args.as_dict().items() if one is not None
            }
            self.model = StageModule.load_from_checkpoint(self.ckpt_path, **given)
        if not self.trainer.is_global_zero:
            log.setLevel(logging.ERROR)
        if self.datamodule is None:
            raise ConfigError(NO_STAGE)
        self.datamodule.password = self.password
        self.datamodule.init_from = paths_in(options.init_from) or self.datamodule.init_from
        if options.get("optimizer") or options.get("lr_scheduler"):
            self._use_given_optimizer(options.get("optimizer"), options.get("lr_scheduler"))

    def instantiate_trainer(self, **arguments: Any) -> Trainer:
        built = self.config_init[self.config.subcommand]
        self.trainer_defaults["callbacks"] = [built[name] for name in CALLBACKS]
        return super().instantiate_trainer(**arguments)

    def fit(self, **arguments: Any) -> None:
        trainer = self.trainer
        settings = {f"trainer.{name}": self.options.trainer[name] for name in LOGGED}
        for logger in trainer.loggers:
            logger.log_hyperparams({"seed": self.options.seed_everything, **settings})
        trainer.fit(**arguments, weights_only=True)
        # Lightning saves after a validation, so with no validation data it may not have at all.
        keeper = trainer.checkpoint_callback
        if isinstance(keeper, ModelCheckpoint) and not self.options.trainer.fast_dev_run:
            is_due = keeper.save_top_k and not keeper.monitor
            if is_due and not keeper.best_model_path:
                trainer.save_checkpoint(Path(keeper.dirpath or ".", "last.ckpt"))

    def validate(self, **arguments: Any) -> None:
        self._run(self.trainer.validate, **arguments, verbose=False)

    def test(self, **arguments: Any) -> None:
        self._run(self.trainer.test, **arguments, verbose=False)

    def predict(self, **arguments: Any) -> None:
        self._run(self.trainer.predict, **arguments, return_predictions=False)

    def _run(self, loop: Callable[..., object], **arguments: Any) -> None:
        if not self.ckpt_path and not self.datamodule.init_from:
            log.warning("With no --ckpt_path or --init_from, all but the encoder is untrained.")
        loop(**arguments, weights_only=True)

    def _with_saved_settings(self, args: list[str]) -> list[str]:
        """Outside `fit`, a checkpoint's settings come after the configs and before the options."""
        paths = [one.partition("=")[2] for one in args if one.startswith("--ckpt_path=")]
        if not paths or paths[-1] in ("null", "best", "last", "hpc"):
            return args
        checkpoint = read_checkpoint(path := unmasked(paths[-1]))
        if args[0] == "fit" or "class_path" not in checkpoint:
            return args
        stored = checkpoint.get("hyper_parameters", {})
        # A class that the user has named is trusted, so it is imported for the checkpoint to find.
        named = set(re.findall(r"[\w.]+", text_of(args)))
        for name in named.intersection([checkpoint["class_path"], *class_paths(stored)]):
            with suppress(ImportError, AttributeError, ValueError):
                resolve_name(name)
        import_module(MODULES)
        StageModule.class_in(checkpoint, path)
        self.restores = True
        settings = {
            name: one for name, one in stored.items() if name != "schema" and name[0] != "_"
        }
        model = {"class_path": checkpoint["class_path"], "init_args": settings}
        configs = [at for at, one in enumerate(args) if one.startswith("--config=")]
        shipped = {path.stem: path for path in (CONFIGS / "stages").glob("*.yaml")}
        stage = None if configs else shipped.get(str(checkpoint.get("stage")))
        saved = [*[f"--config={stage}"] * bool(stage), f"--model={masked(json.dumps(model))}"]
        at = max(configs, default=0) + 1
        return [*args[:at], *saved, *args[at:]]

    def _use_given_optimizer(self, chosen: Namespace | None, schedule: Namespace | None) -> None:
        """Lightning would build the optimiser now, before `setup` has built the whole network."""

        def configure_optimizers(module: StageModule) -> Any:
            trained = [weight for weight in module.parameters() if weight.requires_grad]
            try:
                optimizer = (
                    instantiate_class(trained, chosen.as_dict())
                    if chosen
                    else module.default_optimizer()
                )
                scheduler = instantiate_class(optimizer, schedule.as_dict()) if schedule else None
            except (TypeError, ValueError) as error:
                raise ConfigError(f"--optimizer or --lr_scheduler cannot work: {error}.") from None
            return self.configure_optimizers(module, optimizer, scheduler)

        self.model.configure_optimizers = MethodType(configure_optimizers, self.model)  # type: ignore[method-assign]


class DryRun(StageCLI):
    """Builds a stage and splits its data, which shows whether it can work, but does not train."""

    def fit(self, **_: Any) -> None:
        self.datamodule.check()
