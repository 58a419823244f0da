import sys

import pytest

from benchmarks.commands import measure
from fieldwise.errors import FieldwiseError


def test_memory_includes_the_children(tmp_path):
    child = "import time; held = b'x' * 200_000_000; time.sleep(1)"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    assert measure(sys.executable, "-c", parent, folder=tmp_path).gigabytes > 0.2


def test_each_command_starts_with_an_empty_cache(tmp_path):
    code = "import os; os.chdir(os.environ['FIELDWISE_CACHE']); print(os.listdir()); os.mkdir('a')"
    outputs = [measure(sys.executable, "-c", code, folder=tmp_path).output for _ in range(2)]
    assert [output.strip() for output in outputs] == ["[]", "[]"]


def test_a_command_that_fails_gives_no_figure(tmp_path):
    with pytest.raises(FieldwiseError, match="failed"):
        measure(sys.executable, "-c", "raise SystemExit(3)", folder=tmp_path)
