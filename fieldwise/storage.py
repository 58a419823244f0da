"""Where caches live, and writes that are whole or not at all."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

ORIGIN = "origin.json"  # marks every folder that training writes


def cache_folder(name: str) -> Path:
    """The cache for one kind of thing. Only its owner may enter: it holds documents' text."""
    root = Path(os.environ.get("FIELDWISE_CACHE") or platformdirs.user_cache_dir("fieldwise"))
    (root / name).mkdir(mode=0o700, parents=True, exist_ok=True)
    return root / name


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Give a path to write a file or a folder at, which takes `target`'s place once it is whole."""
    target = target.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{uuid.uuid4().hex[:8]}.draft")
    try:
        yield draft
        if draft.is_dir() and target.is_dir():
            _swap_folders(draft, target)
        else:
            draft.replace(target)
    finally:
        if draft.is_dir():
            shutil.rmtree(draft)
        draft.unlink(missing_ok=True)


def _swap_folders(draft: Path, target: Path) -> None:
    # A rename cannot replace a folder that holds files, so the earlier one steps aside first.
    earlier = draft.with_suffix(".earlier")
    target.rename(earlier)
    try:
        draft.rename(target)
    except BaseException:
        earlier.rename(target)
        raise
    shutil.rmtree(earlier)
