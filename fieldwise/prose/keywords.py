"""The keywords of a data set of documents."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from fieldwise.architecture import Units
from fieldwise.prose.retrieval import Candidate
from fieldwise.prose.teaching import Located
from fieldwise.sentences.keywords import Keywords
from fieldwise.sentences.suggestions import keywords_for


def prose_keywords(
    documents: Sequence[Located], fields: Sequence[str], units: Units, file: Path | None
) -> Keywords:
    """The user's, else suggested ones. A field that has any is also found by its own name."""
    everything = frozenset(fields)
    sentences = Counter(
        document.sentence_of(Candidate(passage, everything, units))
        for document in documents
        for passage in document.passages
    )
    groups = keywords_for(sentences, fields, file).groups
    for name in fields:
        spelled = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()
        if groups[name] and not Keywords({name: groups[name]}).groups_in(spelled):
            groups[name].append(spelled)
    return Keywords(groups)
