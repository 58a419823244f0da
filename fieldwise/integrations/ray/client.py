"""The command's side of a run on Ray.

Ray runs in a process of its own, the driver. So it cannot print to the user, take over signals or
end the command, and the command line that it records for the cluster holds no password.
"""

import json
import select
import subprocess
import sys
import tempfile
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from fieldwise.errors import FieldwiseError
from fieldwise.inference.models import Backend
from fieldwise.inference.output import Line
from fieldwise.integrations.ray.cluster import LOCAL, end_session, environment
from fieldwise.integrations.ray.worker import Job, Message, version_of
from fieldwise.progress import log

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
    done = 0
    with _driver(address) as driver:
        assert driver.stdin and driver.stdout
        with suppress(BrokenPipeError):  # A driver that has died is reported below.
            driver.stdin.write(json.dumps([job, list(map(str, files))]).encode() + b"\n")
            driver.stdin.flush()
        seconds = START_SECONDS if address == LOCAL else JOIN_SECONDS
        if not select.select([driver.stdout], [], [], seconds)[0]:
            raise FieldwiseError(
                f"--ray {address}: no cluster was ready in {seconds} seconds. Check that this "
                "machine is not overloaded, and that it is a node of the cluster at that address."
            )
        for reply in driver.stdout:
            if not reply.endswith(b"\n"):
                break
            message: Message = json.loads(reply)
            if "notice" in message:
                log.info("%s", message["notice"])
            if "failure" in message:
                raise FieldwiseError(message["failure"])
            if "line" in message:
                for warning in message["line"]["warnings"]:
                    log.warning("%s: %s", message["line"]["file"], warning)
                yield message["line"]
                if (done := done + 1) == len(files):
                    return
    raise FieldwiseError(
        f"--ray {address}: Ray stopped after {done} of {len(files)} files. Check the cluster and "
        "its memory. A run with --output can go on with --resume."
    )


@contextmanager
def _driver(address: str) -> Iterator[subprocess.Popen[bytes]]:
    is_short = len(tempfile.gettempdir()) <= _LONGEST_TEMP
    with tempfile.TemporaryDirectory(
        prefix="fieldwise-", dir=None if is_short else "/tmp"
    ) as folder:
        driver = subprocess.Popen(
            [sys.executable, "-m", "fieldwise.integrations.ray.driver", address, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,  # Ray lets workers import from here, so it must not be the user's.
            env=environment(address, folder),
            start_new_session=True,
        )
        try:
            yield driver
        finally:
            end_session(driver.pid, folder)
            driver.communicate()
