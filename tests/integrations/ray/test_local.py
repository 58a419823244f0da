"""The command on a real cluster. One run, in which workers are killed, serves most tests."""

import io
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from reportlab.pdfgen.canvas import Canvas

from fieldwise.cli import main
from tests.released import TAGGER

pytest.importorskip("ray")
pytestmark = pytest.mark.slow

PASSWORD = "swordfish-4711"


def processes_of(notes):
    """By their environment, so that an orphan is found too."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.environ().get("FAULTS") == str(notes):
                found.append(process)
    return found


@contextmanager
def command(folder, *arguments):
    (folder / "notes").mkdir()
    imports = Path(__file__).with_name("faults"), Path(__file__).parents[3]
    environment = os.environ | {
        "FAULTS": str(folder / "notes"),
        "PYTHONPATH": os.pathsep.join(map(str, imports)),
        "FIELDWISE_CORES": "2",
        "SPT_NOENV": "1",  # A worker's title would overwrite its environment.
        "RAY_ADDRESS": "another cluster",
    }
    with subprocess.Popen(
        [sys.executable, "-m", "fieldwise", *map(str, arguments), "--ray"],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def session_of(process):
    (driver,) = psutil.Process(process.pid).children()
    return Path(driver.cwd())


@pytest.fixture(scope="module")
def ran(tmp_path_factory, invoices):
    folder = tmp_path_factory.mktemp("cluster")
    inbox, notes = folder / "in", folder / "notes"
    inbox.mkdir()
    names = "a", "b", "c", "d-always", "e", "f-once", "g", "h", "z-last"
    for name, path in zip(names, sorted(invoices.glob("*.pdf")), strict=False):
        shutil.copy(path, inbox / f"{name}.pdf")
    (inbox / "i-empty.pdf").touch()
    locked = Canvas(str(inbox / "j-locked.pdf"), encrypt=PASSWORD)
    locked.drawString(72, 720, "Total 12.00")
    locked.drawString(72, 2000, "beyond the edge")
    locked.save()
    arguments = ["extract", str(TAGGER), "in", f"--password={PASSWORD}", "--min-confidence=0.9"]
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(io.StringIO()) as plain:
        patch.chdir(folder)
        main(arguments)
    with command(folder, *arguments) as process:
        first = process.stdout.readline()  # The last file waits, so this shows that lines stream.
        assert first, process.stderr.read()
        session, running = session_of(process), processes_of(notes)
        listening = []
        for one in running:
            with suppress(psutil.NoSuchProcess):
                listening += [link.laddr.ip for link in one.net_connections() if not link.raddr]
        written = b"".join(path.read_bytes() for path in session.rglob("*") if path.is_file())
        (notes / "go").touch()
        out, err = process.communicate(timeout=600)
    return SimpleNamespace(
        plain=plain.getvalue().splitlines(),
        lines=(first + out).decode().splitlines(),
        err=err.decode().splitlines(),
        status=process.returncode,
        notes=notes,
        session=session,
        running=running,
        listening=listening,
        written=written,
    )


def test_every_file_comes_once_and_as_without_ray_though_workers_are_killed(ran):
    assert (ran.notes / "once").exists()
    assert len(ran.lines) == 11
    assert ran.lines[:3] + ran.lines[4:] == ran.plain[:3] + ran.plain[4:]
    failed = [line["file"] for line in map(json.loads, ran.lines) if line["error"]]
    assert failed == ["in/d-always.pdf", "in/i-empty.pdf"]


def test_a_file_that_kills_every_worker_is_given_up(ran):
    assert "its worker died 2 times" in json.loads(ran.lines[3])["error"]
    assert len((ran.notes / "always").read_text().splitlines()) == 3
    assert ran.status == 1


def test_standard_error_has_each_warning_once_and_nothing_of_rays(ran):
    lines = list(map(json.loads, ran.lines))
    warnings = [f"warning: {line['file']}: {one}" for line in lines for one in line["warnings"]]
    assert warnings
    assert [line for line in ran.err if line.startswith("warning")] == warnings
    starts = [line[:14] for line in ran.err if not line.startswith("warning: in/")]
    assert starts == ["error: in/d-al", "error: in/i-em", "To review at c"]


def test_the_cluster_keeps_to_loopback(ran):
    assert {ip.removeprefix("::ffff:") for ip in ran.listening} == {"127.0.0.1"}
    assert not (ran.notes / "hosts").exists()


def test_rays_files_never_hold_the_password_or_a_result(ran):
    assert b"Worker" in ran.written
    assert PASSWORD.encode() not in ran.written
    fields = [field for line in ran.lines for field in json.loads(line)["fields"].values()]
    texts = [field["text"] for field in fields if field and len(field["text"]) > 8]
    assert texts
    assert not [text for text in texts if text.encode() in ran.written]


def test_no_process_and_no_folder_is_left(ran):
    assert len(ran.running) > 5
    assert not processes_of(ran.notes)
    assert not ran.session.exists()


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_nothing_is_left_of_a_command_that_is_stopped(tmp_path, stop, status):
    with command(tmp_path, "extract", TAGGER, "last.pdf") as process:
        started = psutil.Process(process.pid)
        while not any(child.children() for child in started.children()):
            assert process.poll() is None
            time.sleep(0.1)
        session = session_of(process)
        process.send_signal(stop)
        assert process.communicate(timeout=600) == (b"", b"")
    assert process.returncode == status
    if stop == signal.SIGKILL:  # The driver is then the one to clear up.
        for _ in range(600):
            if processes_of(tmp_path / "notes"):
                time.sleep(0.1)
    assert not processes_of(tmp_path / "notes")
    assert not session.exists()
