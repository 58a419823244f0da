"""The keywords of a data set of documents."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from fieldwise.architecture import Units
from fieldwise.labels.examples import build_examples, read_all, schema_of
from fieldwise.labels.splits import split_dataset
from fieldwise.labels.text import name_words
from fieldwise.progress import log
from fieldwise.readers import ReaderName
from fieldwise.text.passages.alignment import Located
from fieldwise.text.passages.examples import as_passages
from fieldwise.text.passages.retrieval import Candidate
from fieldwise.text.sentences.corpus import is_conll, open_corpus
from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.suggestions import keywords_for


def suggested_for(data: Path, reader: ReaderName, password: str | None = None) -> Keywords:
    """The keywords that training would choose for a data set of either kind, given none."""
    if is_conll(data):
        corpus = open_corpus(data)
        return keywords_for(Counter(corpus.train), corpus.labels, None)
    splits = split_dataset(data)
    outcomes = list(read_all([row.path for row in splits.train], reader, password))
    schema = schema_of(splits.dataset, splits.train, outcomes)
    examples = build_examples(
        splits.dataset, schema, splits.train, outcomes, as_passages(schema, "candidates")
    )
    documents = [example.located for example in examples.readable]
    return passage_keywords(documents, schema.names, "candidates", None)


def passage_keywords(
    documents: Sequence[Located], fields: Sequence[str], units: Units, file: Path | None
) -> Keywords:
    """The keywords of `file`, else suggested ones. A field that has any also gets its own name."""
    everything = frozenset(fields)
    sentences = Counter(
        document.sentence_of(Candidate(passage, everything, units))
        for document in documents
        for passage in document.passages
    )
    groups = keywords_for(sentences, fields, file).groups
    for name in groups.keys() - fields:
        log.warning(
            '%s: "%s" is none of %s, so it retrieves nothing.', file, name, ", ".join(fields)
        )
    for name in fields:
        spelled = name_words(name)
        if groups[name] and not Keywords({name: groups[name]}).matches_in(spelled):
            groups[name].append(spelled)
    return Keywords(groups)
