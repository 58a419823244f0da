"""Which broad kind of document a page belongs to, by a logistic regression on its wording.

`python -m fieldwise.training.kind_classifier` fits the weights, on synthetic documents.
"""

import json
import math
import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import compress
from pathlib import Path

import numpy as np

from fieldwise.document import Page
from fieldwise.layout.arrays import Floats
from fieldwise.layout.features import words_in

KINDS = {"invoice": "an invoice or a form", "resume": "a resume", "prose": "running text"}
WEIGHTS = Path(__file__).with_name("kinds.json")
SURE = 0.9  # the probability at which a page, or a whole document, counts as being of some kinds
COMMON = 0.05  # the mean probability among the training documents from which a kind is known
BOXES = 400  # of a page, which are enough to tell

# Each is counted once in a box. They carry over to languages whose words are not known.
_SHAPES = {
    name: re.compile(rf"(?:{pattern}).*")
    for name, pattern in {
        "<cents>": r"\d[.,]\d\d(?![\d%.,/])",
        "<date>": r"\d[./-]\d\d?[./-]\d\d",
        "<long number>": r"\d{5}",
        "<years>": r"\b(?:19|20)\d\d ?[-–—]\W*(?:[^\W\d]|(?:\d\d?[./])?(?:19|20)\d\d\b)",
    }.items()
}


def features_of(texts: Sequence[str]) -> dict[str, float]:
    """From the texts of a page's boxes: its words, and how common some shapes of text are."""
    text = "\n".join(texts)
    words = words_in(text)
    counts = {name: len(shape.findall(text)) for name, shape in _SHAPES.items()}
    counts["<figure>"] = sum(not any(map(str.isalpha, one)) for one in texts)
    counts["<line of prose>"] = sum(one.count(" ") >= 8 for one in texts)
    shapes = {name: math.sqrt(count / len(texts)) for name, count in counts.items()}
    return dict.fromkeys(words, 1 / math.sqrt(len(words) + 10)) | shapes | {"<any>": 1.0}


def kind_if_other(pages: Iterable[Page], known: Collection[str]) -> str | None:
    """The document's kind, if it is surely none of `known`. One page of a known kind is enough."""
    is_known, weighed = np.array([kind in known for kind in KINDS]), []
    for page in filter(_has_text, pages):
        chances = _chances(page)
        if chances[is_known].sum() >= SURE:
            return None
        weighed.append(chances * _size(page))
    if not weighed or (total := np.sum(weighed, 0))[~is_known].sum() < SURE * total.sum():
        return None
    return list(KINDS)[total.argmax()]


def kinds_among(documents: Sequence[Sequence[Page]]) -> tuple[str, ...]:
    """The kinds that their first pages may well be, and any that a document cannot do without."""
    openings = [_chances(next(filter(_has_text, pages))) for pages in documents]
    known = set(compress(KINDS, np.mean(openings, 0) >= COMMON))
    for pages in documents:
        if kind := kind_if_other(pages, known):
            known.add(kind)
    return tuple(kind for kind in KINDS if kind in known)


def _has_text(page: Page) -> bool:
    return bool(page.boxes)


def _size(page: Page) -> int:
    return sum(len(box.text) for box in page.boxes)


def _chances(page: Page) -> Floats:
    """(kinds): the probability of each."""
    rows, weights = _weights()
    features = features_of([box.text for box in page.boxes[:BOXES]])
    names = sorted(features.keys() & rows.keys())
    logits = np.array([features[name] for name in names]) @ weights[[rows[name] for name in names]]
    odds = np.exp(logits - logits.max())
    return odds / odds.sum()


@cache
def _weights() -> tuple[dict[str, int], Floats]:
    """Each feature's row, and the weights: (features, kinds)."""
    stored = json.loads(WEIGHTS.read_bytes())
    return {name: row for row, name in enumerate(stored)}, np.array(list(stored.values()))
