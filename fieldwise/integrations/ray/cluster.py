"""Starting, joining and ending a cluster, without the network calls that Ray makes by default."""

import os
import re
import secrets
import shutil
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from typing import Any
from unittest.mock import patch

from fieldwise.errors import ConfigError
from fieldwise.progress import log
from fieldwise.workers.cores import usable_cores

LOCAL, AUTO = "local", "auto"
_HOST_AND_PORT = re.compile(r"([\w.-]+|\[[0-9A-Fa-f:.]+\]):([0-9]{1,5})")
_ANSWER_SECONDS = 5
_PATIENCE_SECONDS = 10  # A process that waits for a dead disk cannot be killed.

_PRIVATE = {
    # Despite its name it holds on every system. The node's address is then 127.0.0.1, which the
    # servers bind to, and is not found by opening a socket towards a public DNS server.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_DATA_USAGE_DISABLED": "1",  # It would query a Prometheus server.
}
_OWN_CLUSTER = {
    "RAY_AUTH_MODE": "token",  # Other users of this machine can reach loopback too.
    "RAY_enable_metrics_collection": "0",
    "RAY_automatic_object_spilling_enabled": "0",
}
# `ray.init` has no option for these. The API server runs even without dashboard and statistics, and
# asks three clouds' metadata services where it is. The autoscaler's monitor exports metrics.
_UNWANTED = "start_api_server", "start_monitor", "start_log_monitor"
_STORE_BYTES, _STORE_BYTES_A_CORE = 200_000_000, 20_000_000  # It holds only names and results.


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


def environment(address: str, folder: str) -> dict[str, str]:
    """The driver's. Ray reads much of it on import, and passes it on to what it starts."""
    inherited = dict(os.environ)
    if address == LOCAL:
        # Settings meant for another cluster could name its Redis, or a collector of metrics.
        inherited = {k: v for k, v in inherited.items() if not k.startswith(("RAY_", "OTEL_"))}
        inherited |= _OWN_CLUSTER | {"RAY_AUTH_TOKEN": secrets.token_hex(), "RAY_TMPDIR": folder}
    return inherited | _PRIVATE


def connect(address: str, folder: str, on_gpus: bool) -> None:
    """Only for a process that was started with `environment`."""
    import ray
    from ray._private.node import Node

    if address != LOCAL:
        ray.init(address, log_to_driver=False)
        return
    cores = usable_cores()
    with ExitStack() as stack:
        for name in _UNWANTED:  # A Ray that has renamed one fails here, before it starts anything.
            stack.enter_context(patch.object(Node, name))
        ray.init(
            LOCAL,
            num_cpus=cores,
            num_gpus=None if on_gpus else 0,
            resources={"TPU": 0},  # On finding one, Ray asks Google's metadata service about it.
            object_store_memory=_STORE_BYTES + cores * _STORE_BYTES_A_CORE,
            include_dashboard=False,
            log_to_driver=False,
            _temp_dir=folder,
        )


def end_session(leader: int, folder: str) -> None:
    """Nothing there is worth saving. A cluster that was only joined is in another session."""
    import psutil

    deadline = time.monotonic() + _PATIENCE_SECONDS
    while (members := list(_members(leader))) and time.monotonic() < deadline:
        for process in members:
            with suppress(psutil.Error):
                process.kill()
        time.sleep(0.02)
    shutil.rmtree(folder, ignore_errors=True)


def _members(leader: int) -> Iterator[Any]:
    """By session, since workers and readers leave the process group and orphans their parent."""
    import psutil

    for pid in psutil.pids():
        with suppress(OSError, psutil.Error):
            if pid != os.getpid() and os.getsid(pid) == leader:
                process = psutil.Process(pid)
                # A process whose first thread has ended reads as a zombie while the others run.
                if process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
                    yield process
