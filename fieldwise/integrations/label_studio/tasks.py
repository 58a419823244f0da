"""Label Studio's export, in JSON or JSON-MIN, as tasks with the regions that were labelled."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from fieldwise.errors import DataError
from fieldwise.integrations.label_studio.warnings import Remarks
from fieldwise.labels.text import name_key, read_text

OURS = "fieldwise"  # the key of a task's data under which `export-tasks` leaves notes
_HOW = "In Label Studio, press Export and choose JSON."

Json = dict[str, Any]


class Rectangle(NamedTuple):
    """In percent of the picture. It is turned clockwise about its corner (x, y), in degrees."""

    x: float
    y: float
    width: float
    height: float
    rotation: float = 0.0


class Polygon(NamedTuple):
    """In percent of the picture."""

    points: tuple[tuple[float, float], ...]


class Stretch(NamedTuple):
    """Of a text. `quote` is what was selected, where the project saves that."""

    start: int
    end: int
    quote: str | None


@dataclass(frozen=True)
class Region:
    """What the results that share an id say together.

    shape: None for one that cannot be imported, such as a brush stroke. target: the tag that
    showed it. item: its picture, in a list of them. size: that picture's, in pixels.
    """

    shape: Rectangle | Polygon | Stretch | None
    labels: tuple[str, ...]
    typed: str = ""
    target: str = ""
    item: int | None = None
    size: tuple[float, float] | None = None


@dataclass(frozen=True)
class Task:
    name: str
    data: Json
    regions: tuple[Region, ...]

    @property
    def notes(self) -> Json:
        notes = self.data.get(OURS)
        return notes if isinstance(notes, dict) else {}


def read_tasks(path: Path, remarks: Remarks) -> list[Task]:
    """The tasks that have an annotation. A prediction that nobody submitted is no label."""
    tasks, spellings = [], dict[str, str]()
    for number, entry in enumerate(_entries(path), 1):
        name = str(entry.get("id", number))
        try:
            if (regions := _chosen(entry, name, remarks)) is None:
                continue
            data = dict(entry["data"])
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise DataError(
                f"{path.name}, task {name}: not in Label Studio's format ({cause}). {_HOW}"
            ) from None
        kept = []
        for region in regions:
            if region.labels:
                labels = (spellings.setdefault(name_key(one), one) for one in region.labels)
                kept.append(replace(region, labels=tuple(dict.fromkeys(labels))))
            else:
                remarks.common("Left out a region with no label", name)
        tasks.append(Task(name, data, tuple(kept)))
    if not any(task.regions for task in tasks):
        remarks.flush()
        raise DataError(
            f"{path.name} has no annotation with a labelled box or span. Submit some in Label "
            "Studio, and export them as JSON: predictions and drafts do not count."
        )
    return tasks


def _entries(path: Path) -> list[Json]:
    try:
        content = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        place = f", line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        cause = getattr(error, "msg", "too large")
        raise DataError(f"{path.name}{place}: not valid JSON ({cause}). {_HOW}") from None
    entries = content if isinstance(content, list) else [content]
    if all(isinstance(entry, dict) for entry in entries):
        if all("annotation_id" in entry for entry in entries):
            return _unflattened(entries)
        if all("data" in entry for entry in entries):
            return entries
    raise DataError(f'{path.name} is not a list of tasks, each with its "data". {_HOW}')


def _unflattened(records: list[Json]) -> list[Json]:
    """JSON-MIN has a record for each annotation, with a list of values for each of its tags."""
    tasks: dict[str, Json] = {}
    for number, record in enumerate(records, 1):
        tags = {
            key: values
            for key, values in record.items()
            if isinstance(values, list) and values and all(isinstance(one, dict) for one in values)
        }
        data = {key: value for key, value in record.items() if key not in tags}
        name = str(record.get("id", number))
        task = tasks.setdefault(name, {"id": name, "data": data, "annotations": []})
        if record["annotation_id"] is not None:
            results = [{**one, "type": key, "value": one} for key in tags for one in tags[key]]
            task["annotations"].append({"result": results, "updated_at": record.get("updated_at")})
    return list(tasks.values())


def _chosen(entry: Json, name: str, remarks: Remarks) -> list[Region] | None:
    """The regions of the ground truth, or else of the annotation that was changed last."""
    annotations = entry.get("annotations") or entry.get("completions") or []
    usable = [one for one in annotations if not _is_withdrawn(one)]
    if not usable:
        cause = "Skipped or rejected" if annotations else "Not annotated"
        remarks.common(f"{cause}, and so left out", name)
        return None
    usable.sort(
        key=lambda one: (
            bool(one.get("ground_truth")),
            str(one.get("updated_at") or one.get("created_at") or ""),
        )
    )
    *others, chosen = (list(_regions(one["result"] or [], name, remarks)) for one in usable)
    if any(set(other) != set(chosen) for other in others):
        which = "ground truth" if usable[-1].get("ground_truth") else "latest"
        remarks.common(f"Annotations differ, and the {which} was taken", name)
    return chosen


def _is_withdrawn(annotation: Json) -> bool:
    is_rejected = annotation.get("last_action") == "rejected"
    return bool(annotation.get("was_cancelled") or annotation.get("skipped") or is_rejected)


def _regions(results: list[Json], name: str, remarks: Remarks) -> Iterator[Region]:
    """The OCR template gives one box as three results: its outline, its label and its text."""
    regions: dict[object, Region] = {}
    for result in results:
        value = result.get("value") or {}
        shape = _shape(value)
        labels = [one for key in value if key.endswith("labels") for one in _texts(value[key])]
        if shape is None and not labels:
            kind = result.get("type")
            remarks.common(f'Left out a "{kind}" result, which is no box or span', name)
            continue
        item = result.get("item_index")
        size = result.get("original_width"), result.get("original_height")
        region = Region(
            shape,
            labels=(),
            target=str(result.get("to_name", "")),
            item=None if item is None else int(item),
            size=(_number(size[0]), _number(size[1])) if all(size) else None,
        )
        # JSON-MIN has no ids, and a file that a script wrote may repeat one.
        key = result.get("id"), item, shape[:2] if isinstance(shape, Stretch) else shape
        known = regions.get(key, region)
        typed = " ".join(_texts(value["text"])) if isinstance(value.get("text"), list) else ""
        regions[key] = replace(known, labels=(*known.labels, *labels), typed=typed or known.typed)
    return iter(regions.values())


def _shape(value: Json) -> Rectangle | Polygon | Stretch | None:
    if "pageIndex" in value or "startOffset" in value:  # PDF, HTML and paragraphs count otherwise.
        return None
    if value.keys() >= {"x", "y", "width", "height"}:
        return Rectangle(*(_number(value.get(key, 0)) for key in Rectangle._fields))
    if "points" in value:
        return Polygon(tuple((_number(x), _number(y)) for x, y in value["points"]))
    if value.keys() >= {"start", "end"}:
        quote = value["text"] if isinstance(value.get("text"), str) else None
        return Stretch(int(_number(value["start"])), int(_number(value["end"])), quote)
    return None


def _number(value: Any) -> float:
    if not math.isfinite(number := float(value)):
        raise ValueError(f"{value} is not a number")
    return number


def _texts(content: Any) -> list[str]:
    items = content if isinstance(content, list) else [content]
    return [" ".join(str(one).split()) for one in items if one is not None and name_key(str(one))]
