"""Predictions as Label Studio's tasks, with the labelling configuration that shows them."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import cycle
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from fieldwise.document import Document
from fieldwise.errors import DocumentError, FieldwiseError
from fieldwise.inference.extractor import Extractor
from fieldwise.inference.plain_text import is_text, read_text
from fieldwise.integrations.label_studio.boxes import rectangle_of
from fieldwise.integrations.label_studio.tasks import OURS, Json
from fieldwise.model_io.contents import CONTENTS
from fieldwise.progress import log, progress
from fieldwise.readers import Renderer, content_hash, read_documents
from fieldwise.result import Field, Found, Result, TextField, as_list
from fieldwise.schema import Schema
from fieldwise.storage import replacing

PAGES = "pages"
COLOURS = "blue", "orange", "green", "red", "purple", "brown", "teal", "magenta", "olive"
PAGES_AT_ONCE = 32  # whose pictures are in memory


def version_of(model: Path) -> str:
    """Its name, and a digest that tells it from another model trained to the same folder."""
    return f"{model.resolve().name}-{content_hash(model / CONTENTS)[:8]}"


def write_tasks(
    extractor: Extractor, version: str, files: Sequence[Path], output: Path, password: str | None
) -> int:
    """Write the folder, and tell how many of the files have a task. They are all text, or none."""
    root = os.path.commonpath([Path(os.path.abspath(file)).parent for file in files])  # noqa: PTH100
    names = {file: Path(os.path.relpath(file, root)).as_posix() for file in files}
    are_texts = is_text(files[0])
    with replacing(output) as folder:
        folder.mkdir()
        if are_texts:
            made = _text_tasks(extractor, files)
        else:
            made = _page_tasks(extractor, files, password, folder, output.resolve().name)
        tasks = [
            _task({"file": names[file], **data}, result, regions, extractor.schema, version)
            for file, data, result, regions in made
        ]
        if not tasks:
            raise FieldwiseError("No file could be read, so nothing was written.")
        (folder / "tasks.json").write_text(json.dumps(tasks, indent=1) + "\n", encoding="utf-8")
        (folder / "config.xml").write_text(_config(extractor.schema, are_texts), encoding="utf-8")
    return len(tasks)


Made = Iterator[tuple[Path, Json, Result, list[Json]]]
"""For each file that can be read: its data, what was extracted, and that as regions."""


def _text_tasks(extractor: Extractor, files: Sequence[Path]) -> Made:
    for file in progress(files, "Extracting"):
        try:
            text = read_text(file)
            result = extractor.extract_text(text)
        except DocumentError as error:
            log.error("%s: %s", file, error)
            continue
        regions = []
        for name, found in _values(result):
            assert isinstance(found, TextField)
            value = {"start": found.start, "end": found.end, "text": found.text}
            regions.append(_region("labels", "text", name, found, value))
        yield file, {"text": text}, result, regions


def _page_tasks(
    extractor: Extractor, files: Sequence[Path], password: str | None, folder: Path, served_as: str
) -> Made:
    outcomes = read_documents(files, reader=extractor.model.reader, password=password)
    with closing(outcomes), Renderer() as renderer:
        pairs = progress(zip(files, outcomes, strict=True), "Extracting", len(files))
        for number, (file, outcome) in enumerate(pairs, 1):
            try:
                if isinstance(outcome, DocumentError):
                    raise outcome
                pictures = [f"{PAGES}/{number}/{at + 1}.png" for at in range(len(outcome.pages))]
                _draw(renderer, file, [folder / name for name in pictures], password)
                result, sha256 = extractor.extract_document(file, outcome), content_hash(file)
            except DocumentError as error:
                log.error("%s: %s", file, error)
                continue
            addresses = [f"/data/local-files/?d={quote(f'{served_as}/{one}')}" for one in pictures]
            regions, boxes = _boxes(result, outcome)
            yield (
                file,
                {PAGES: addresses, OURS: {"sha256": sha256, "boxes": boxes}},
                result,
                regions,
            )


def _draw(renderer: Renderer, file: Path, paths: list[Path], password: str | None) -> None:
    for start in range(0, len(paths), PAGES_AT_ONCE):
        indices = range(start, min(start + PAGES_AT_ONCE, len(paths)))
        for at, picture in zip(
            indices, renderer.render(file, indices, password, "png"), strict=True
        ):
            paths[at].parent.mkdir(parents=True, exist_ok=True)
            paths[at].write_bytes(picture)


def _boxes(result: Result, document: Document) -> tuple[list[Json], list[list[object]]]:
    """The regions, and the notes by which the import knows the text of each."""
    regions, notes = [], []
    for name, found in _values(result):
        assert isinstance(found, Field)
        rectangle = rectangle_of(found.bbox, document.pages[found.page - 1])
        region = _region("rectanglelabels", PAGES, name, found, rectangle._asdict())
        regions.append(region | {"item_index": found.page - 1})
        notes.append([found.page, *rectangle, found.text])
    return regions, notes


def _values(result: Result) -> Iterator[tuple[str, Found]]:
    return ((name, one) for name, found in result.fields.items() for one in as_list(found))


def _region(kind: str, target: str, name: str, found: Found, value: Json) -> Json:
    tags = {"type": kind, "from_name": "field", "to_name": target}
    return {**tags, "score": found.confidence, "value": {**value, kind: [name]}}


def _task(data: Json, result: Result, regions: list[Json], schema: Schema, version: str) -> Json:
    """Its score is that of its least certain field, so that sorting brings the doubtful first."""
    if OURS in data:
        data[OURS]["fields"] = {
            one.name: {"type": one.type, "many": one.many} for one in schema.fields
        }
    prediction = {
        "model_version": version,
        "score": min(map(result.confidence_in, result.fields), default=1.0),
        "result": [{"id": f"value{at}", **region} for at, region in enumerate(regions, 1)],
    }
    return {"data": data, "predictions": [prediction]}


def _config(schema: Schema, are_texts: bool) -> str:
    view, add = ElementTree.Element("View"), ElementTree.SubElement
    tag, target = ("Labels", "text") if are_texts else ("RectangleLabels", PAGES)
    labels = add(view, tag, name="field", toName=target)
    for field, colour in zip(schema.fields, cycle(COLOURS), strict=False):
        add(labels, "Label", value=field.name, background=colour)
    if are_texts:
        add(view, "Text", name=target, value=f"${target}")
    else:
        add(view, "Image", name=target, valueList=f"${target}", zoom="true", zoomControl="true")
    ElementTree.indent(view)
    return ElementTree.tostring(view, encoding="unicode") + "\n"
