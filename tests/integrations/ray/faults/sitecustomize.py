"""Python loads this into every process of a test's cluster. `FAULTS` names a folder for notes."""

import os
import signal
import sys
import time
from pathlib import Path

NOTES = Path(os.environ["FAULTS"])
IS_WORKER = any(part.endswith("default_worker.py") for part in sys.orig_argv)


def note(name, text=""):
    with (NOTES / name).open("a") as file:
        print(text, file=file)


def on_open(name):
    if name.endswith("always.pdf") or (name.endswith("once.pdf") and not (NOTES / "once").exists()):
        note(Path(name).stem.rpartition("-")[2])
        os.kill(os.getpid(), signal.SIGKILL)
    for _ in range(2400 if name.endswith("last.pdf") else 0):
        if (NOTES / "go").exists():
            break
        time.sleep(0.05)


def on_host(host):
    if host not in ("127.0.0.1", "::1", "localhost"):
        note("hosts", host)
        raise OSError("Tests reach no other host.")


def audit(event, arguments):
    if event == "open" and IS_WORKER:
        on_open(str(arguments[0]))
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        on_host(arguments[0])
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        on_host(arguments[1][0])


sys.addaudithook(audit)
