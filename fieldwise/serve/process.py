"""A worker process, as the server sees it."""

import asyncio
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Self

from fieldwise.errors import ModelError
from fieldwise.serve.messages import Answer, Upload, head_line
from fieldwise.serve.settings import TOKEN_VARIABLE
from fieldwise.workers.children import import_path

MODULE = "fieldwise.serve.worker"
SECONDS_TO_LEAVE = 1.0


class EndedError(Exception):
    """The process died before it had answered."""


class Process:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        self._process, self._requests, self._replies = process, process.stdin, process.stdout

    @classmethod
    async def start(cls, model: Path, device: str, threads: int) -> Self:
        # glibc would keep a heap for each of a file's threads, and each grows to its own peak.
        environment = {"OMP_NUM_THREADS": str(threads), "MALLOC_ARENA_MAX": "1", **os.environ}
        environment["PYTHONPATH"] = import_path()
        environment.pop(TOKEN_VARIABLE, None)
        return cls(
            await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", MODULE, model, device),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                env=environment,
                # Out of reach of Ctrl-C, which is for the server to handle.
                process_group=0 if os.name == "posix" else None,
            )
        )

    async def loaded(self) -> None:
        """Wait for the model. Raises `ModelError` if it does not load."""
        try:
            if fault := (await self._answer()).fault:
                raise ModelError(fault)
        except EndedError:
            raise ModelError(
                f"A worker ended while it loaded the model (exit status {await self.stop()}). "
                "If memory is short, lower --workers."
            ) from None

    @property
    def has_ended(self) -> bool:
        return self._process.returncode is not None

    async def ask(self, upload: Upload, readers: int) -> Answer:
        """readers: the processes among which the file's pages may be shared."""
        options = upload.password, upload.min_confidence
        self._requests.write(head_line(upload.file.content, upload.file.name, *options, readers))
        self._requests.write(upload.file.content)
        return await self._answer()

    async def stop(self) -> int:
        """End it, whatever it is doing, and give its exit status.

        It is asked first, so that it can wait for its readers. They also leave if it is killed, but
        a container may have no process that would then collect them.
        """
        self._requests.close()
        try:
            async with asyncio.timeout(SECONDS_TO_LEAVE):
                return await self._process.wait()
        except TimeoutError:
            with suppress(ProcessLookupError):
                self._process.kill()
            return await self._process.wait()

    async def _answer(self) -> Answer:
        try:
            size, status, *rest = json.loads(await self._replies.readuntil())
            return Answer(status, await self._replies.readexactly(size), *rest)
        except asyncio.IncompleteReadError:
            raise EndedError from None
