"""The worker process that runs Ray: `start` it, and then ask for one message after another."""

import json
import math
import os
from collections.abc import Iterator, Sequence
from typing import Any

from fieldwise.integrations.ray.cluster import connect, end_session
from fieldwise.integrations.ray.worker import Attempts, Job, Message, Sealed, Worker
from fieldwise.workers.process import BEFORE_EXIT

CHUNK_FILES = 32  # About a second of work, beside which a task costs little.
FEWEST_CHUNKS = 4  # for each worker, so that all end at about the same time
BATCH_CHUNKS = 200  # for each worker. A batch bounds what Ray holds, and takes in new nodes.

_run: Iterator[Message] = iter(())


def start(address: str, folder: str, job: Job, files: list[str]) -> bytes:
    """Gives the first message, which comes once the cluster is ready."""
    global _run
    # The client ends the driver's processes, unless it was killed.
    BEFORE_EXIT.append(lambda: end_session(os.getpid(), folder))
    _run = _messages(address, folder, job, files)
    return next_message()


def next_message() -> bytes:
    return json.dumps(next(_run)).encode()


def _messages(address: str, folder: str, job: Job, files: list[str]) -> Iterator[Message]:
    try:
        unit = "GPU" if job["device"].startswith("cuda") else "CPU"
        connect(address, folder, on_gpus=unit == "GPU")
        yield {}  # Connected.
        import ray

        if not ray.cluster_resources().get(unit):
            yield {"failure": f"--ray {address}: the cluster has no {unit}. Add a node with one."}
            return
        if ray.available_resources().get(unit, 0) < 1:
            yield {"notice": f"Waiting for a free {unit} in the cluster."}
        yield from _pipeline(job, files, unit)
    except Exception as error:
        # Ray's errors quote a worker's traceback, which ends with the cause.
        cause = (str(error).strip() or type(error).__name__).splitlines()[-1].strip(" .")
        yield {
            "failure": f"--ray {address} failed: {cause}. Check that the cluster runs, and that "
            "every node has this machine's Python, Ray and fieldwise."
        }


def _pipeline(job: Job, files: Sequence[str], unit: str) -> Iterator[Message]:
    """unit: the resource of which each worker takes one."""
    import ray.data

    _configure(ray.data.DataContext.get_current())
    attempts = ray.remote(num_cpus=0, max_restarts=-1, max_task_retries=-1)(Attempts).remote()
    start = 0
    while start < len(files):
        workers = max(int(ray.cluster_resources().get(unit, 0)), 1)
        size = min(CHUNK_FILES, math.ceil((len(files) - start) / (workers * FEWEST_CHUNKS)))
        end = min(len(files), start + size * workers * BATCH_CHUNKS)
        # As JSON, since Arrow takes no file name that is not UTF-8.
        chunks = [
            {"first": first, "files": json.dumps(files[first : first + size])}
            for first in range(start, end, size)
        ]
        workers = min(workers, len(chunks))
        answers = ray.data.from_items(chunks, override_num_blocks=len(chunks)).map(
            Worker,
            fn_constructor_args=(Sealed(job), attempts),
            # The least is one, so that a cluster with other work still gets on with this.
            compute=ray.data.ActorPoolStrategy(min_size=1, initial_size=workers, max_size=workers),
            num_cpus=1,
            num_gpus=int(unit == "GPU"),
        )
        for batch in answers.iter_batches(batch_size=None, prefetch_batches=0):
            for messages in batch["messages"]:
                yield from json.loads(messages)
        start = end


def _configure(context: Any) -> None:
    context.execution_options.preserve_order = True
    context.enable_progress_bars = False
    context.issue_detectors_config.detectors = []  # They ask the dashboard about slow tasks.
    context.execution_no_progress_timeout_s = -1  # Long scans take long, and readers have limits.
    context.max_consecutive_actor_init_deaths = 3
