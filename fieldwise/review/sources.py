"""Which documents a review is drawn from, and the labels that they already have."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from fieldwise.errors import DataError, FieldwiseError
from fieldwise.inference.plain_text import is_text
from fieldwise.labels.dataset import Dataset, Row, open_dataset
from fieldwise.readers.files import documents_at
from fieldwise.storage import LABEL_FILES, SCHEMA_FILES

UNLABELLED = "unlabelled"  # As a split: the documents that have no row.


@dataclass(frozen=True, slots=True)
class Source:
    """`name` is what the page shows and saves: the path within the data folder."""

    path: Path
    name: str
    row: Row | None


def find_sources(paths: Sequence[Path], splits: Sequence[str]) -> tuple[Dataset, list[Source]]:
    """The data set that the paths belong to, which may be empty, and each document once."""
    for path in paths:
        if is_text(path) and not path.is_dir():
            raise FieldwiseError(
                f"{path} is plain text, which has no pages to show. Give PDFs, images or JSON "
                "documents."
            )
    if not any(path.exists() for path in paths):
        raise FieldwiseError(f"{paths[0]} does not exist. Check the path.")
    files = {_real(file): file for path in paths for file in documents_at(path)}
    common = Path(os.path.commonpath([_real(_folder_of(path)) for path in paths]))
    dataset = _dataset_of(paths) or Dataset(common, (), ())
    rows = {_real(row.path): row for row in dataset.rows}
    if dataset.folder in paths:  # A row may name a file that a search leaves out.
        files = {resolved: row.path for resolved, row in rows.items()} | files

    def name_of(file: Path) -> str:
        # The file itself may be a link to somewhere else.
        file = _real(file.parent) / file.name
        roots = dataset.folder.resolve(), common, file.parent
        return file.relative_to(next(filter(file.is_relative_to, roots))).as_posix()

    sources = [
        Source(file, row.file if (row := rows.get(resolved)) else name_of(file), row)
        for resolved, file in files.items()
    ]
    return dataset, _in_splits(sources, splits) if splits else sources


def _folder_of(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def _dataset_of(paths: Sequence[Path]) -> Dataset | None:
    # Saved reviews alone do not make a file's folder a data set: it may be where downloads go.
    folders = {
        folder.resolve(): folder
        for folder in filter(Path.is_dir, dict.fromkeys(map(_folder_of, paths)))
        if folder in paths
        or any(entry.name.lower() in LABEL_FILES + SCHEMA_FILES for entry in folder.iterdir())
    }
    opened = (open_dataset(folder, unfinished=True) for folder in folders.values())
    datasets = [dataset for dataset in opened if dataset.field_names or dataset.tables]
    if len(datasets) > 1:
        raise DataError(
            f"{datasets[0].folder} and {datasets[1].folder} are two data sets, and a review is "
            "saved into one. Review them one at a time."
        )
    return datasets[0] if datasets else None


def _in_splits(sources: list[Source], wanted: Sequence[str]) -> list[Source]:
    splits = [source.row.split if source.row else UNLABELLED for source in sources]
    present = sorted(set(filter(None, splits)))
    if unknown := [name for name in wanted if name not in present]:
        fix = f"Choose from {', '.join(present)}" if present else "The labels have no split column"
        raise DataError(f'No document is in the split "{unknown[0]}". {fix}.')
    return [source for source, split in zip(sources, splits, strict=True) if split in wanted]


def _real(path: Path) -> Path:
    """Unlike `Path.resolve`, this does not raise on a loop of links."""
    return Path(os.path.realpath(path))
