"""Starting or joining a cluster, without any of the calls that Ray makes by default."""

import os
import secrets
from contextlib import ExitStack
from unittest.mock import patch

from fieldwise.integrations.ray.address import LOCAL
from fieldwise.readers import usable_cores
from fieldwise.workers.children import import_path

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


def environment(address: str, folder: str) -> dict[str, str]:
    """The driver's. Ray reads much of it on import, and passes it on to what it starts."""
    inherited = dict(os.environ)
    if address == LOCAL:
        # Settings meant for another cluster could name its Redis, or a collector of metrics.
        inherited = {k: v for k, v in inherited.items() if not k.startswith(("RAY_", "OTEL_"))}
        inherited |= _OWN_CLUSTER | {"RAY_AUTH_TOKEN": secrets.token_hex(), "RAY_TMPDIR": folder}
    return inherited | _PRIVATE | {"PYTHONPATH": import_path()}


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
