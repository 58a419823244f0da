"""The Ray Data pipeline: chunks of file names in, messages out, in order."""

import json
import math
from collections.abc import Iterator, Sequence

import ray
import ray.data

from fieldwise.integrations.ray.job import Job, Message
from fieldwise.integrations.ray.retries import Ledger
from fieldwise.integrations.ray.worker import Sealed, Worker

CHUNK_FILES = 32  # About a second of work, beside which a task costs little.
FEWEST_CHUNKS = 4  # for each worker, so that all end at about the same time
ROUND_CHUNKS = 200  # for each worker. A round bounds what Ray holds, and takes in new nodes.


def in_rounds(job: Job, files: Sequence[str], unit: str) -> Iterator[Message]:
    """unit: the resource of which each worker takes one."""
    _configure(ray.data.DataContext.get_current())
    ledger = ray.remote(num_cpus=0, max_restarts=-1, max_task_retries=-1)(Ledger).remote()
    start = 0
    while start < len(files):
        workers = max(int(ray.cluster_resources().get(unit, 0)), 1)
        size = min(CHUNK_FILES, math.ceil((len(files) - start) / (workers * FEWEST_CHUNKS)))
        end = min(len(files), start + size * workers * ROUND_CHUNKS)
        # As JSON, since Arrow takes no file name that is not UTF-8.
        chunks = [
            {"first": first, "files": json.dumps(files[first : first + size])}
            for first in range(start, end, size)
        ]
        workers = min(workers, len(chunks))
        answers = ray.data.from_items(chunks, override_num_blocks=len(chunks)).map(
            Worker,
            fn_constructor_args=(Sealed(job), ledger),
            # The least is one, so that a cluster with other work still gets on with this.
            compute=ray.data.ActorPoolStrategy(min_size=1, initial_size=workers, max_size=workers),
            num_cpus=1,
            num_gpus=int(unit == "GPU"),
        )
        for batch in answers.iter_batches(batch_size=None, prefetch_batches=0):
            for messages in batch["messages"]:
                yield from json.loads(messages)
        start = end


def _configure(context: ray.data.DataContext) -> None:
    context.execution_options.preserve_order = True
    context.enable_progress_bars = False
    context.issue_detectors_config.detectors = []  # They ask the dashboard about slow tasks.
    context.execution_no_progress_timeout_s = -1  # Long scans take long, and readers have limits.
    context.max_consecutive_actor_init_deaths = 3
