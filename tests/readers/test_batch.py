import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle

import pytest

from fieldwise.errors import DocumentError
from fieldwise.readers import cache, limits, read_document, read_documents, workers

FAULTS = """
import os, sys, time
sys.path[:] = sys.argv[1:]
from fieldwise.readers import workers
read_file = workers.read_file
def faulty(path, *options):
    print("noise", flush=True)
    if path.stem == "crash":
        os._exit(139)
    if path.stem == "hang":
        time.sleep(60)
    return read_file(path, *options)
workers.read_file = faulty
workers.serve()
"""


@pytest.fixture
def paths(make_pdf):
    return [make_pdf(f"Invoice {number}") for number in range(5)]


@pytest.fixture
def started(monkeypatch):
    """Every process that the test starts."""
    processes = []

    class Recorded(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            processes.append(self)

    monkeypatch.setattr(subprocess, "Popen", Recorded)
    return processes


@pytest.mark.parametrize("worker_count", [0, 2])
def test_results_keep_their_order_and_errors_their_place(paths, cache_root, worker_count):
    expected = [read_document(path) for path in paths]
    paths.insert(2, paths[0].with_name("missing.pdf"))
    results = list(read_documents(paths, workers=worker_count))
    assert "does not exist" in str(results.pop(2))
    assert results == expected
    assert not cache_root.exists()


def test_two_files_start_no_process(paths, started):
    assert len(list(read_documents(paths[:2]))) == 2
    assert not started


def test_an_abandoned_stream_has_read_little_and_leaves_no_process(paths, started):
    taken = count()
    stream = read_documents((path for path, _ in zip(cycle(paths), taken, strict=False)), workers=2)
    next(stream)
    del stream
    assert next(taken) < 20
    assert started
    assert all(process.returncode is not None for process in started)


def test_an_interrupt_ends_a_busy_worker(paths, started, monkeypatch):
    monkeypatch.setattr(workers, "_PROGRAM", FAULTS)
    stream = read_documents([paths[0], *[paths[0].with_stem("hang")] * 3], workers=2)
    next(stream)
    with pytest.raises(KeyboardInterrupt):
        stream.throw(KeyboardInterrupt)
    assert all(process.returncode is not None for process in started)


@pytest.mark.parametrize(("fault", "message"), [("crash", "crashed"), ("hang", "seconds")])
def test_a_faulty_worker_costs_one_file(paths, monkeypatch, fault, message):
    monkeypatch.setattr(workers, "_PROGRAM", FAULTS)
    monkeypatch.setattr(limits, "MAX_SECONDS", 2.0)
    results = list(read_documents([paths[0], paths[0].with_stem(fault), paths[1]], workers=1))
    assert message in str(results.pop(1))
    assert results == [read_document(path) for path in paths[:2]]


def test_a_script_with_no_main_guard_runs_once_and_exits_in_mid_stream(paths, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys\n"
        "from fieldwise.readers import read_documents, workers\n"
        f"workers._PROGRAM = {FAULTS!r}\n"
        "stream = read_documents(sys.argv[1:])\n"
        "print(next(stream).boxes[0].text)\n"
    )
    paths.insert(1, paths[0].with_stem("hang"))
    # A worker that outlived the script would keep standard error open.
    run = subprocess.run([sys.executable, script, *paths], capture_output=True, timeout=30)
    assert (run.stdout.splitlines(), run.stderr, run.returncode) == ([b"Invoice 0"], b"", 0)


def test_the_scan_warning_comes_from_a_worker_and_from_the_cache(paths, make_pdf, scan, caplog):
    mixed = make_pdf("Text", scan)
    for _ in range(2):
        caplog.clear()
        list(read_documents([*paths, mixed], cache=True))
        (message,) = caplog.messages
        assert message.startswith(f"{mixed}: page 2 ")


def test_cached_input_starts_no_process_even_under_new_names(paths, started):
    expected = list(read_documents(paths, cache=True, workers=0))
    renamed = [path.rename(path.with_stem(f"new {path.stem}")) for path in paths]
    assert list(read_documents(renamed, cache=True)) == expected
    assert not started


def test_the_cache_notices_a_new_file_reader_or_version(paths, cache_root, monkeypatch):
    def entries_after(**options):
        list(read_documents(paths[:1], cache=True, **options))
        return len(list((cache_root / "documents").iterdir()))

    assert entries_after() == entries_after() == 1
    paths[0].write_bytes(paths[1].read_bytes())
    assert entries_after() == 2
    assert entries_after(reader="pdfplumber") == 3
    monkeypatch.setattr(cache, "_reader_version", lambda reader: "next")
    assert entries_after() == 4


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda old: old[:90], lambda old: old.replace(b"Invoice", b"Invoicf")]
)
def test_a_damaged_entry_is_rebuilt(paths, cache_root, damage):
    expected = list(read_documents(paths[:1], cache=True))
    (entry,) = (cache_root / "documents").iterdir()
    whole = entry.read_bytes()
    entry.write_bytes(damage(whole))
    assert list(read_documents(paths[:1], cache=True)) == expected
    assert entry.read_bytes() == whole


def test_the_cache_does_not_open_an_encrypted_file(make_pdf):
    locked = [make_pdf("Secret", encrypt="sesame")]
    assert next(read_documents(locked, cache=True, password="sesame")).boxes
    assert isinstance(next(read_documents(locked, cache=True)), DocumentError)


def test_an_unwritable_cache_costs_only_time(paths, monkeypatch):
    monkeypatch.setenv("FIELDWISE_CACHE", os.devnull)
    assert list(read_documents(paths[:1], cache=True)) == [read_document(paths[0])]


def test_runs_at_once_share_the_cache(paths, cache_root):
    with ThreadPoolExecutor(4) as threads:
        runs = threads.map(lambda _: list(read_documents(paths, cache=True, workers=0)), range(4))
    assert list(runs) == [[read_document(path) for path in paths]] * 4
    assert len(list((cache_root / "documents").iterdir())) == len(paths)
