"""A real worker whose model does what a text file tells it to."""

import ctypes
import os
import sys
import time
from pathlib import Path

from fieldwise import Result, TextField
from fieldwise.errors import ModelError
from fieldwise.inference import workers
from fieldwise.schema import FieldSpec, Schema
from fieldwise.workers import pool, process

PROGRAM = "from tests.serve.scripted import serve; serve()"
SCHEMA = Schema((FieldSpec("Total due", "amount"), FieldSpec("model_config", many=True)))


class Scripted:
    """The total's value is the worker's process id, and its text the start of the file."""

    reader, count = "pdfium", 0

    def result_of(self, file, content):
        order, _, rest = content.partition(" ")
        if order == "wait":
            Path(f"{rest}.reached").touch()
            while not Path(rest).exists():
                time.sleep(0.01)
        elif order == "freeze":
            ctypes.PyDLL(None).sleep(120)  # No other thread runs meanwhile.
        elif order == "crash":
            os.kill(os.getpid(), 9)
        elif order == "bug":
            print(content, file=sys.stderr, flush=True)
            raise KeyError(content)
        elif order == "swell":
            self.kept = b"a" * (150 << 20)
        elif order == "exhaust":
            raise MemoryError
        elif order == "count":
            self.count += 1
            content = str(self.count)
        elif order == "stale":
            raise ModelError(content)
        value = None if order == "ambiguous" else str(os.getpid())
        total = TextField(value, content[:100], 0, len(content), 0.75, "EUR", "amount")
        return Result(file, fields={"Total due": total, "model_config": []})


def load(folder, device, backend):
    if (device, backend) != ("auto", "auto"):
        raise ModelError(f"There is no device {device} in {backend}.")
    return Scripted()


def serve():
    # Its readers never answer, and do not leave when their pipe closes after a request.
    pool._PROGRAM = "import sys, time; sys.stdin.buffer.read(1) and time.sleep(120)"
    workers.load_model, workers.SPARE_BYTES = load, 20 << 20
    process.serve()
