import os

import pytest

from fieldwise.readers import usable_cores
from fieldwise.workers import cores


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("0::/a/b", {"a/b/cpu.max": "max 100000"}, 16),
        ("0::/a/b", {"a/b/cpu.max": "400000 100000", "a/cpu.max": "150000 100000"}, 2),
        ("0::/not/mounted", {"cpu.max": "50000 100000"}, 1),
        ("0::/", {"cpu.max": "6400000 100000"}, 16),
        ("2:cpu,cpuacct:/", {"cpu/cpu.cfs_quota_us": "300", "cpu/cpu.cfs_period_us": "100"}, 3),
        ("2:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, 16),
        (None, {}, 16),
    ],
)
def test_the_tightest_of_affinity_and_quotas_counts(
    tmp_path, monkeypatch, membership, files, expected
):
    for name, text in (files | ({"cgroup": membership} if membership else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    monkeypatch.setattr(cores, "_MEMBERSHIP", tmp_path / "cgroup")
    monkeypatch.setattr(cores, "_GROUPS", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(16)), raising=False)
    monkeypatch.delenv("FIELDWISE_CORES", raising=False)
    assert usable_cores() == expected
    monkeypatch.setenv("FIELDWISE_CORES", "2")
    assert usable_cores() == min(expected, 2)


@pytest.mark.parametrize(("limit", "expected"), [("max", 12), (6 << 30, 6), (1 << 30, 4)])
def test_workers_beyond_four_need_a_gibibyte_each(tmp_path, monkeypatch, limit, expected):
    (tmp_path / "cgroup").write_text("0::/\n")
    (tmp_path / "memory.max").write_text(f"{limit}\n")
    monkeypatch.setattr(cores, "_MEMBERSHIP", tmp_path / "cgroup")
    monkeypatch.setattr(cores, "_GROUPS", tmp_path)
    monkeypatch.setattr(cores, "usable_cores", lambda: 16)
    sizes = {"SC_PHYS_PAGES": 12, "SC_PAGE_SIZE": 1 << 30}
    monkeypatch.setattr(os, "sysconf", sizes.get, raising=False)
    assert cores.default_workers() == expected
