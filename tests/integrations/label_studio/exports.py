"""Small exports, in the shape that Label Studio writes."""

import json
from pathlib import Path


def annotation(*results, **more):
    return {"result": list(results), "was_cancelled": False, "ground_truth": False, **more}


def task(data, *results):
    return {"data": data, "annotations": [annotation(*results)]}


def span(start, end, label, text=None):
    value = {"start": start, "end": end, "labels": [label]} | ({"text": text} if text else {})
    return {"type": "labels", "from_name": "label", "to_name": "text", "value": value}


def rectangle(label, x, y, width, height, rotation=0, **more):
    value = {"x": x, "y": y, "width": width, "height": height, "rotation": rotation}
    tags = {"type": "rectanglelabels", "from_name": "label", "to_name": "image"}
    size = {"original_width": 1000, "original_height": 2000}
    return {**tags, **size, "value": {**value, "rectanglelabels": [label]}, **more}


def export(*tasks):
    """Write the file, and give the command that imports it."""
    numbered = [{"id": number, **one} for number, one in enumerate(tasks, 1)]
    Path("export.json").write_text(json.dumps(numbered))
    return "import-labels", "export.json", "--output=data"


def imported(folder="data"):
    lines = map(json.loads, Path(folder, "labels.jsonl").read_text().splitlines())
    return {line["file"]: line["fields"] for line in lines}
