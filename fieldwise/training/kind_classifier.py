"""Fitting the weights of `fieldwise.layout.kinds` on the synthetic samples.

python -m fieldwise.training.kind_classifier
"""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch
import torch.nn.functional as F

from fieldwise.layout.kinds import BOXES, KINDS, WEIGHTS, features_of
from fieldwise.readers import find_documents, read_document
from fieldwise.samples import write_sample

SAMPLES = {"invoice": ("invoices", 400), "resume": ("resumes", 200), "prose": ("prospectuses", 12)}
SEED = 7  # not that of `fieldwise sample`, whose documents test the classifier
VIEWS = 1500  # of pages, for each kind
RAREST = 25  # views that have a word, or else it is left out
DECAY = 1e-4

Features = dict[str, float]


def views_of(sample: str, count: int, random: Random) -> Iterator[Features]:
    """Pages with some boxes and words left out, as real pages have words that the sample lacks."""
    with TemporaryDirectory() as folder:
        write_sample(sample, Path(folder, sample), count=count, layouts=count, seed=SEED)
        pages = [
            page for path in find_documents(Path(folder)) for page in read_document(path).pages
        ]
    texts = [[box.text for box in page.boxes[:BOXES]] for page in pages if len(page.boxes) >= 10]
    for page in random.choices(texts, k=VIEWS):
        features = features_of(random.sample(page, round(len(page) * random.uniform(0.5, 1))))
        words, shapes = random.choice([0, 0.1, 0.3, 0.6, 1]), random.choice([0.5, 1])
        yield {
            name: value
            for name, value in sorted(features.items())
            if name == "<any>" or random.random() < (shapes if name.startswith("<") else words)
        }


def fit(views: list[Features], kinds: list[int]) -> dict[str, list[float]]:
    counts = Counter(name for view in views for name in view)
    names = sorted(name for name, count in counts.items() if count >= RAREST)
    inputs = torch.tensor([[view.get(name, 0.0) for name in names] for view in views])
    weights = torch.zeros(len(names), len(KINDS), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        total = F.cross_entropy(inputs @ weights, torch.tensor(kinds))
        total = total + DECAY * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    rows = zip(names, weights.tolist(), strict=True)
    return {name: [round(weight, 2) for weight in row] for name, row in rows}


if __name__ == "__main__":
    random = Random(SEED)
    views = [view for kind in KINDS for view in views_of(*SAMPLES[kind], random)]
    fitted = fit(views, [kind for kind in range(len(KINDS)) for _ in range(VIEWS)])
    WEIGHTS.write_text(json.dumps(fitted, separators=(",", ":")) + "\n", encoding="utf-8")
