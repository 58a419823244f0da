"""Boxes, and spans in a document's text, as the values of that document."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from fieldwise.document import Document
from fieldwise.errors import DataError, DocumentError
from fieldwise.integrations.label_studio.boxes import DIGITS, is_part, label_under
from fieldwise.integrations.label_studio.library import (
    PICTURES,
    Library,
    is_address,
    name_in,
    numbered,
)
from fieldwise.integrations.label_studio.spans import marks_of, text_of
from fieldwise.integrations.label_studio.tasks import Json, Rectangle, Region, Stretch, Task
from fieldwise.integrations.label_studio.warnings import Remarks
from fieldwise.labels.examples import read_all
from fieldwise.labels.records import Label
from fieldwise.labels.text import quoted
from fieldwise.readers import content_hash
from fieldwise.values import comparable


@dataclass
class Labelled:
    """One document. doubtful: fields that lost a label. unseen: pages that no task showed."""

    labels: dict[str, list[Label]] = field(default_factory=dict)
    doubtful: set[str] = field(default_factory=set)
    unseen: set[int] = field(default_factory=set)
    data: Json = field(default_factory=dict)


@dataclass(frozen=True)
class _Shown:
    """A task and its document, which its data names or else its pictures' names tell.

    numbers: the one that each picture has in its name. A task of text has no pictures.
    """

    task: Task
    path: Path
    numbers: list[int | None]
    is_named: bool


def values_of(
    tasks: Sequence[Task], library: Library, password: str | None, remarks: Remarks
) -> dict[Path, Labelled]:
    by_path: dict[Path, list[_Shown]] = {}
    for task in tasks:
        try:
            shown = _shown(task, library)
            by_path.setdefault(shown.path, []).append(shown)
        except DataError as error:
            remarks.lost(task.name, f"left out, as {error}")
    # Some programs number the pictures of pages from 0.
    every = (number for group in by_path.values() for shown in group for number in shown.numbers)
    first = 0 if 0 in every else 1
    found = {}
    outcomes = read_all(list(by_path), "pdfium", password, cache=False)
    for (path, group), outcome in zip(by_path.items(), outcomes, strict=True):
        if isinstance(outcome, DocumentError):
            for shown in group:
                remarks.lost(shown.task.name, f"left out. {path}: {outcome}")
        elif labelled := _labelled(group, outcome, first, library, remarks):
            found[path] = labelled
    return found


def _shown(task: Task, library: Library) -> _Shown:
    is_text = any(isinstance(region.shape, Stretch) for region in task.regions)
    pictures = [] if is_text else _pictures_of(task)
    if path := library.named_by(task.data):
        _check_content(path, task)
        parts = (one.stem != path.stem and numbered(one) for one in pictures)
        return _Shown(task, path, [part[1] if part else None for part in parts], is_named=True)
    if not pictures:
        raise DataError('its data names no document. Give it a "file" with the document\'s name.')
    paths, numbers = zip(*map(library.shown_in, pictures), strict=True)
    if len(set(paths)) > 1:
        raise DataError(
            'its pictures are of several files. Give it a "file" with the document\'s name.'
        )
    return _Shown(task, paths[0], list(numbers), is_named=False)


def _check_content(path: Path, task: Task) -> None:
    """Names such as scan001.pdf recur, and a task's labels must not fall to another one."""
    with suppress(DocumentError):  # Reading it will say why.
        if (exported := task.notes.get("sha256")) and exported != content_hash(path):
            raise DataError(
                f"{path} is not the file that the task was made from. Give --documents the folder "
                "that was exported."
            )


def _pictures_of(task: Task) -> list[PurePosixPath]:
    lists = {key: one if isinstance(one, list) else [one] for key, one in task.data.items()}
    found = {
        key: [name_in(one) for one in values]
        for key, values in lists.items()
        if values and all(is_address(one, PICTURES) for one in values)
    }
    if len(found) > 1:
        found.pop("file", None)
    targets = {region.target for region in task.regions}
    if len(targets) == 1 and targets <= found.keys():
        return found[targets.pop()]
    if len(found) > 1:
        raise DataError(f"it shows several pictures ({', '.join(found)}). Use one Image tag.")
    return next(iter(found.values()), [])


def _labelled(
    group: list[_Shown], document: Document, first: int, library: Library, remarks: Remarks
) -> Labelled | None:
    """Tasks for different pages add up. Of two for the same page, the later one counts."""
    count = len(document.pages)
    labelled = Labelled(unseen=set(range(1, count + 1)))
    taken: list[tuple[Task, list[int]]] = []
    for shown in reversed(group):
        try:
            pages = _pages_of(shown, count, first)
        except DataError as error:
            remarks.lost(shown.task.name, f"left out, as {error}")
            continue
        if rivals := [task.name for task, theirs in taken if set(theirs) & set(pages)]:
            remarks.changed(shown.task.name, f"left out, as task {rivals[0]} shows the same page.")
            continue
        taken.append((shown.task, pages))
    for task, pages in sorted(taken, key=lambda one: one[1]):
        labelled.unseen -= set(pages)
        labelled.data |= task.data
        for region in task.regions:
            try:
                label = _label(region, task, pages, document, library, remarks)
            except DataError as error:
                remarks.lost(task.name, f"{', '.join(region.labels)} is left out, as {error}")
                labelled.doubtful.update(region.labels)
                continue
            for name in region.labels:
                labelled.labels.setdefault(name, []).append(label)
    return labelled if taken else None


def _pages_of(shown: _Shown, count: int, first: int) -> list[int]:
    numbers = shown.numbers
    pages = [number + 1 - first for number in numbers if number is not None]
    if pages and len(set(pages)) == len(numbers) and all(1 <= page <= count for page in pages):
        return pages
    if not numbers or (len(numbers) == count and (shown.is_named or not pages)):
        return list(range(1, count + 1))
    raise DataError(
        f"its pictures' names do not tell which of the {count} pages of {shown.path} they are. "
        "Name them as in a-1.png, a-2.png."
    )


def _label(
    region: Region,
    task: Task,
    pages: list[int],
    document: Document,
    library: Library,
    remarks: Remarks,
) -> Label:
    if region.shape is None:
        raise DataError("its region is no rectangle, polygon or span of text. Draw a rectangle.")
    if isinstance(region.shape, Stretch):
        text = text_of(task, library)
        start, end, _ = marks_of(region, text, task.name, remarks)[0]
        return Label(" ".join(text[start:end].split()))
    item = 0 if len(pages) == 1 and region.item is None else region.item
    if item is None:
        raise DataError("its box does not tell its page. Export as JSON: JSON-MIN has no pages.")
    if not 0 <= item < len(pages):
        raise DataError(f"its box is on picture {item + 1} of {len(pages)}. Draw it again.")
    label = label_under(region, document.pages[pages[item] - 1], pages[item])
    return replace(label, text=_text(region, label, task, remarks))


def _text(region: Region, under: Label, task: Task, remarks: Remarks) -> str:
    """The document's own words. What was typed may pick out some of them."""
    typed, words = region.typed, comparable(under.text, "text")
    if not typed:
        if extracted := _extracted(region, under, task):
            return extracted
        if not words:
            raise DataError(
                f"its box on page {under.page} holds no word. Draw it around the value."
            )
    if not typed or comparable(typed, "text") == words:
        return under.text
    if is_part(typed, under.text):
        return typed
    taken = under.text if words else typed
    remarks.changed(
        task.name,
        f"{', '.join(region.labels)} was typed as {quoted(typed)}, where the document has "
        f"{quoted(under.text) if words else 'no text'}. Its label is {quoted(taken)}.",
    )
    return taken


def _extracted(region: Region, under: Label, task: Task) -> str:
    """A value that wraps can share its box with other words, so an unmoved box keeps its text."""
    boxes = task.notes.get("boxes")
    if not (isinstance(boxes, list) and isinstance(region.shape, Rectangle)):
        return ""
    place = [under.page, *(round(one, DIGITS) for one in region.shape)]
    return next((str(box[-1]) for box in boxes if isinstance(box, list) and box[:-1] == place), "")
