"""How many cores this process may really use, and how many workers its memory has room for."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

_MEMBERSHIP = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")
_WORKER_BYTES = 1 << 30  # enough for a model and the OCR engine


def usable_cores() -> int:
    """The cores that the affinity mask allows, within a CPU quota and `FIELDWISE_CORES`."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    allowed = os.environ.get("FIELDWISE_CORES", "")  # Set where a scheduler shares out the cores.
    return min([cores or 1, *_quotas(), *([max(int(allowed), 1)] if allowed.isdecimal() else [])])


def default_workers() -> int:
    """One for each usable core, but beyond four, at most one for each GiB of memory."""
    sizes = [size for (size,) in _limits("memory", ["memory.max"], ["memory.limit_in_bytes"])]
    with suppress(AttributeError, ValueError, OSError):  # Windows does not tell.
        sizes.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    return min([usable_cores(), *(max(size // _WORKER_BYTES, 4) for size in sizes)])


def _quotas() -> Iterator[int]:
    for quota, period in _limits("cpu", ["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
        if quota > 0:
            yield math.ceil(quota / period)


def _limits(controller: str, unified: list[str], legacy: list[str]) -> Iterator[list[int]]:
    """The numbers in those files, for each control group above this process that sets them."""
    with suppress(OSError, ValueError):
        for line in _MEMBERSHIP.read_text().splitlines():
            _, controllers, group = line.split(":", 2)
            if not controllers:
                root, files = _GROUPS, unified
            elif controller in controllers.split(","):
                root, files = _GROUPS / controller, legacy
            else:
                continue
            # A container sees its own group as the root, whatever path it is told.
            inner = PurePosixPath(group.lstrip("/"))
            for folder in inner, *inner.parents:
                with suppress(OSError, ValueError):  # No limit is "max".
                    text = " ".join((root / folder / name).read_text() for name in files)
                    yield list(map(int, text.split()))
