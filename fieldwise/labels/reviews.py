"""The files that a review page saves. In a data folder they lie over the label file."""

from pathlib import Path

from fieldwise.errors import DataError
from fieldwise.labels.records import Record, read_json_records


def is_review(path: Path) -> bool:
    """A browser may add to the name, as in `reviewed-2020-03-02-101500 (1).jsonl`."""
    return path.name.lower().startswith("reviewed") and path.suffix.lower() == ".jsonl"


def read_reviews(folder: Path) -> list[Record]:
    """The entries that stand, oldest first.

    Each save holds the whole of its review, so only the last counts: it lacks what was undone.
    """
    files = sorted(filter(is_review, folder.iterdir()))
    records = [record for path in files for record in _records(path)]
    records.sort(key=lambda record: record.saved)
    last = {record.review: record.saved for record in records}
    return [record for record in records if record.saved == last[record.review]]


def _records(path: Path) -> list[Record]:
    if not (records := list(read_json_records(path))):
        raise DataError(f"{path.name} is empty. Save it again from the review page, or delete it.")
    for record in records:
        # `extract` writes lines of the same form, and nobody has checked those.
        if not (record.review and record.saved):
            raise DataError(
                f'{record.where}: there is no "review" and "saved", so a review page did not '
                "write this line. Move the file out of the folder, or give it another name."
            )
    return records
