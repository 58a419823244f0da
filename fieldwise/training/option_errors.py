"""Turning jsonargparse's long, nested errors into one line that names the option."""

import re
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import NoReturn

from lightning.pytorch.cli import LightningArgumentParser

from fieldwise.errors import ConfigError, FieldwiseError
from fieldwise.training.config_files import text_of

NO_STAGE = "The stage needs a model and data. Give --config STAGE.yaml and --data.path DATA."
UNPREFIXED = re.compile(r"(?<![\w.])(?:lightning_modules|datamodules|callbacks)\.\w+\.\w+")


class OptionError(ConfigError):
    """A parser has refused an option. Parsers nest, so one such error may cause another."""


class Parser(LightningArgumentParser):
    """Raises its errors, where the stock parser would print them and exit."""

    def error(self, message: str, ex: Exception | None = None) -> NoReturn:
        raise OptionError(message) from ex


def parsing_error(error: OptionError, args: Sequence[str]) -> ConfigError:
    if not any(one.startswith(("--config", "--model", "--ckpt_path")) for one in args):
        return ConfigError(NO_STAGE)
    for path in UNPREFIXED.findall(text_of(args)):
        if _exists(f"fieldwise.{path}") and not _exists(path):
            return ConfigError(f"There is no class {path}. Write fieldwise.{path}.")
    # Each parser reports every type that it tried. The innermost knows the option.
    causes = _causes(error)
    innermost = [cause for cause in causes if isinstance(cause, OptionError)][-1]
    option, cause = str(innermost).partition("\n")[0], " ".join(str(causes[-1]).split())
    gist = option if cause in option else cause if option in cause else f"{option} {cause}"
    return ConfigError(
        f"{gist.rstrip('.')}. `fieldwise fit --config STAGE.yaml --print_config` shows the "
        "options that a stage has."
    )


def constructor_error(error: Exception) -> FieldwiseError:
    """What a constructor raised, which jsonargparse has wrapped in errors of its own."""
    causes = _causes(error)
    ours = (cause for cause in causes if isinstance(cause, FieldwiseError))
    return next(ours, ConfigError(" ".join(str(causes[-1]).split())))


def _exists(class_path: str) -> bool:
    try:
        return bool(resolve_name(class_path))
    except (ImportError, AttributeError):
        return False


def _causes(error: BaseException) -> list[BaseException]:
    return [error, *_causes(error.__cause__)] if error.__cause__ else [error]
