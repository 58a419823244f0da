"""The life of a worker process: it loads the model, and then extracts one file at a time."""

import gc
import json
import logging
import os
import signal
import sys
import threading
from contextlib import suppress
from logging.handlers import BufferingHandler
from pathlib import Path
from queue import SimpleQueue
from typing import BinaryIO

from fieldwise.errors import FieldwiseError
from fieldwise.progress import log
from fieldwise.readers import MemoryFile, ReaderPool
from fieldwise.serve.faults import describe
from fieldwise.serve.messages import Answer, Upload, head_line
from fieldwise.workers.children import cause_of, private_output

# Proxies refuse a response whose headers are long.
_MOST_WARNINGS, _LONGEST_WARNING = 4, 400
SPARE_BYTES = 10**9  # beyond twice the memory that a worker starts with


def main(folder: str, device: str) -> None:
    # A supervisor signals every process at once. The server decides when this one is done, and the
    # readers inherit that.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, signal.SIG_IGN)
    gc.set_threshold(100_000)
    readers = ReaderPool(1)
    requests: SimpleQueue[tuple[Upload, int]] = SimpleQueue()
    with private_output() as replies:
        threading.Thread(target=_listen, args=(requests, readers), daemon=True).start()
        try:
            worker = _Worker(folder, device, readers)
        except Exception as error:  # It has met no document yet, so the message is safe to show.
            cause = cause_of(error, 500)
            fault = f"{folder} does not load ({cause}). Check it with `fieldwise extract`."
            _send(
                Answer(503, fault=str(error) if isinstance(error, FieldwiseError) else fault),
                replies,
            )
            return
        gc.freeze()
        _send(Answer(200), replies)
        while True:
            _send(worker.answer(*requests.get()), replies)


class _Worker:
    def __init__(self, folder: str, device: str, readers: ReaderPool) -> None:
        readers.warm()
        from fieldwise.inference.extractor import Extractor

        self._extractor, self._readers = Extractor.load(folder, device, readers), readers
        self._most_bytes = 2 * _resident_bytes() + SPARE_BYTES
        self._warnings = BufferingHandler(sys.maxsize)  # They go into their file's answer.
        self._warnings.setLevel(logging.WARNING)
        log.addHandler(self._warnings)

    def answer(self, upload: Upload, readers: int) -> Answer:
        try:
            self._readers.resize(readers)
            (result,) = self._extractor.extract_many([upload.file], upload.password)
            answer = Answer.of(422 if result.error else 200, result, upload.min_confidence)
        except MemoryError:
            error = "The file does not fit in memory. Split it."
            return Answer.failure(422, upload, error)._replace(is_last=True)
        except FieldwiseError:  # The model's files have changed. The next worker will say how.
            error = "The model has to be loaded again. Try again shortly."
            return Answer.failure(503, upload, error)._replace(is_last=True)
        except Exception as bug:
            error = "The server failed on this file. Its log says where."
            return Answer.failure(500, upload, error)._replace(fault=describe(bug), is_last=True)
        warnings = [
            _for_header(warning.getMessage().removeprefix(f"{upload.file}: "))
            for warning in self._warnings.buffer[:_MOST_WARNINGS]
        ]
        self._warnings.flush()
        # ONNX Runtime keeps what its largest input took, and only a new process gives that back.
        return answer._replace(warnings=warnings, is_last=_resident_bytes() > self._most_bytes)


def _resident_bytes() -> int:
    """0 on any system but Linux."""
    with suppress(OSError):
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return 0


def _for_header(text: str) -> str:
    return text.encode("unicode_escape")[:_LONGEST_WARNING].strip().decode()


def _listen(requests: SimpleQueue[tuple[Upload, int]], readers: ReaderPool) -> None:
    """All work ends when the pipe closes: the server has given up on a file, stopped or died."""
    # Not sys.stdin, whose lock the interpreter would wait for when it ends.
    with suppress(ValueError), os.fdopen(os.dup(0), "rb") as pipe:
        for line in pipe:
            size, name, password, min_confidence, count = json.loads(line)
            requests.put(
                (Upload(MemoryFile(name, pipe.read(size)), password, min_confidence), count)
            )
    readers.close()
    os._exit(0)


def _send(answer: Answer, replies: BinaryIO) -> None:
    status, _, *rest = answer
    replies.writelines([head_line(answer.body, status, *rest), answer.body])
    replies.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
