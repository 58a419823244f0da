import os
import random
import signal
import subprocess
import sys
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from itertools import count, cycle

import pytest

from fieldwise.errors import DocumentError
from fieldwise.readers import (
    MemoryFile,
    ReaderPool,
    cache,
    limits,
    read_document,
    read_documents,
)
from fieldwise.workers import pool as workers

FAULTS = """
import os, sys, time
from fieldwise.readers import pool
from fieldwise.workers.process import serve
perform = pool.perform
def faulty(step):
    print("noise", flush=True)
    print("noise", file=sys.stderr, flush=True)
    fault = os.path.basename(step.path).removesuffix(".pdf")
    if fault == "crash" or (fault == "late" and step.start):
        os.abort()
    if fault == "hang":
        time.sleep(60)
    if fault == "bug":
        raise KeyError("oops")
    return perform(step)
pool.perform = faulty
serve()
"""


@pytest.fixture
def paths(make_pdf):
    return [make_pdf(f"Invoice {number}") for number in range(5)]


@pytest.fixture
def faulty(make_pdf, monkeypatch):
    """A good PDF, under a name that makes its worker fail."""
    monkeypatch.setattr(workers, "_PROGRAM", FAULTS)

    def make(fault):
        path = make_pdf(*["Text"] * 60)
        return path.rename(path.with_stem(fault))

    return make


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


def test_reading_starts_before_the_first_result_is_asked_for(paths):
    taken = []
    stream = read_documents((taken.append(path) or path for path in paths), workers=2)
    assert taken == paths
    stream.close()
    assert list(stream) == []


def test_a_pool_keeps_one_worker_warm_until_it_is_closed(paths, started):
    with ReaderPool(2) as pool:
        pool.warm()
        assert len(started) == 1
        assert [pool.read(path) for path in paths] == [read_document(path) for path in paths]
        assert len(list(pool.read_many(paths[:1]))) == 1
        assert [process.poll() for process in started] == [None]
    assert started[0].returncode is not None


def test_threads_share_a_pool_without_passing_its_size(paths, started):
    pool = ReaderPool(2)
    with ThreadPoolExecutor(5) as threads:
        assert list(threads.map(pool.read, paths * 4)) == list(map(read_document, paths)) * 4
    del pool
    assert len(started) <= 2
    assert all(process.returncode is not None for process in started)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_program_leaves_its_parents_worker_alone(paths):
    program = (
        "import os, sys\n"
        "from fieldwise.readers import ReaderPool\n"
        "pool = ReaderPool(1)\n"
        "pool.read(sys.argv[1])\n"
        "(worker,) = pool.workers._idle\n"
        "if child := os.fork():\n"
        "    os.waitpid(child, 0)\n"
        "print(pool.read(sys.argv[1]).boxes[0].text, pool.workers._idle == [worker])\n"
    )
    run = subprocess.run([sys.executable, "-c", program, paths[0]], capture_output=True, timeout=60)
    assert run.stdout.splitlines() == [b"Invoice 0 False", b"Invoice 0 True"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_forked_in_mid_stream_neither_hangs_nor_harms_its_parent(paths):
    program = (
        "import os, signal, sys, time\n"
        "from fieldwise.errors import FieldwiseError\n"
        "from fieldwise.readers import ReaderPool\n"
        "pool = ReaderPool(1)\n"
        "stream = pool.read_many(sys.argv[1:])\n"
        "while not pool.workers._busy:\n"
        "    time.sleep(0.001)\n"
        "if child := os.fork():\n"
        "    print(os.waitpid(child, 0)[1], [one.boxes[0].text[-1] for one in stream])\n"
        "    sys.exit()\n"
        "signal.alarm(30)\n"
        "print(pool.read(sys.argv[2]).boxes[0].text)\n"
        "try:\n"
        "    next(stream)\n"
        "except FieldwiseError as error:\n"
        "    print('before a fork' in str(error))\n"
    )
    run = subprocess.run([sys.executable, "-c", program, *paths], capture_output=True, timeout=60)
    assert run.stdout.decode().splitlines() == ["Invoice 1", "True", f"0 {list('01234')}"]


def test_bytes_read_as_their_file_does(make_pdf, reader):
    long, locked = make_pdf(*[f"Page {n}" for n in range(20)]), make_pdf("Secret", encrypt="sesame")
    contents = long.read_bytes(), locked.read_bytes(), b"", b"Hello", long.read_bytes()[:200]
    files = [MemoryFile("no/such\0name", content) for content in contents]
    whole, secret, *errors = read_documents(files, reader=reader, password="sesame", workers=1)
    assert whole == read_document(long, reader=reader) == read_document(files[0], reader=reader)
    assert secret.boxes[0].text == "Secret"
    for error, cause in zip(errors, ["is empty", "is not a PDF", "is damaged"], strict=True):
        assert cause in str(error)


def test_a_pool_that_shrinks_ends_its_spare_workers(make_pdf, started, monkeypatch):
    path, ask, both = (
        make_pdf(*["Text"] * 48),
        workers.Worker.call,
        threading.Barrier(2, timeout=60),
    )

    def together(worker, function, seconds, step):
        if step.start:  # Or one quick worker could take both of the later steps.
            both.wait()
        return ask(worker, function, seconds, step)

    with ReaderPool(2) as pool:
        with monkeypatch.context() as patch:
            patch.setattr(workers.Worker, "call", together)
            document = pool.read(path)
        pool.resize(1)
        assert pool.read(path) == document
        assert sorted(process.poll() is None for process in started) == [False, True]


def test_a_long_file_is_shared_among_the_workers(make_pdf, started, reader):
    texts = [f"Page {number}" for number in range(70)]
    with ReaderPool(2) as pool:
        document = pool.read(make_pdf(*texts), reader=reader)
    assert [page.boxes[0].text for page in document.pages] == texts
    assert len(started) == 2


def test_an_abandoned_stream_has_read_little_and_leaves_no_process(paths, started):
    taken = count()
    stream = read_documents((path for path, _ in zip(cycle(paths), taken, strict=False)), workers=2)
    next(stream)
    del stream
    assert next(taken) < 20
    assert started
    assert all(process.returncode is not None for process in started)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("many", [False, True])
def test_an_interrupt_ends_a_busy_worker(started, faulty, many):
    pool, path = ReaderPool(2), faulty("hang")
    threading.Timer(0.3, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        list(pool.read_many([path] * 3)) if many else pool.read(path)
    assert started
    assert all(process.returncode is not None for process in started)


@pytest.mark.parametrize(
    ("fault", "message"),
    [("crash", "crashed"), ("late", "crashed"), ("hang", "seconds"), ("bug", "KeyError")],
)
def test_a_faulty_worker_costs_one_file(paths, faulty, monkeypatch, capfd, fault, message):
    if fault == "hang":
        monkeypatch.setattr(limits, "MAX_STEP_SECONDS", 2.0)
    failure, document = read_documents([faulty(fault), paths[0]], workers=1)
    assert message in str(failure)
    assert document == read_document(paths[0])
    assert capfd.readouterr() == ("", "")


def test_a_crash_on_a_single_file_is_an_error_and_the_pool_goes_on(paths, faulty):
    with ReaderPool(1) as pool:
        with pytest.raises(DocumentError, match="crashed"):
            pool.read(faulty("crash"))
        assert pool.read(paths[0]).boxes


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")
def test_a_small_file_that_unpacks_past_the_memory_limit_costs_only_itself(
    paths, raw_pdf, monkeypatch
):
    lower = "from fieldwise.readers import limits; limits.MAX_WORKER_MEMORY = 200 << 20; from"
    monkeypatch.setattr(workers, "_PROGRAM", workers._PROGRAM.replace("from", lower))
    packed = zlib.compress(zlib.compress(b" " * (150 << 20), 1)).hex()
    filters = "/Filter[/ASCIIHexDecode/FlateDecode/FlateDecode]"
    bomb = raw_pdf(f"<</Length {len(packed)}{filters}>>\nstream\n{packed}\nendstream")
    failure, document = read_documents([bomb, paths[0]], workers=1)
    assert "memory" in str(failure)
    assert document.boxes


def test_damaged_copies_give_one_outcome_each_and_no_noise(make_pdf, tmp_path, capfd):
    def form(canvas):
        canvas.drawString(50, 705, "Name")
        canvas.bookmarkPage("a")
        canvas.addOutlineEntry("Form", "a")
        canvas.acroForm.textfield(name="a", value="Acme Ltd", x=100, y=700)

    rng, copies = random.Random(0), []
    originals = [make_pdf("Invoice 17", form, pageCompression=n).read_bytes() for n in (0, 1)]
    for number in range(200):
        content = bytearray(rng.choice(originals))
        if number % 4 == 0:
            del content[rng.randrange(1, len(content)) :]
        for _ in range(rng.randint(1, 8)):
            content[rng.randrange(len(content))] ^= 1 << rng.randrange(8)
        copies.append(tmp_path / f"copy {number}.pdf")
        copies[-1].write_bytes(content)
    outcomes = list(read_documents(copies, workers=2))
    errors = [str(outcome) for outcome in outcomes if isinstance(outcome, DocumentError)]
    assert len(outcomes) == 200
    assert 20 < len(errors) < 180
    assert not [error for error in errors if "\n" in error or "reader failed" in error]
    assert capfd.readouterr() == ("", "")


def test_a_script_with_no_main_guard_runs_once_and_exits_in_mid_stream(paths, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys\n"
        "from fieldwise.readers import read_documents\n"
        "from fieldwise.workers import pool as workers\n"
        f"workers._PROGRAM = {FAULTS!r}\n"
        "stream = read_documents(sys.argv[1:])\n"
        "print(next(stream).boxes[0].text)\n"
    )
    paths[1] = paths[1].rename(paths[1].with_stem("hang"))
    # A worker that outlived the script would keep standard error open.
    command, here = [sys.executable, script, *paths], {"PYTHONPATH": os.pathsep.join(sys.path)}
    run = subprocess.run(command, capture_output=True, timeout=30, env=os.environ | here)
    assert (run.stdout.splitlines(), run.stderr, run.returncode) == ([b"Invoice 0"], b"", 0)


def test_the_crop_warning_comes_from_a_worker_and_from_the_cache(make_pdf, caplog):
    path = make_pdf("Text", lambda canvas: canvas.drawString(50, 900, "beyond"))
    for _ in range(2):
        caplog.clear()
        list(read_documents([path], cache=True))
        (message,) = caplog.messages
        assert message.startswith(f"{path}: ") and "page 2" in message


def test_cached_input_starts_no_process_even_under_new_names(paths, started):
    expected = list(read_documents(paths, cache=True, workers=0))
    renamed = [path.rename(path.with_stem(f"new {path.stem}")) for path in paths]
    assert list(read_documents(renamed, cache=True)) == expected
    assert not started


def test_the_cache_notices_a_new_file_reader_or_version(paths, cache_root, monkeypatch):
    def entries_after(**options):
        list(read_documents(paths[:1], cache=True, workers=0, **options))
        return len(list((cache_root / "documents").iterdir()))

    assert entries_after() == entries_after() == 1
    paths[0].write_bytes(paths[1].read_bytes())
    assert entries_after() == 2
    assert entries_after(reader="pdfplumber") == 3
    monkeypatch.setattr(cache, "_version", cache._version.__wrapped__)
    installed = metadata.version
    monkeypatch.setattr(
        metadata, "version", lambda name: "next" if name == "rapidocr" else installed(name)
    )
    assert entries_after() == 4


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda old: old[:90], lambda old: old.replace(b"Invoice", b"Invoicf")]
)
def test_a_damaged_entry_is_rebuilt(paths, cache_root, damage):
    expected = list(read_documents(paths[:1], cache=True, workers=0))
    (entry,) = (cache_root / "documents").iterdir()
    whole = entry.read_bytes()
    entry.write_bytes(damage(whole))
    assert list(read_documents(paths[:1], cache=True, workers=0)) == expected
    assert entry.read_bytes() == whole


def test_the_cache_does_not_open_an_encrypted_file(make_pdf):
    locked = [make_pdf("Secret", encrypt="sesame")]
    assert next(read_documents(locked, cache=True, password="sesame")).boxes
    assert isinstance(next(read_documents(locked, cache=True)), DocumentError)


def test_an_unwritable_cache_costs_only_time(paths, monkeypatch):
    monkeypatch.setenv("FIELDWISE_CACHE", os.devnull)
    assert list(read_documents(paths[:1], cache=True, workers=0)) == [read_document(paths[0])]


def test_runs_at_once_share_the_cache(paths, cache_root):
    with ThreadPoolExecutor(4) as threads:
        runs = threads.map(lambda _: list(read_documents(paths, cache=True, workers=0)), range(4))
    assert list(runs) == [[read_document(path) for path in paths]] * 4
    assert len(list((cache_root / "documents").iterdir())) == len(paths)
