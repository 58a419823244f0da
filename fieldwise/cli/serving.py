"""The `serve` command."""

import os
from argparse import Namespace
from dataclasses import fields
from importlib.util import find_spec
from typing import Any

from fieldwise.errors import ConfigError

_MOST_WORKERS = 8  # unless more are asked for, as each holds the model
_EXTRA = "fastapi", "python_multipart", "uvicorn"


def serve(options: Namespace) -> int:
    if missing := [name for name in _EXTRA if not find_spec(name)]:
        raise ConfigError(
            f"The server needs {', '.join(missing)}. "
            'Install the extra with: pip install "fieldwise[serve]"'
        )
    from fieldwise.model_io.manifest import kind_of
    from fieldwise.readers import usable_cores
    from fieldwise.serve.settings import TOKEN_VARIABLE, Settings
    from fieldwise.workers.process import forbid_core_dumps

    given: dict[str, Any] = vars(options) | {"token": os.environ.get(TOKEN_VARIABLE)}
    if options.workers is None:
        given["workers"] = min(usable_cores(), _MOST_WORKERS)
    settings = Settings(**{field.name: given[field.name] for field in fields(Settings)})
    kind_of(settings.model)  # A wrong path fails before FastAPI is loaded.
    from fieldwise.serve.server import Server, listen

    with listen(settings) as listener:
        forbid_core_dumps()  # This process holds the uploads.
        Server(settings).run_on(listener)
    return 0
