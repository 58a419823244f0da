"""A trained BiLSTM-CRF, over documents and plain text."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from fieldwise.document import Box, Document, Page
from fieldwise.model_io.scope import Scope
from fieldwise.model_io.sequence import load_sequence
from fieldwise.model_io.weights import find_device
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.result import Fields, Result
from fieldwise.schema import Conventions
from fieldwise.text.passages.examples import candidates_in, conventions_for
from fieldwise.text.passages.mentions import fields_from
from fieldwise.text.passages.passage import Passage
from fieldwise.text.passages.rebuilding import text_passages
from fieldwise.text.passages.retrieval import units_of

if TYPE_CHECKING:
    from fieldwise.evaluation.scorers import PassageScorer


class SentenceModel:
    takes_text, in_onnx = True, False

    def __init__(self, network: SequenceNetwork) -> None:
        self.network = network.eval()
        self.schema, self.reader = network.lexicon.schema, network.lexicon.reader

    @classmethod
    def load(cls, folder: Path, device: str) -> "SentenceModel":
        place = find_device(device)
        return cls(load_sequence(folder).to(place))

    def result_of(self, file: str, content: Document | str) -> Result:
        if isinstance(content, str):
            passages = text_passages(content)
            boxes = tuple(Box(passage.text, (0, 0, 1, 1)) for passage in passages)
            content = Document((Page(1, 1, boxes),))
        else:
            passages = units_of(content, self.network.lexicon.units)
        fields = self._fields(passages, conventions_for(content, self.schema))
        return Scope(untaught=self.network.lexicon.untaught).applied(Result(file, fields=fields))

    def scorer(self) -> "PassageScorer":
        from fieldwise.evaluation.scorers import PassageScorer  # Extraction is spared its imports.

        return PassageScorer(self.network.lexicon, self.network.tag)

    def _fields(self, passages: Sequence[Passage], conventions: Conventions) -> Fields:
        candidates = candidates_in(passages, self.network.lexicon)
        tagged = self.network.tag([candidate.sentence for candidate in candidates])
        return fields_from(self.schema.fields, conventions, candidates, tagged)
