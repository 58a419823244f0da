"""The text that a task showed, and where in it each span stands."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from fieldwise.errors import DataError, DocumentError
from fieldwise.inference.plain_text import read_text
from fieldwise.integrations.label_studio.library import Library, is_address
from fieldwise.integrations.label_studio.tasks import Region, Stretch, Task
from fieldwise.integrations.label_studio.warnings import Remarks
from fieldwise.labels.text import quoted

_NO_TEXT = "file", "split", "group", "created_at", "updated_at"


class Marked(NamedTuple):
    """`text[start:end]`, which starts and ends with ink."""

    start: int
    end: int
    label: str


def text_of(task: Task, library: Library) -> str:
    """An export names the tag that showed the text, but not the key of the data that held it."""
    texts = {
        key: value
        for key, value in task.data.items()
        if isinstance(value, str) and key not in _NO_TEXT
    }
    targets = {region.target for region in task.regions}
    if len(targets) > 1:
        raise DataError(
            f"its spans are in several texts ({', '.join(sorted(targets))}). Label one text a task."
        )
    if not texts:
        raise DataError("its data holds no text. Export the tasks with their data.")
    named = [key for key in (*targets, "text") if key in texts]
    text = texts[named[0]] if named else max(texts.values(), key=len)
    if not (is_address(text, (".txt",)) and text.startswith(("/", "http", "s3:", "gs:", "azure"))):
        return text
    try:
        return read_text(path := library.find(text))
    except DocumentError as error:
        raise DataError(f"{path}: {error}") from None


def marks_of(region: Region, text: str, task: str, remarks: Remarks) -> list[Marked]:
    """One for each of its labels."""
    stretch = region.shape
    assert isinstance(stretch, Stretch)
    start, end = _located(stretch, text)
    start += len(text[start:end]) - len(text[start:end].lstrip())
    end = start + len(text[start:end].rstrip())
    if start == end:
        raise DataError(f"the span at {stretch.start} holds no word. Label it again.")
    selected = text[start:end]
    while _joins(text, start):
        start -= 1
    while _joins(text, end):
        end += 1
    if text[start:end] != selected:
        whole = quoted(text[start:end])
        remarks.changed(task, f"{quoted(selected)} cuts a word, and was widened to {whole}.")
    return [Marked(start, end, label) for label in region.labels]


def _located(stretch: Stretch, text: str) -> tuple[int, int]:
    """Offsets count code points. They are read another way only if the quote proves it."""
    if stretch.quote is None:
        if 0 <= stretch.start <= stretch.end <= len(text):
            return stretch.start, stretch.end
        raise DataError(f"the span at {stretch.start} lies outside the text. Label it again.")
    # The editor writes a line break in a selection as a backslash and an n.
    wanted = _ink(stretch.quote)
    for start, end in _readings(stretch, text):
        if 0 <= start <= end <= len(text) and _ink(text[start:end]) == wanted:
            return start, end
    raise DataError(
        f"the span {quoted(stretch.quote)} is not at {stretch.start} in the text, where there is "
        f"{quoted(text[stretch.start : stretch.end])}. Label it again."
    )


def _readings(stretch: Stretch, text: str) -> Iterator[tuple[int, int]]:
    """Early versions counted UTF-16 units, and a text loaded by a browser can lose each CR."""
    yield stretch.start, stretch.end
    for astral, carriage_return in (2, 1), (1, 0), (2, 0):
        widths = (
            astral if one > "\uffff" else carriage_return if one == "\r" else 1 for one in text
        )
        places = {count: at for at, count in enumerate(accumulate(widths, initial=0))}
        yield places.get(stretch.start, -1), places.get(stretch.end, -1)


def _ink(text: str) -> str:
    return re.sub(r"\s|\\n", "", text)


def _joins(text: str, at: int) -> bool:
    """Whether `at` is within a number, or within a word of a script with cases, and so spaces."""
    pair = text[at - 1 : at + 1] if 0 < at < len(text) else ""
    return bool(pair) and (pair.isdecimal() or all(one.lower() != one.upper() for one in pair))
