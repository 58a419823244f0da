"""The `fieldwise` command. Results go to standard output, and all else to standard error."""

import gc
import io
import logging
import os
import sys

from fieldwise.cli import commands
from fieldwise.cli.arguments import LIGHTNING_COMMANDS, parse
from fieldwise.errors import FieldwiseError
from fieldwise.progress import AboveBars, log


def program() -> int:
    """The command as a process of its own."""
    # torch and transformers bring millions of lasting objects, and each sweep of them takes long.
    gc.set_threshold(100_000)
    status = main(sys.argv[1:])
    gc.freeze()
    return status


def main(arguments: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    handler = AboveBars()
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        if arguments and arguments[0] in LIGHTNING_COMMANDS:
            return commands.lightning(arguments)
        options = parse(arguments)
        return getattr(commands, options.command.replace("-", "_"))(options)
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (FieldwiseError, OSError) as error:
        log.error("%s", error)
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        log.removeHandler(handler)
