"""Fine-tuning, with the usual settings: one window a step, AdamW, a linear schedule."""

import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from tokenizers import Tokenizer
from transformers import (
    AutoTokenizer,
    LayoutLMForTokenClassification,
    get_linear_schedule_with_warmup,
)

from benchmarks.labels import Labelled, read_labelled
from benchmarks.layoutlm.folder import Card, save
from benchmarks.layoutlm.pages import pdfium_pages, windows
from benchmarks.layoutlm.tagging import tag_names, tag_page
from fieldwise.errors import DataError
from fieldwise.labels.splits import split_dataset
from fieldwise.progress import progress
from fieldwise.schema import Schema

LEARNING_RATE, WARM_UP, LARGEST_GRADIENT = 5e-5, 0.05, 1.0
UNSCORED = -100  # The loss passes over these: all subwords but each unit's first.


class Example(NamedTuple):
    input_ids: torch.Tensor
    bbox: torch.Tensor
    labels: torch.Tensor


class Timing(NamedTuple):
    """The seconds of reading, tagging and all `planned` steps, of which `steps` were taken.

    Loading and saving the model are left out, and so is reading the label file.
    """

    seconds: float
    steps: int
    planned: int


def train(
    data: Path, output: Path | None, base: str, epochs: int, steps: int | None, seed: int
) -> Timing:
    splits = split_dataset(data)
    schema, documents = read_labelled(splits, splits.train)
    torch.manual_seed(seed)
    tokenizer = AutoTokenizer.from_pretrained(base)
    names = dict(enumerate(tag_names(schema)))
    model = LayoutLMForTokenClassification.from_pretrained(base, id2label=names)

    started = time.perf_counter()
    examples = list(examples_of(documents, schema, tokenizer.backend_tokenizer))
    if not (plan := shuffled_epochs(examples, epochs, seed)):
        raise DataError(f"{data} has no labelled PDF with text to train on. Run `fieldwise check`.")
    taken = plan[: steps and max(steps, 2)]
    ends = [time.perf_counter() for _ in progress(fit(model, taken), "LayoutLM", len(taken))]
    lengths = [example.input_ids.numel() for example in plan]
    timing = Timing(time_at_end(ends, lengths) - started, len(taken), len(plan))
    if output:
        save(model, tokenizer, Card(schema, timing.steps, timing.planned), output)
    return timing


def time_at_end(ends: Sequence[float], lengths: Sequence[int]) -> float:
    """When the last step would end, given when the first ones did and the subwords of each.

    The very first step also sets up the optimiser, so the pace is that of the others.
    """
    if not (left := sum(lengths[len(ends) :])):
        return ends[-1]
    return ends[-1] + left * (ends[-1] - ends[0]) / sum(lengths[1 : len(ends)])


def examples_of(
    documents: Sequence[Labelled], schema: Schema, tokenizer: Tokenizer
) -> Iterator[Example]:
    for document in documents:
        for page in pdfium_pages(document.path):
            tags = tag_page(page, document.values, schema)
            for window in windows(page, tokenizer):
                targets = torch.full(window.ids.shape, UNSCORED)
                targets[0, window.positions] = torch.from_numpy(tags[window.units])
                yield Example(torch.from_numpy(window.ids), torch.from_numpy(window.boxes), targets)


def shuffled_epochs(examples: Sequence[Example], epochs: int, seed: int) -> list[Example]:
    draw = random.Random(seed)
    return [example for _ in range(epochs) for example in draw.sample(examples, len(examples))]


def fit(model: LayoutLMForTokenClassification, examples: Sequence[Example]) -> Iterator[float]:
    """Take one step on each example, and yield its loss."""
    optimizer = torch.optim.AdamW(model.parameters(), LEARNING_RATE, fused=True)
    schedule = get_linear_schedule_with_warmup(
        optimizer, int(WARM_UP * len(examples)), len(examples)
    )
    bf16 = has_bf16()
    model.train()
    for example in examples:
        with torch.autocast("cpu", torch.bfloat16, enabled=bf16):
            loss = model(**example._asdict()).loss
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), LARGEST_GRADIENT)
        optimizer.step()
        schedule.step()
        yield loss.item()
    model.eval()


def has_bf16() -> bool:
    """Whether the CPU multiplies bf16 itself. Emulated, it is far slower than fp32."""
    capabilities = torch.cpu.get_capabilities()
    return any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16", "bf16"))
