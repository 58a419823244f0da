"""How many cores this process may really use."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

_MEMBERSHIP = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")


def usable_cores() -> int:
    """The cores that the affinity mask allows, within a CPU quota and `FIELDWISE_CORES`."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    allowed = os.environ.get("FIELDWISE_CORES", "")  # Set where a scheduler shares out the cores.
    return min([cores or 1, *_quotas(), *([max(int(allowed), 1)] if allowed.isdecimal() else [])])


def _quotas() -> Iterator[int]:
    """The quota of each control group above this process, rounded up to whole cores."""
    with suppress(OSError, ValueError):
        for line in _MEMBERSHIP.read_text().splitlines():
            _, controllers, group = line.split(":", 2)
            if not controllers:
                root, files = _GROUPS, ["cpu.max"]
            elif "cpu" in controllers.split(","):
                root, files = _GROUPS / "cpu", ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
            else:
                continue
            # A container sees its own group as the root, whatever path it is told.
            inner = PurePosixPath(group.lstrip("/"))
            for folder in inner, *inner.parents:
                with suppress(OSError, ValueError):  # No quota is "max", or -1.
                    text = " ".join((root / folder / name).read_text() for name in files)
                    quota, period = map(int, text.split())
                    if quota > 0:
                        yield math.ceil(quota / period)
