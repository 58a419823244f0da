"""Finding the passages in which a value could stand (Nayak et al. 2019, Data)."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from fieldwise.architecture import Units
from fieldwise.document import Document
from fieldwise.layout.tokens import TOKEN
from fieldwise.text.passages.passage import Passage
from fieldwise.text.passages.rebuilding import box_passages, passages_of
from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.sentence import Sentence, Span

HEADING_REACH, SECTION_REACH = 1500, 3000  # characters after a title that holds a keyword
RECENT = 600  # characters
# As column files are usually cut: "U.S." and "1,250.5" are one word, and "'s" is another.
_PART = r"[\w\u0300-\u036f\xad]+"  # with loose accents and soft hyphens
WORD = re.compile(
    rf"(?:[^\W\d_]\.){{2,}}|\d+(?:[.,:/]\d+)+|['’]s\b|{_PART}(?:(?:[-&]|['’](?!s\b)){_PART})*|\S"
)


@dataclass(frozen=True)
class Candidate:
    """A passage as a tagger takes it.

    fields: those for which it was retrieved. recent: the keywords of the text just before it.
    """

    passage: Passage
    fields: frozenset[str]
    units: Units
    recent: tuple[str, ...] = ()

    @cached_property
    def offsets(self) -> list[tuple[int, int]]:
        """Of its words, in the text of its flow."""
        passage, word = self.passage, WORD if self.units == "sentences" else TOKEN
        return [one.span() for one in word.finditer(passage.flow.text, passage.start, passage.end)]

    @cached_property
    def sentence(self) -> Sentence:
        context = f"{' '.join(self.recent)} ‡ {self.passage.lead}"
        lead = TOKEN.findall(context) if self.units == "candidates" else []
        text = self.passage.flow.text
        words = (text[start:end] for start, end in self.offsets)
        return Sentence(
            (*lead, *(one if one.isascii() else _plain(one) for one in words)), lead=len(lead)
        )

    def range_of(self, span: Span) -> tuple[int, int]:
        lead = self.sentence.lead
        return self.offsets[span.start - lead][0], self.offsets[span.end - lead - 1][1]


def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word.replace("\xad", "")) or word


def units_of(document: Document, units: Units) -> list[Passage]:
    return box_passages(document) if units == "boxes" else passages_of(document)


def retrieve(
    passages: Iterable[Passage], fields: Sequence[str], keywords: Keywords, units: Units
) -> list[Candidate]:
    """The passages that hold a keyword or stand under one. Other `units` than candidates keep all.

    A field with no keywords could be anywhere.
    """
    if units != "candidates":
        return [Candidate(passage, frozenset(fields), units) for passage in passages]
    everywhere = {name for name in fields if not keywords.groups.get(name)}
    matches_in = lru_cache(maxsize=1024)(keywords.matches_in)
    candidates, position = [], 0
    last_seen: dict[str, int] = {}
    for passage in passages:
        own = matches_in(passage.text)
        reaches = (passage.heading, HEADING_REACH), (passage.section, SECTION_REACH)
        titles = [title for (title, distance), reach in reaches if distance <= reach]
        found = everywhere.union(own, *map(matches_in, [passage.above, passage.label, *titles]))
        last_seen = {phrase: at for phrase, at in last_seen.items() if position - at <= RECENT}
        if wanted := frozenset(found.intersection(fields)):
            recent = sorted(last_seen, key=last_seen.__getitem__)
            candidates.append(Candidate(passage, wanted, units, tuple(recent)))
        position += passage.end - passage.start
        last_seen |= {phrase.lower(): position for phrases in own.values() for phrase in phrases}
    return candidates
