import os

import pytest

from fieldwise.errors import FieldwiseError
from fieldwise.readers import cache
from fieldwise.readers.cache import cache_usage, clear_cache, read_through
from fieldwise.readers.single import read_file, run_here


def is_cached(path):
    """Read through the cache, and then age all entries, since a file system's clock is coarse."""
    misses = []

    def read(source):
        misses.append(source)
        return read_file(source, "pdfium", None, run_here)

    read_through(path, "pdfium", None, read)
    for entry in cache_usage().folder.iterdir():
        os.utime(entry, (earlier := entry.stat().st_mtime - 10, earlier))
    return not misses


def test_the_least_recently_used_entries_make_room(make_pdf, monkeypatch):
    favourite, *others = (make_pdf(f"Invoice {number}") for number in range(10, 20))
    is_cached(favourite)
    monkeypatch.setattr(cache, "MAX_BYTES", 4 * cache_usage().size)
    cache._room.clear()
    for path in others:
        assert not is_cached(path)
        assert is_cached(favourite)
        assert cache_usage().size <= cache_usage().limit
    assert is_cached(others[-1])
    assert not is_cached(others[0])


def test_clearing_takes_old_entries_and_drafts_but_nothing_else(make_pdf, cache_root):
    is_cached(path := make_pdf("Invoice"))
    folder, size = cache_root / "documents", cache_usage().size
    (folder / ("a" * 64)).write_text("older")
    (draft := folder / f".{'b' * 64}.draft").mkdir()
    (draft / "new-1").write_text("cut")
    (folder / "letter.txt").write_text("Not ours")
    assert clear_cache()[1:3] == (3, size + 8)
    assert [each.name for each in folder.iterdir()] == ["letter.txt"]
    assert not is_cached(path)


def test_a_cache_that_cannot_be_opened_gets_one_line(cache_root):
    cache_root.touch()
    with pytest.raises(FieldwiseError, match="FIELDWISE_CACHE"):
        cache_usage()
