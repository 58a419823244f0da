"""The values of documents as `labels.jsonl`, with the `schema.yaml` of the model behind them."""

import json
from collections.abc import Iterable, Sequence
from typing import get_args

import yaml

from fieldwise.integrations.label_studio.tasks import Json, Task
from fieldwise.integrations.label_studio.values import Labelled
from fieldwise.labels.field_types import infer_type
from fieldwise.labels.records import Label
from fieldwise.labels.text import name_key
from fieldwise.progress import log
from fieldwise.schema import FieldType
from fieldwise.values import comparable, readings

_ONE_BOX = "If they are the parts of one value, label that with one box."


def label_files(found: dict[str, Labelled], tasks: Sequence[Task]) -> dict[str, str]:
    """Each file's text, by its name. found: by the document's name in the data set."""
    fields = _fields_of(tasks)
    kinds = {name: _type_of(name, settings, found.values()) for name, settings in fields.items()}
    lines: list[Json] = []
    lists: dict[str, str] = {}
    for file, labelled in found.items():
        values: Json = {}
        for name, settings in fields.items():
            labels = _distinct(labelled.labels.get(name, []), kinds[name])
            if name in labelled.doubtful or (labelled.unseen and not labels):
                continue  # Unknown, and not absent.
            if len(labels) > 1 and "many" not in settings:
                lists.setdefault(name, file)
            elif len(labels) > 1 and not settings["many"]:
                log.warning(
                    "%s takes one value but has %d in %s, so training leaves it out there. %s",
                    *(name, len(labels), file, _ONE_BOX),
                )
            is_list = len(labels) > 1 or settings.get("many")
            values[name] = labels if is_list else next(iter(labels), None)
        kept = {key: labelled.data[key] for key in ("split", "group") if labelled.data.get(key)}
        lines.append({"file": file, **kept, "fields": values})
    for name, file in lists.items():
        log.warning("%s has several values in %s, so it is a list. %s", name, file, _ONE_BOX)
    files = {}
    used = {name for line in lines for name in line["fields"]}
    if declared := {name: one for name, one in fields.items() if one and name in used}:
        files["schema.yaml"] = yaml.safe_dump({"fields": declared}, allow_unicode=True)
    files["labels.jsonl"] = "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in lines)
    return files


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


def _type_of(name: str, settings: Json, documents: Iterable[Labelled]) -> FieldType:
    if settings.get("type") in get_args(FieldType):
        return settings["type"]
    labels = (label for one in documents for label in one.labels.get(name, ()))
    return infer_type(name, [(label.text, None) for label in labels])


def _distinct(labels: list[Label], kind: FieldType) -> list[Json | str]:
    """A value that was marked in several places is given once, and may then stand anywhere.

    The type decides what is the same value: 007 and 7 are one amount, but two ids.
    """
    groups: dict[object, list[Label]] = {}
    for label in dict.fromkeys(labels):
        meanings = tuple(comparable(one, kind) for one in readings(label.text, kind))
        groups.setdefault(meanings or comparable(label.text, "text"), []).append(label)
    return [
        {"value": one.text, "page": one.page, "bbox": one.bbox}
        if one.page and not more
        else one.text
        for one, *more in groups.values()
    ]
