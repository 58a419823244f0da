"""A prospectus model on labelled documents: its values, what retrieval keeps, time and memory.

python -m benchmarks.prospectus MODEL DATA [--mentions FILE] [--split NAME] [--time]
"""

import json
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

import pypdfium2

from benchmarks.commands import FIELDWISE, absolute, measure, run_program, work_folder
from fieldwise.document import Document
from fieldwise.inference.sentence_model import SentenceModel
from fieldwise.labels.dataset import Row, open_dataset
from fieldwise.labels.locate import TextLocator
from fieldwise.markdown import table
from fieldwise.readers import read_documents
from fieldwise.result import as_list
from fieldwise.schema import Schema
from fieldwise.text.passages.rebuilding import passages_of
from fieldwise.text.passages.retrieval import Candidate, retrieve


def values(model: SentenceModel, documents: list[tuple[Row, Document]]) -> str:
    rows = []
    for row, document in documents:
        for name, found in model.result_of("", document).fields.items():
            labelled = "; ".join(label.text for label in row.labels.get(name, ()))
            rows.append((row.file, name, "; ".join(one.text for one in as_list(found)), labelled))
    return table(("File", "Field", "Found", "Labelled"), rows, left=4)


def retrieval(model: SentenceModel, documents: list[tuple[Row, Document]], mentions: Path) -> str:
    """mentions: JSON Lines of file, field, value and page, one for each true mention."""
    true = list(map(json.loads, mentions.read_text(encoding="utf-8").splitlines()))
    lexicon, rows = model.network.lexicon, []
    for row, document in documents:
        passages = passages_of(document)
        candidates = retrieve(passages, lexicon.labels, lexicon.keywords, lexicon.units)
        own = [mention for mention in true if mention["file"] == row.file]
        counts = len(own), _kept(own, candidates, model.schema), len(passages), len(candidates)
        rows.append((row.file, len(document.pages), *counts))
    total = "All", *map(sum, list(zip(*rows, strict=True))[1:])
    return table(("File", "Pages", "Mentions", "Kept", "Sentences", "Kept"), [*rows, total])


def _kept(mentions: list[dict[str, Any]], candidates: list[Candidate], schema: Schema) -> int:
    """A mention is kept if its page has its value in one more candidate of its field."""
    specs, kept = {spec.name: spec for spec in schema.fields}, 0
    wanted = Counter((one["field"], one["value"], one["page"]) for one in mentions)
    for (name, value, page), count in wanted.items():
        passages = [one.passage for one in candidates if name in one.fields]
        locator = TextLocator([one.text for one in passages], schema.conventions)
        pages = [
            passages[at].flow.place(passages[at].start + start, passages[at].start + end)[0]
            for at, start, end in locator.places(value, specs[name].type)
        ]
        kept += min(count, pages.count(page))
    return kept


def times(model: Path, file: Path) -> str:
    rows = []
    with work_folder(None) as folder:
        source, longer = pypdfium2.PdfDocument(file), pypdfium2.PdfDocument.new()
        for _ in range(10):
            longer.import_pages(source)
        longer.save(folder / "longer.pdf")
        for path, pages in (file, len(source)), (folder / "longer.pdf", len(longer)):
            cost = measure(*FIELDWISE, "extract", model, path, folder=folder)
            rows.append((pages, cost.seconds, cost.gigabytes))
    return table(("Pages", "Seconds", "Peak GB"), rows, left=0)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("model", type=absolute)
    parser.add_argument("data", type=absolute)
    parser.add_argument("--mentions", type=absolute, help="the true mentions, as JSON Lines")
    parser.add_argument("--split", default="test")
    parser.add_argument("--time", action="store_true", help="the longest file, once and ten times")
    options = parser.parse_args()
    model = SentenceModel.load(options.model, "cpu")
    rows = [row for row in open_dataset(options.data).rows if row.split in (options.split, None)]
    documents = []
    for row, outcome in zip(
        rows, read_documents([row.path for row in rows], cache=True), strict=True
    ):
        if not isinstance(outcome, Document):
            raise outcome
        documents.append((row, outcome))
    tables = [values(model, documents)]
    if options.mentions:
        tables.append(retrieval(model, documents, options.mentions))
    if options.time:
        longest = max(documents, key=lambda pair: len(pair[1].pages))[0]
        tables.append(times(options.model, longest.path))
    print("\n\n".join(tables))


if __name__ == "__main__":
    run_program(main)
