import itertools
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from fieldwise.cli.journal import open_journal
from fieldwise.result import Result
from tests.released import TAGGER

KILLED_AT_THE_FOURTH_RESULT = """
import itertools, os, signal, sys
from fieldwise import Result
from fieldwise.cli import program

count, to_json = itertools.count(1), Result.to_json
Result.to_json = lambda *a: os.kill(os.getpid(), signal.SIGKILL) if next(count) > 3 else to_json(*a)
program()
"""


@pytest.fixture(scope="module")
def model():
    return TAGGER


@pytest.fixture
def inbox(run, invoices):
    Path("inbox").mkdir()
    for number, path in enumerate(sorted(invoices.glob("*.pdf"))[:5]):
        shutil.copy(path, f"inbox/{number}.pdf")
    return Path("inbox")


@pytest.fixture
def interrupt(run, monkeypatch):
    """Run `extract`, and press Ctrl-C after three results."""

    def interrupt(*arguments):
        count, to_json = itertools.count(1), Result.to_json

        def interrupted(*arguments):
            if next(count) > 3:
                raise KeyboardInterrupt
            return to_json(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(Result, "to_json", interrupted)
            assert "--resume" in run("extract", *arguments, status=130).err

    return interrupt


def test_a_killed_process_is_resumed_and_the_earlier_output_stands_till_then(run, model, inbox):
    whole = run("extract", model, inbox).out
    Path("out.jsonl").write_text("earlier")
    arguments = "extract", model, inbox, "--output=out.jsonl"
    command = [sys.executable, "-c", KILLED_AT_THE_FOURTH_RESULT, *arguments]
    source = {"PYTHONPATH": str(Path(__file__).parents[2])}
    assert subprocess.call(command, env=os.environ | source) == -signal.SIGKILL
    assert Path("out.jsonl").read_text() == "earlier"
    assert "3 of 5 files are done" in run(*arguments, "--resume").err
    assert Path("out.jsonl").read_text() == whole
    assert sorted(path.name for path in Path().iterdir()) == ["inbox", "out.jsonl"]


def test_a_table_is_resumed_twice_past_a_half_written_line(run, interrupt, model, inbox):
    arguments = model, inbox, inbox / "4.pdf", "--output=out.csv", "--resume"
    assert "starting from the first file" in run("extract", *arguments).err
    whole = Path("out.csv").read_bytes()
    interrupt(*arguments)
    os.truncate("out.csv.partial", Path("out.csv.partial").stat().st_size - 9)
    interrupt(*arguments)
    assert "6 of 6 files are done" in run("extract", *arguments).err
    assert Path("out.csv").read_bytes() == whole


def test_a_full_disk_loses_no_result(run, refusal, model, inbox):
    whole = run("extract", model, inbox).out
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(whole) // 2, limits[1]))
    try:
        message = refusal("extract", model, inbox, "--output=out.jsonl")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "--resume" in message
    assert "Resuming: 0" not in run("extract", model, inbox, "--output=out.jsonl", "--resume").err
    assert Path("out.jsonl").read_text() == whole


def test_changed_inputs_are_read_again_and_earlier_failures_count(run, interrupt, model, inbox):
    (inbox / "0-empty.pdf").touch()
    interrupt(model, inbox, "--output=out.jsonl")
    shutil.copy(inbox / "4.pdf", inbox / "0.pdf")
    (inbox / "3.pdf").rename(inbox / "0-new.pdf")
    ended = run("extract", model, inbox, "--output=out.jsonl", "--resume", status=1)
    assert "1 of 6 files are done" in ended.err
    assert Path("out.jsonl").read_text() == run("extract", model, inbox, status=1).out


def test_another_model_does_not_go_on_from_the_first(run, refusal, interrupt, model, inbox):
    shutil.copytree(model, "model")
    interrupt("model", inbox, "--output=out.jsonl")
    os.utime("model/fieldwise.json", (0, 0))
    assert "another model" in refusal("extract", "model", inbox, "--output=out.jsonl", "--resume")
    assert "3 of 5" in run("extract", model, inbox, "--output=out.jsonl", "--resume").err


def test_marks_of_two_thresholds_are_not_mixed(run, refusal, interrupt, model, inbox):
    whole = run("extract", model, inbox, "--min-confidence=1")
    arguments = "extract", model, inbox, "--output=out.jsonl", "--resume"
    interrupt(*arguments[1:], "--min-confidence=1")
    for other in [], ["--min-confidence=0.5"], ["--min-confidence=1", "--backend=torch"]:
        assert "--min-confidence" in refusal(*arguments, *other)
    assert run(*arguments, "--min-confidence=1").err.endswith(whole.err)
    assert Path("out.jsonl").read_text() == whole.out


def test_a_run_that_an_earlier_version_began_is_refused_and_kept(run, refusal, model, inbox):
    """Its header names no backend, and its lines have no warnings."""
    files, output = sorted(inbox.iterdir()), Path("out.csv")
    with (
        pytest.raises(KeyboardInterrupt),
        open_journal(output, model, files, False, ("auto", None)) as journal,
    ):
        journal.record({"file": str(file), "error": None, "fields": {}} for file in files)
        raise KeyboardInterrupt
    assert "leave out --resume" in refusal("extract", model, inbox, "--output=out.csv", "--resume")
    assert "Starting again" in run("extract", model, inbox, "--output=out.csv").err


def test_what_would_lose_or_mix_results_is_refused(refusal, model, inbox):
    assert "Add --output" in refusal("extract", model, inbox, "--resume")
    with open_journal(Path("out.jsonl"), model, [], resume=False):
        assert "Another run" in refusal("extract", model, inbox, "--output=out.jsonl")
    Path("out.jsonl.partial").write_text("mine")
    assert "not written by fieldwise" in refusal("extract", model, inbox, "--output=out.jsonl")
    assert Path("out.jsonl.partial").read_text() == "mine"


def test_memory_does_not_hold_the_results(tmp_path):
    inputs = [Path(f"{number}.pdf") for number in range(200)]
    lines = ({"error": None, "fields": f"{path}" * 5_000} for path in inputs)
    tracemalloc.start()
    with open_journal(tmp_path / "out", tmp_path, inputs, resume=True) as journal:
        journal.record(lines)
        journal.load()
        written = sum(len(json.dumps(line)) for line in journal.lines())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < written / 10
