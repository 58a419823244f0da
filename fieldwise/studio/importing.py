"""From a Label Studio export to a data set."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

import yaml

from fieldwise.errors import DataError
from fieldwise.labels.records import Label
from fieldwise.labels.sheet import name_key
from fieldwise.progress import log
from fieldwise.sentences.corpus import conll_files
from fieldwise.storage import LABEL_FILES, SCHEMA_FILES, replacing
from fieldwise.studio.library import Library, is_address
from fieldwise.studio.remarks import Remarks
from fieldwise.studio.sentences import columns_of, corpus_of
from fieldwise.studio.tasks import Json, Polygon, Rectangle, Task, read_tasks
from fieldwise.studio.values import Labelled, values_of
from fieldwise.values import comparable, readings


def import_export(export: Path, documents: Path | None, output: Path, password: str | None) -> bool:
    """Write the data set, and tell whether every label that could be saved is in it."""
    in_place = documents is not None and output.resolve() == documents.resolve()
    _check_output(output, in_place)
    library, remarks = Library(documents), Remarks()
    tasks = read_tasks(export, remarks)
    remarks.flush()
    has_boxes = any(isinstance(one.shape, Rectangle | Polygon) for t in tasks for one in t.regions)
    if has_boxes and documents is None:
        raise DataError(
            f"{export.name} labels boxes, whose text stands in the documents. Give their folder "
            "as --documents."
        )
    if documents and (has_boxes or any(map(_names_document, tasks))):
        found = values_of(tasks, library, password, remarks)
        _check_any(any(one.labels for one in found.values()), export)
        names = {path.relative_to(documents).as_posix(): one for path, one in found.items()}
        files, copies = (
            _label_files(names, _fields_of(tasks)),
            {name: documents / name for name in names},
        )
        labels = sum(len(one.labels) for one in found.values())
        what = f"documents: {len(found):,}, labelled fields: {labels:,}"
    else:
        corpus = corpus_of(tasks, library, remarks)
        remarks.flush()
        texts = [text for split in corpus.values() for text in split]
        spans = sum(len(sentence.spans) for text in texts for sentence in text)
        _check_any(spans > 0, export)
        files, copies = {f"{name}.conll": columns_of(one) for name, one in corpus.items()}, {}
        what = f"texts: {len(texts):,}, spans: {spans:,}"
    if in_place:
        _add(files, output)
    else:
        _create(files, copies, output)
    log.info("Wrote %s (%s). `fieldwise check` shows what training will see.", output, what)
    return not remarks.failed


def _check_output(output: Path, in_place: bool) -> None:
    if output.exists() and not output.is_dir():
        raise DataError(f"{output} is a file. Name a new folder.")
    names = sorted(path.name for path in output.iterdir()) if output.exists() else []
    labels = [name for name in names if name.lower() in LABEL_FILES]
    if labels := labels + [path.name for path in conll_files(output).values()]:
        raise DataError(
            f"{output} already has {labels[0]}, which stays as it is. Name a new folder."
        )
    if names and not in_place:
        raise DataError(f"{output} is not empty. Name a new folder, or that of --documents.")


def _check_any(has_labels: bool, export: Path) -> None:
    if not has_labels:
        raise DataError(f"No label of {export.name} could be imported, so nothing was written.")


def _names_document(task: Task) -> bool:
    file = task.data.get("file")
    if isinstance(file, str) and file:
        return not is_address(file, (".txt",))
    return any(is_address(value, (".pdf",)) for value in task.data.values())


def _create(files: dict[str, str], copies: dict[str, Path], output: Path) -> None:
    with replacing(output) as folder:
        folder.mkdir()
        for name, source in copies.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)
        _add(files, folder)


def _add(files: dict[str, str], folder: Path) -> None:
    """A schema that the user wrote stays."""
    has_schema = any(path.name.lower() in SCHEMA_FILES for path in folder.iterdir())
    for name, text in files.items():
        if not (has_schema and name in SCHEMA_FILES):
            with replacing(folder / name) as draft:
                draft.write_text(text, encoding="utf-8", errors="replace")


def _fields_of(tasks: Sequence[Task]) -> dict[str, Json]:
    """Each field's settings: those of the model that made the tasks, or none."""
    fields: dict[str, tuple[str, Json]] = {}
    for task in tasks:
        for name in (name for region in task.regions for name in region.labels):
            fields.setdefault(name_key(name), (name, {}))
    for declared in (task.notes.get("fields") for task in tasks):
        for name, settings in declared.items() if isinstance(declared, dict) else ():
            if isinstance(settings, dict):
                fields.setdefault(name_key(name), (name, {}))[1].update(settings)
    return dict(fields.values())


def _label_files(found: dict[str, Labelled], fields: dict[str, Json]) -> dict[str, str]:
    lines: list[Json] = []
    several: dict[str, str] = {}
    for file, labelled in found.items():
        values: Json = {}
        for name, settings in fields.items():
            labels = _distinct(labelled.labels.get(name, []))
            if name in labelled.doubtful or (labelled.unseen and not labels):
                continue  # Unknown, and not absent.
            if len(labels) > 1 and "many" not in settings:
                several.setdefault(name, file)
            listed = len(labels) > 1 or settings.get("many")
            values[name] = labels if listed else next(iter(labels), None)
        kept = {key: labelled.data[key] for key in ("split", "group") if labelled.data.get(key)}
        lines.append({"file": file, **kept, "fields": values})
    for name, file in several.items():
        log.warning(
            "%s has several values in %s, so it is a list. If they are the parts of one value, "
            "label that with one box.",
            *(name, file),
        )
    files = {}
    used = {name for line in lines for name in line["fields"]}
    if declared := {name: one for name, one in fields.items() if one and name in used}:
        files["schema.yaml"] = yaml.safe_dump({"fields": declared}, allow_unicode=True)
    files["labels.jsonl"] = "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in lines)
    return files


def _distinct(labels: list[Label]) -> list[Json | str]:
    """A value that was marked in several places is given once, and may then stand anywhere."""
    groups: dict[object, list[Label]] = {}
    for label in dict.fromkeys(labels):
        text = label.text
        key = readings(text, "date") or readings(text, "amount") or comparable(text, "text")
        groups.setdefault(key, []).append(label)
    return [
        {"value": one.text, "page": one.page, "bbox": one.bbox}
        if one.page and not more
        else one.text
        for one, *more in groups.values()
    ]
