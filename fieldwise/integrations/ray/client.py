"""The command's side of a run on Ray.

Ray runs in a process of its own, the driver. So it cannot print to the user, take over signals or
end the command, and the command line that it records for the cluster holds no password.
"""

import json
import subprocess
import tempfile
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fieldwise.errors import FieldwiseError
from fieldwise.inference.columns import Line
from fieldwise.inference.models import Backend
from fieldwise.integrations.ray import driver
from fieldwise.integrations.ray.cluster import LOCAL, end_session, environment
from fieldwise.integrations.ray.worker import Job, Message, version_of
from fieldwise.progress import log
from fieldwise.workers.pool import BugError, CrashError, Worker

START_SECONDS, JOIN_SECONDS = 120, 30
_LONGEST_TEMP = 16  # Ray's sockets lie 85 characters further down, and their paths end at 103.


def extract_on_ray(
    address: str,
    model: Path,
    files: Sequence[Path],
    device: str = "auto",
    backend: Backend = "auto",
    password: str | None = None,
    min_confidence: float | None = None,
) -> Generator[Line, None, None]:
    """One line for each file, in order. Closing the generator ends all that it has started."""
    if not files:
        return
    job = Job(
        folder=None if all(map(Path.is_absolute, files)) else str(Path.cwd()),
        model=str(model.absolute()),
        version=version_of(model),
        device="cpu" if device == "auto" else device,
        backend=backend,
        password=password,
        min_confidence=min_confidence,
    )
    done, seconds = 0, START_SECONDS if address == LOCAL else JOIN_SECONDS
    with _driver(address) as (process, folder):
        reply, names = None, list(map(str, files))
        try:
            reply = process.call(driver.start, address, folder, job, names, seconds=seconds)
            while True:
                message: Message = json.loads(reply)
                if "failure" in message:
                    raise FieldwiseError(message["failure"])
                if "notice" in message:
                    log.info("%s", message["notice"])
                if line := message.get("line"):
                    for warning in line["warnings"]:
                        log.warning("%s: %s", line["file"], warning)
                    yield line
                    if (done := done + 1) == len(files):
                        return
                reply = process.call(driver.next_message)
        except (BugError, CrashError) as error:
            if reply is None and isinstance(error, CrashError) and error.seconds >= seconds:
                raise FieldwiseError(
                    f"--ray {address}: no cluster was ready in {seconds} seconds. Check that this "
                    "machine is not overloaded, and that it is a node of that cluster."
                ) from None
    raise FieldwiseError(
        f"--ray {address}: Ray stopped after {done} of {len(files)} files. Check the cluster and "
        "its memory. A run with --output can go on with --resume."
    )


@contextmanager
def _driver(address: str) -> Iterator[tuple[Worker, str]]:
    is_short = len(tempfile.gettempdir()) <= _LONGEST_TEMP
    with tempfile.TemporaryDirectory(
        prefix="fieldwise-", dir=None if is_short else "/tmp"
    ) as folder:
        # Ray lets workers import from the working folder, so that must not be the user's.
        options: dict[str, Any] = {"cwd": folder, "stderr": subprocess.DEVNULL}
        process = Worker((), environment(address, folder), start_new_session=True, **options)
        try:
            yield process, folder
        finally:
            end_session(process.pid, folder)
            process.close()
