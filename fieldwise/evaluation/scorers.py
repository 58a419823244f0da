"""How each kind of model is run on a labelled document."""

from collections.abc import Callable, Sequence
from typing import Protocol

from fieldwise.decoding.prediction import Prediction
from fieldwise.document import Document
from fieldwise.evaluation.report import Report
from fieldwise.evaluation.scoring import count_tokens
from fieldwise.labels.examples import Build, Example, Item, as_graphs
from fieldwise.layout.arrays import Ints
from fieldwise.layout.edges import EdgeType
from fieldwise.result import Result
from fieldwise.schema import Schema
from fieldwise.text.passages.examples import PassageExample, as_passages
from fieldwise.text.sentences.lexicon import Lexicon
from fieldwise.text.sentences.sentence import Tagged
from fieldwise.workers.parallel import DOCUMENT_THREADS


class Scorer(Protocol[Item]):
    """build: finds a document's labels in it. threads: how many may call `score` at once."""

    build: Build[Item]
    threads: int

    def score(self, document: Document, example: Item) -> tuple[Result, Ints]:
        """What is extracted, and (fields, 3): the tokens that are right, tagged and labelled."""

    def notes(self) -> Report:
        """Further figures, over all the documents scored."""


class GraphScorer:
    threads = DOCUMENT_THREADS

    def __init__(
        self, schema: Schema, edges: Sequence[EdgeType], predict: Callable[[Document], Prediction]
    ) -> None:
        self.schema, self.predict, self.build = schema, predict, as_graphs(schema, edges)

    def score(self, document: Document, example: Example) -> tuple[Result, Ints]:
        result, tags = self.predict(document)
        return result, count_tokens(self.schema, example, result.fields, tags)

    def notes(self) -> Report:
        return {}


class PassageScorer:
    threads = 1

    def __init__(self, lexicon: Lexicon, tag: Callable[..., list[Tagged]]) -> None:
        self.lexicon, self.tag = lexicon, tag
        self.build = as_passages(lexicon.schema, lexicon.units)
        self.retrieved: dict[str, list[bool]] = {"places": [], "sentences": []}

    def score(self, document: Document, example: PassageExample) -> tuple[Result, Ints]:
        candidates, located = example.candidates(self.lexicon), example.located
        kept = {id(one.passage): one.fields for one in candidates}
        self.retrieved["sentences"] += [id(passage) in kept for passage in located.passages]
        self.retrieved["places"] += [
            place.field in kept.get(passage, ())
            for passage, places in located.places.items()
            for place in places
            if place.sure
        ]
        fields, by_token = example.score(self.lexicon, self.tag, candidates)
        return Result("", fields=fields), by_token

    def notes(self) -> Report:
        """The percentages that retrieval kept, of the labels' places and of all sentences."""
        shares = {
            name: round(100 * sum(kept) / max(len(kept), 1), 2)
            for name, kept in self.retrieved.items()
        }
        return {"retrieval": shares} if self.lexicon.units == "candidates" else {}
