"""Checkpoints that hold tensors and plain data alone, and open without a network or a pickle."""

import inspect
import json
import pickle
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, is_dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, Self, get_args, get_type_hints

import torch
from lightning import LightningModule
from lightning.pytorch.core.mixins import HyperparametersMixin
from safetensors.torch import save_file

from fieldwise.errors import ModelError
from fieldwise.model_io.manifest import schema_from
from fieldwise.nn.encoder import Encoder
from fieldwise.schema import Schema
from fieldwise.training.config_files import read_config

ENCODER_FILES = "config.json", "tokenizer.json", "tokenizer_config.json"
ENCODER_PREFIX = "network.encoder.transformer."
# With these settings, transformers would run code that the file names.
CODE_SETTINGS = "auto_map", "attn_implementation", "experts_implementation", "quantization_config"


class PlainHyperparameters(HyperparametersMixin):
    """Keeps dataclasses and paths as plain data, which `weights_only=True` can load."""

    def save_hyperparameters(self, *args: Any, frame: Any = None, **options: Any) -> None:
        frame = frame or inspect.currentframe().f_back  # type: ignore[union-attr]
        super().save_hyperparameters(*args, frame=frame, **options)
        super().save_hyperparameters(plain(dict(self.hparams)), frame=frame, **options)


class SafeLoading(PlainHyperparameters, LightningModule):
    """A module whose checkpoints are loaded without running any code that they name."""

    @classmethod
    def load_from_checkpoint(
        cls,
        checkpoint_path: str | Path | IO[bytes],
        map_location: Any = "cpu",
        hparams_file: str | Path | None = None,
        strict: bool | None = None,
        weights_only: bool | None = True,
        **overrides: Any,
    ) -> Self:
        """As Lightning's, but it unpickles no object, imports no module and needs no network."""
        checkpoint = read_checkpoint(checkpoint_path, map_location or "cpu")
        kind: Any = cls.class_in(checkpoint, checkpoint_path)
        stored = checkpoint.get("hyper_parameters", {})
        settings = read_config(Path(hparams_file)) if hparams_file else stored
        try:
            arguments = arguments_for(kind, settings | overrides)
            encoder = arguments.get("encoder")
            if encoder and encoder.name == (stored.get("encoder") or {}).get("name"):
                with encoder_folder(checkpoint) as folder:
                    module = kind(**arguments | {"encoder": replace(encoder, name=folder)})
                module.encoder.config = encoder
                module.save_hyperparameters({"encoder": encoder})
            else:
                module = kind(**arguments)
            module.on_load_checkpoint(checkpoint)
            module.load_state_dict(checkpoint["state_dict"], strict=strict is not False)
        except (TypeError, ValueError, LookupError, AttributeError, RuntimeError) as error:
            raise ModelError(
                f"{checkpoint_path} does not fit a {kind.__name__} with these settings: "
                f"{' '.join(str(error).split())[:200].rstrip('.')}. Use the class and the "
                "settings that wrote it."
            ) from error
        return module.to(next(iter(checkpoint["state_dict"].values())).device)

    @classmethod
    def class_in(cls, checkpoint: dict[str, Any], source: object) -> type[Self]:
        """This class, or the one that wrote the checkpoint if this one is abstract."""
        if not isinstance(path := checkpoint.get("class_path"), str):
            raise ModelError(
                f"{source} holds weights, but not their model's settings. Start a new model from "
                "it, with --init-from or WeightTransfer."
            )
        kind = imported_class(path, source) if inspect.isabstract(cls) else cls
        if not issubclass(kind, cls):
            raise ModelError(f"{source} names {path}, which is no model. Give another checkpoint.")
        # Importing a module runs it, so a checkpoint may name only those that are imported already.
        for part in class_paths(checkpoint.get("hyper_parameters")):
            imported_class(part, source)
        return kind


def plain(value: Any) -> Any:
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, dict):
        return {name: plain(one) for name, one in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    return str(value) if isinstance(value, Path) else value


def arguments_for(kind: type, hyperparameters: dict[str, Any]) -> dict[str, Any]:
    """The inverse of `plain`, by the types that the class's constructor declares."""
    arguments = {name: value for name, value in hyperparameters.items() if name[0] != "_"}
    for ancestor in kind.__mro__:
        if not inspect.isfunction(constructor := vars(ancestor).get("__init__")):
            continue
        if ancestor.__module__.startswith(("lightning.", "torch.")):
            continue
        for name, hint in get_type_hints(constructor).items():
            config: Any = next(filter(is_dataclass, [hint, *get_args(hint)]), None)
            if config and isinstance(value := arguments.get(name), dict):
                is_schema = config is Schema
                arguments[name] = schema_from({"schema": value}) if is_schema else config(**value)
    return arguments


def read_checkpoint(source: str | Path | IO[bytes], map_location: Any = "cpu") -> dict[str, Any]:
    try:
        checkpoint = torch.load(source, map_location=map_location, weights_only=True)
        if not isinstance(checkpoint, dict) or not isinstance(checkpoint["state_dict"], dict):
            raise TypeError(source)
    except (
        OSError,
        EOFError,
        RuntimeError,
        LookupError,
        TypeError,
        ValueError,
        pickle.UnpicklingError,
    ) as error:
        is_missing = isinstance(error, FileNotFoundError)
        cause = "does not exist" if is_missing else "holds no weights that can be loaded safely"
        raise ModelError(f"{source} {cause}. Give one that fieldwise has written.") from error
    return checkpoint


def is_checkpoint(path: Path) -> bool:
    """Whether the file is whole. torch itself does not look at its archive's checksums."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except (OSError, ValueError, EOFError, NotImplementedError, zipfile.BadZipFile):
        return False


def class_paths(setting: Any, name: str = "") -> Iterator[str]:
    """The classes that a checkpoint names: its module's, and those of a user's parts."""
    if isinstance(setting, dict):
        for key, value in setting.items():
            yield from class_paths(value, key) if key != "state_dict" else ()
    elif isinstance(setting, list | tuple):
        for value in setting:
            yield from class_paths(value, name)
    elif isinstance(setting, str) and name in ("class_path", "edges", "layer", "head"):
        yield from [setting] * ("." in setting)


def imported_class(path: str, source: object) -> type:
    module, _, name = path.rpartition(".")
    found = vars(sys.modules[module]).get(name) if module in sys.modules else None
    if not isinstance(found, type):
        raise ModelError(
            f"{source} names the class {path}, and a checkpoint may not import code. If you trust "
            f"it, import {module} before you load it, or name the class in a --config file."
        )
    return found


def encoder_files(encoder: Encoder) -> dict[str, str]:
    """The config and tokenizer files from which the encoder can be built again, as text."""
    with TemporaryDirectory() as folder:
        encoder.pretrained.model.config.save_pretrained(folder)
        encoder.pretrained.tokenizer.save_pretrained(folder)
        return {name: Path(folder, name).read_text("utf-8") for name in ENCODER_FILES}


@contextmanager
def encoder_folder(checkpoint: dict[str, Any]) -> Iterator[str]:
    """The checkpoint's encoder, as a folder that transformers can load."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name in ENCODER_FILES:
            stored = json.loads(checkpoint["encoder_files"][name])
            safe = {
                key: value
                for key, value in stored.items()
                if not any(setting in key for setting in CODE_SETTINGS)
            }
            Path(folder, name).write_text(json.dumps(safe), encoding="utf-8")
        weights = {
            name.removeprefix(ENCODER_PREFIX): tensor.cpu().contiguous()
            for name, tensor in checkpoint["state_dict"].items()
            if name.startswith(ENCODER_PREFIX)
        }
        save_file(weights, Path(folder, "model.safetensors"), metadata={"format": "pt"})
        yield folder
