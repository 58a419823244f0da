"""What may follow `--ray`."""

import os
import re
import socket
from importlib.util import find_spec

from fieldwise.errors import ConfigError
from fieldwise.progress import log

LOCAL, AUTO = "local", "auto"
_HOST_AND_PORT = re.compile(r"([\w.-]+|\[[0-9A-Fa-f:.]+\]):([0-9]{1,5})")
_ANSWER_SECONDS = 5


def check_address(address: str) -> None:
    """Refuse at once what Ray would retry for minutes, and a PATH that was taken for an address."""
    parts = _HOST_AND_PORT.fullmatch(address)
    if "://" in address:
        raise ConfigError(
            f"--ray {address}: Ray Data does not run through Ray Client or the dashboard. Run this "
            "command on a node of the cluster, with --ray auto."
        )
    if address not in (LOCAL, AUTO) and not (parts and int(parts[2]) < 2**16):
        raise ConfigError(
            f'--ray took "{address}" for its address, which has to be HOST:PORT, auto or local. '
            "If that is a PATH, put --ray last."
        )
    if os.path.lexists(address):
        log.warning("%s is the address of --ray. For the PATH, write ./%s.", address, address)
    if os.name != "posix":
        raise ConfigError("--ray does not run on Windows. Leave it out, or use WSL.")
    if not all(map(find_spec, ("ray", "pandas", "psutil", "pyarrow"))):
        raise ConfigError('--ray needs Ray Data. Install it: pip install "fieldwise[ray]"')
    if parts:
        try:
            socket.create_connection((parts[1].strip("[]"), int(parts[2])), _ANSWER_SECONDS).close()
        except (OSError, UnicodeError) as error:
            raise ConfigError(
                f"No Ray cluster answers at {address}: {error}. Give the address that "
                "`ray start --head` printed, or none to start a cluster here."
            ) from None
