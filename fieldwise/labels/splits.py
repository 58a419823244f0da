"""Which documents train, which validate, and which no training stage may see."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from fieldwise.errors import ConfigError, DataError, DocumentError, TooFewDocumentsError
from fieldwise.labels.dataset import Dataset, Row, open_dataset
from fieldwise.readers import content_hash, find_documents

FEWEST_TO_SPLIT = 20  # With fewer, every label is worth more as training data.


@dataclass(frozen=True)
class Splits:
    """`copies` were left out, each as the same as the test document named. hashes: of all."""

    dataset: Dataset
    train: list[Row]
    val: list[Row]
    test: list[Row]
    unlabelled: list[Path]
    copies: dict[Path, str]
    hashes: dict[Path, str]

    @property
    def visible(self) -> list[Path]:
        """Every document whose text a training stage may read."""
        return sorted([row.path for row in self.train + self.val] + self.unlabelled)

    def warnings(self) -> list[str]:
        """What a user should know of rows and documents that are there twice."""
        warnings = [
            f"{row.where} repeats an earlier row for {row.file}, and is left out."
            for row in self.dataset.repeats
        ]
        folder = self.dataset.folder
        for path, original in self.copies.items():
            name = path.relative_to(folder) if path.is_relative_to(folder) else path
            warnings.append(f"{name} is a copy of the test document {original}, and is left out.")
        firsts: dict[str, Row] = {}
        for row in self.train + self.val + self.test:
            if (first := firsts.setdefault(self.hashes[row.path], row)) is not row:
                other = ", with other labels" * (row.labels != first.labels)
                warnings.append(
                    f"{row.where}: {row.file} ({row.split}) is a copy of {first.file} "
                    f"({first.split}){other}, so it counts twice. Delete one of them."
                )
        return warnings

    def digests(self, paths: Iterable[Path]) -> list[str]:
        """Short names for the documents' contents, which say nothing of them."""
        return sorted({digest([self.hashes[path]]) for path in paths})


def split_dataset(
    folder: Path,
    *,
    shots: int | None = None,
    seed: int = 0,
    holdout: Sequence[str] = (),
    unlabelled: Path | None = None,
) -> Splits:
    """Split a data set. `seed` only draws the shots: all else is the same in every run.

    `holdout` names groups, with wildcards. They alone are tested; training sees none of their
    documents, unless `shots` is given, and then it draws from their other documents alone.
    """
    dataset = open_dataset(folder)
    if unlabelled is not None and not unlabelled.is_dir():
        raise DataError(f"{unlabelled} is not a folder. Give the folder of unlabelled PDFs.")
    named = {Path(os.path.realpath(row.path)) for row in dataset.rows}
    found = {
        Path(os.path.realpath(path)): path
        for place in filter(None, [unlabelled, folder])
        for path in find_documents(place)
    }
    loose = [path for resolved, path in found.items() if resolved not in named]
    hashes = {path: _hash_of(path) for path in [*(row.path for row in dataset.rows), *loose]}

    held = _in_groups(dataset.rows, holdout)
    held_files = {row.file for row in held}
    rest = with_splits([row for row in dataset.rows if row.file not in held_files])
    if held and not any(map(is_test, held)):
        held = _marked(held, test=max(len(held) // 4, 1), val=0)
    hidden = [*filter(is_test, rest), *(filter(is_test, held) if shots else held)]
    secret = {hashes[row.path]: row.file for row in hidden}
    # a.json beside a.pdf is the same document in another form.
    stems = {row.path.with_suffix(""): row.file for row in hidden}
    secret |= {hashes[path]: file for path in loose if (file := stems.get(path.with_suffix("")))}
    copies = {
        path: secret[hashes[path]]
        for path in [row.path for row in rest + (held if shots else []) if not is_test(row)] + loose
        if hashes[path] in secret
    }

    def usable(rows: list[Row], split: str) -> list[Row]:
        return [row for row in rows if row.split == split and hashes[row.path] not in secret]

    train, val = usable(rest, "train"), usable(rest, "val")
    loose = [path for path in loose if hashes[path] not in secret]
    if shots is not None:
        pools = [usable(held, "train"), usable(held, "val")] if held else [train, val]
        chosen = _draw([row for pool in pools for row in _shuffled(pool, seed)], shots)
        drawn = {row.file for row in chosen}
        loose += [row.path for row in train + val if row.file not in drawn]
        train, val = chosen, []
    return Splits(dataset, train, val, list(filter(is_test, held or rest)), loose, copies, hashes)


def is_test(row: Row) -> bool:
    return (row.split or "").startswith("test")


def digest(parts: Iterable[object]) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()[:16]


def _hash_of(path: Path) -> str:
    try:
        return content_hash(path)
    except DocumentError:  # Reading it will say why.
        return str(path)


def _in_groups(rows: Sequence[Row], patterns: Sequence[str]) -> list[Row]:
    groups = sorted({row.group for row in rows if row.group})
    wanted: set[str | None] = set()
    for pattern in patterns:
        matches = [group for group in groups if group == pattern or fnmatchcase(group, pattern)]
        if not matches:
            choices = ", ".join(groups[:12]) + ", ..." * (len(groups) > 12)
            fix = f"Choose from {choices}" if groups else "Add a group column to the labels"
            raise ConfigError(f'No group to hold out is named "{pattern}". {fix}.')
        wanted.update(matches)
    return [row for row in rows if row.group in wanted]


def with_splits(rows: list[Row]) -> list[Row]:
    """As labelled, or else with the split that training draws."""
    if any(row.split for row in rows):
        return rows
    tenth = len(rows) // 10 if len(rows) >= FEWEST_TO_SPLIT else 0
    return _marked(rows, test=tenth, val=tenth)


def _marked(rows: list[Row], test: int, val: int) -> list[Row]:
    names = ["test"] * test + ["val"] * val + ["train"] * (len(rows) - test - val)
    return [replace(row, split=name) for row, name in zip(_shuffled(rows, -1), names, strict=True)]


def _shuffled(rows: list[Row], seed: int) -> list[Row]:
    """An order that the sheet's own order, and rows added later, leave as it is."""
    return sorted(rows, key=lambda row: digest([seed, row.file]))


def _draw(pool: list[Row], shots: int) -> list[Row]:
    if shots < 1:
        raise ConfigError(f"shots is {shots}. Choose from 1 to {len(pool)}, or leave it out.")
    if shots > len(pool):
        raise TooFewDocumentsError(
            f"shots is {shots}, but only {len(pool)} labelled documents are outside the test "
            f"splits. {f'Choose from 1 to {len(pool)}' if pool else 'Mark some rows as train'}."
        )
    return pool[:shots]
