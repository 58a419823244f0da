"""Synthetic data sets: real PDFs of made-up documents, with their labels and a schema."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from math import ceil
from pathlib import Path

from fieldwise.errors import FieldwiseError
from fieldwise.samples.layout import plan
from fieldwise.storage import replacing

DEFAULT_COUNTS = {"invoices": 4000, "resumes": 200, "prospectuses": 120}
# For each document. Invoices have more, so that no two that train a model look alike.
_LAYOUTS = {"invoices": 0.75, "resumes": 0.5, "prospectuses": 0.5}
KINDS = tuple(DEFAULT_COUNTS)


def write_sample(
    kind: str,
    folder: Path,
    *,
    count: int | None = None,
    seed: int = 0,
    layouts: int | None = None,
    tables: bool = True,
    progress: Callable[[], object] | None = None,
) -> None:
    """Write `count` documents into a new or empty folder, whole or not at all.

    The count is by default the kind's in `DEFAULT_COUNTS`. The documents are spread evenly over
    `layouts` designs, by default three for every four invoices, else one for every two documents.
    Without `tables`, the documents are the same and only their fields are labelled. `progress` is
    called after each document. The same arguments give the same bytes.
    """
    if kind not in KINDS:
        raise FieldwiseError(f"There is no sample of {kind!r}. Choose from {', '.join(KINDS)}.")
    count = DEFAULT_COUNTS[kind] if count is None else count
    slots = plan(count, ceil(_LAYOUTS[kind] * count) if layouts is None else layouts)
    # Imported here so that the command can list the kinds without loading reportlab.
    from fieldwise.samples.dataset import write_dataset

    generator = import_module(f"{__name__}.{kind}").GENERATOR
    if not tables:
        generator = replace(generator, tables={})
    try:
        _require_vacant(folder)
        with replacing(folder) as draft:
            write_dataset(generator, slots, draft, seed, progress)
            # Files may have arrived while the draft was written, and `replacing` would drop them.
            _require_vacant(folder)
    except OSError as error:
        raise FieldwiseError(f"{folder} cannot be written: {error.strerror or error}.") from error


def _require_vacant(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FieldwiseError(f"{folder} already holds something. Name a new or empty folder.")
