"""The `review` command."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING

from fieldwise.cli.loading import load_extractor
from fieldwise.errors import ConfigError, FieldwiseError
from fieldwise.inference.output import check_output, is_stream
from fieldwise.progress import log
from fieldwise.schema import Schema

if TYPE_CHECKING:
    from fieldwise.labels.dataset import Dataset

MAX_DOCUMENTS = 1_000


def review(options: Namespace) -> int:
    from fieldwise.review.ranking import rank
    from fieldwise.review.sources import find_sources
    from fieldwise.review.writing import write_page

    output, limit = options.output, options.limit
    if output.suffix.lower() not in (".html", ".htm") or output.is_dir() or is_stream(output):
        raise ConfigError(f"{output} is no name for a web page. Name a file such as review.html.")
    if limit is not None and not 1 <= limit <= MAX_DOCUMENTS:
        raise ConfigError(f"--limit is {limit}. Choose from 1 to {MAX_DOCUMENTS}.")
    dataset, sources = find_sources(options.paths, options.split)
    check_output(output, [source.path for source in sources])
    if limit is None and len(sources) > MAX_DOCUMENTS:
        raise ConfigError(
            f"There are {len(sources):,} documents, and a page holds {MAX_DOCUMENTS:,}. "
            "Add --limit 200 for the 200 least certain."
        )
    with load_extractor(options) if options.model else nullcontext() as extractor:
        _check_fields(options.fields, dataset, extractor.schema if extractor else Schema(()))
        most = limit or MAX_DOCUMENTS
        ranked = rank(dataset, sources, extractor, options.fields, most, options.password)
    if not ranked.cases:
        raise FieldwiseError(f"No document could be read, so {output} was not written.")
    write_page(ranked, output, options.password)
    is_data_set = dataset.field_names or dataset.tables
    log.info(
        "Wrote %s, with %d of %d documents. Open it in a browser. Move the labels that you save "
        "there into %s, and train.",
        *(output, len(ranked.cases), len(sources)),
        dataset.folder if is_data_set else "the data folder, with the documents",
    )
    return int(bool(ranked.failures))


def _check_fields(wanted: Sequence[str], dataset: "Dataset", model: Schema) -> None:
    from fieldwise.labels.text import name_key

    tables = ", ".join(dict.fromkeys([*(table.name for table in model.tables), *dataset.tables]))
    hidden = f"The review page does not show tables ({tables})"
    if not (wanted or model.fields or dataset.field_names):
        cause = f"{hidden}, and there" if tables else "There"
        fix = "Name some" if model.tables else "Add --model MODEL, or name them"
        raise ConfigError(
            f"{cause} are no fields to review. {fix}, as in --fields InvoiceNo,Amount."
        )
    # Saved as a field, a column would make the data set unreadable.
    columns = [f"{table}.{name}" for table, names in dataset.tables.items() for name in names]
    taken = set(map(name_key, [*columns, *(column.name for column in model.columns)]))
    for name in wanted:
        if name_key(name.removesuffix(":many")) in taken:
            raise ConfigError(f"{hidden}, and {name} is a column of one. Leave it out of --fields.")
    if tables:
        log.warning("%s. Any labels that they have stay as they are.", hidden)
