"""The `review` command."""

from argparse import Namespace
from contextlib import nullcontext

from fieldwise.cli.loading import load_extractor
from fieldwise.errors import ConfigError, FieldwiseError
from fieldwise.inference.output import check_output, is_stream
from fieldwise.progress import log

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
    if not (options.model or options.fields or dataset.field_names):
        raise ConfigError(
            "There are no fields to review. Add --model MODEL, or name them, as in "
            "--fields InvoiceNo,Amount."
        )
    with load_extractor(options) if options.model else nullcontext() as extractor:
        most = limit or MAX_DOCUMENTS
        ranked = rank(dataset, sources, extractor, options.fields, most, options.password)
    if not ranked.cases:
        raise FieldwiseError(f"No document could be read, so {output} was not written.")
    write_page(ranked, output, options.password)
    log.info(
        "Wrote %s, with %d of %d documents. Open it in a browser. Move the labels that you save "
        "there into %s, and train.",
        *(output, len(ranked.cases), len(sources)),
        dataset.folder if dataset.field_names else "the data folder, with the documents",
    )
    return int(bool(ranked.failures))
