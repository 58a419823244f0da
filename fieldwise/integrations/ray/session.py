"""Ending all that a driver has started: the processes of its session, and its folder."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress

import psutil

_PATIENCE_SECONDS = 10  # A process that waits for a dead disk cannot be killed.


def end_session(leader: int, folder: str) -> None:
    """Nothing there is worth saving. A cluster that was only joined is in another session."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while (members := list(_members(leader))) and time.monotonic() < deadline:
        for process in members:
            with suppress(psutil.Error):
                process.kill()
        time.sleep(0.02)
    shutil.rmtree(folder, ignore_errors=True)


def _members(leader: int) -> Iterator[psutil.Process]:
    """By session, since workers and readers leave the process group and orphans their parent."""
    for pid in psutil.pids():
        with suppress(OSError, psutil.Error):
            if pid != os.getpid() and os.getsid(pid) == leader:
                process = psutil.Process(pid)
                # A process whose first thread has ended reads as a zombie while the others run.
                if process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
                    yield process
