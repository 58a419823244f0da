"""The process that runs Ray: a job comes in on standard input, and `Message`s go out."""

import json
import logging
import os
import sys
import threading
from collections.abc import Iterator

from fieldwise.integrations.ray.connection import connect
from fieldwise.integrations.ray.job import Job, Message
from fieldwise.integrations.ray.session import end_session
from fieldwise.readers import limits
from fieldwise.workers.children import private_output


def main(address: str, folder: str) -> None:
    limits.forbid_core_dumps()
    request = sys.stdin.buffer.readline()
    watch = threading.Thread(target=_end_with_the_client, args=[folder])
    watch.start()
    with private_output() as replies:
        for message in _messages(address, folder, request):
            replies.write(json.dumps(message).encode() + b"\n")
            replies.flush()
    watch.join()


def _messages(address: str, folder: str, request: bytes) -> Iterator[Message]:
    try:
        job: Job
        job, files = json.loads(request)
        unit = "GPU" if job["device"].startswith("cuda") else "CPU"
        connect(address, folder, on_gpus=unit == "GPU")
        yield {}  # Connected.
        import ray

        from fieldwise.integrations.ray.pipeline import in_rounds

        if not ray.cluster_resources().get(unit):
            yield {"failure": f"--ray {address}: the cluster has no {unit}. Add a node with one."}
            return
        if ray.available_resources().get(unit, 0) < 1:
            yield {"remarks": [(logging.INFO, f"Waiting for a free {unit} in the cluster.")]}
        yield from in_rounds(job, files, unit)
    except Exception as error:
        # Ray's errors quote a worker's traceback, which ends with the cause.
        cause = (str(error).strip() or type(error).__name__).splitlines()[-1].strip(" .")
        yield {
            "failure": f"--ray {address} failed: {cause}. Check that the cluster runs, and that "
            "every node has this machine's Python, Ray and fieldwise."
        }


def _end_with_the_client(folder: str) -> None:
    """The client ends the driver's processes. If it was killed, its end of the pipe closes."""
    os.read(0, 1)
    end_session(os.getpid(), folder)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
