"""A real worker whose model does what a text file tells it to."""

import ctypes
import os
import sys
import time
from pathlib import Path

from fieldwise import Extractor, Result, TextField
from fieldwise.errors import ModelError
from fieldwise.readers import workers
from fieldwise.schema import FieldSpec, Schema
from fieldwise.serve import worker

SCHEMA = Schema((FieldSpec("Total due", "amount"), FieldSpec("model_config", many=True)))


class Scripted:
    """The total's value is the worker's process id, and its text the start of the file."""

    reader = "pdfium"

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
        elif order == "stale":
            raise ModelError(content)
        value = None if order == "ambiguous" else str(os.getpid())
        total = TextField(value, content[:100], 0, len(content), 0.75, "EUR", "amount")
        return Result(file, fields={"Total due": total, "model_config": []})


def load(folder, device, readers):
    if device != "auto":
        raise ModelError(f"There is no device {device}.")
    return Extractor(Scripted(), readers)


if __name__ == "__main__":
    # Its readers never answer, and do not leave when their pipe closes after a request.
    workers._PROGRAM = "import sys, time; sys.stdin.buffer.readline() and time.sleep(120)"
    Extractor.load, worker.SPARE_BYTES = load, 20 << 20
    worker.main(*sys.argv[1:])
