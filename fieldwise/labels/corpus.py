"""The unlabelled view of a data set, for the fine-tuning stages."""

from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import TypeVar

from fieldwise.document import Document
from fieldwise.labels.examples import readable_among
from fieldwise.labels.splits import Splits
from fieldwise.readers import ReaderName

Item = TypeVar("Item")


def corpus_of(
    splits: Splits,
    part: str,
    reader: ReaderName,
    items_of: Callable[[Document], Iterable[Item]],
    password: str | None = None,
) -> list[Item]:
    """The distinct items of a part's documents, in reading order.

    A tenth of the visible documents is "val", the rest is "train"; "test" is the test rows.
    """
    visible = sorted(splits.visible, key=splits.hashes.__getitem__)
    visible = list({splits.hashes[path]: path for path in visible}.values())
    held = -(-len(visible) // 10) if len(visible) > 1 else 0
    paths: list[Path] = {
        "val": visible[:held],
        "train": visible[held:],
        "test": [row.path for row in splits.test],
    }[part]
    documents = readable_among(paths, reader, password)
    return list(dict.fromkeys(chain.from_iterable(map(items_of, documents))))
