"""From the mentions of a field to its answer: one value, or a list of them.

Every kind of model ends here. What differs between them is their `Evidence`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from fieldwise.result import Found
from fieldwise.schema import Conventions, FieldSpec
from fieldwise.values import comparable, normalise, readings

Place = TypeVar("Place")


class Mention(NamedTuple, Generic[Place]):
    """A value at one place. `value` is None if the text can be read in several ways."""

    value: str | None
    text: str
    place: Place
    score: float


class Candidate(NamedTuple, Generic[Place]):
    """All the mentions of one value, weighed together.

    mention: the one to show. support: ranks it among the others. chance: what `Evidence` makes
    its confidence from. likely: whether it beats "no value".
    """

    mention: Mention[Place]
    support: float
    chance: float
    likely: bool


class Evidence(ABC, Generic[Place]):
    """What a network says of one field in one document."""

    def __init__(self, field: FieldSpec, conventions: Conventions) -> None:
        self.field, self.conventions = field, conventions

    def mention(self, text: str, place: Place, score: float) -> Mention[Place] | None:
        """None if the text is no value of the field's type."""
        kind = self.field.type
        value = normalise(text, kind, self.conventions)
        is_value = any(map(str.isalnum, value)) if value else bool(readings(text, kind))
        return Mention(value, text, place, score) if is_value else None

    @abstractmethod
    def mentions(self) -> Iterable[Mention[Place]]:
        """Those that can matter to the answer."""

    @abstractmethod
    def weigh(self, mentions: Sequence[Mention[Place]]) -> Candidate[Place]:
        """mentions: of one value, in the order in which they were given."""

    @abstractmethod
    def confidence(self, chosen: Candidate[Place], rivals: Sequence[Candidate[Place]]) -> float:
        """rivals: the other candidates of a one-value field."""

    @abstractmethod
    def found(self, mention: Mention[Place], confidence: float) -> Found:
        """The mention as a result shows it."""

    def arranged(self, candidates: Sequence[Candidate[Place]]) -> Sequence[Candidate[Place]]:
        """Those that can stand in one list, in reading order."""
        return candidates


def select(evidence: Evidence[Place]) -> Found | list[Found] | None:
    return select_many(evidence) if evidence.field.many else select_one(evidence)


def select_one(evidence: Evidence[Place]) -> Found | None:
    """The value with the most support, unless "no value" is likelier."""
    candidates = ranked(evidence)
    return answer(evidence, candidates, 0) if candidates and candidates[0].likely else None


def ranked(evidence: Evidence[Place]) -> list[Candidate[Place]]:
    return sorted(_candidates(evidence), key=lambda candidate: -candidate.support)


def answer(evidence: Evidence[Place], candidates: Sequence[Candidate[Place]], at: int) -> Found:
    """One of a one-value field's candidates, with its confidence against the others."""
    rivals = [*candidates[:at], *candidates[at + 1 :]]
    return evidence.found(candidates[at].mention, evidence.confidence(candidates[at], rivals))


def select_many(evidence: Evidence[Place]) -> list[Found]:
    """Each value that beats "no value", once."""
    likely = evidence.arranged([one for one in _candidates(evidence) if one.likely])
    return [evidence.found(one.mention, evidence.confidence(one, ())) for one in likely]


def _candidates(evidence: Evidence[Place]) -> list[Candidate[Place]]:
    by_value: dict[str, list[Mention[Place]]] = {}
    for one in evidence.mentions():
        key = comparable(one.value, evidence.field.type) if one.value else one.text
        by_value.setdefault(key, []).append(one)
    return list(map(evidence.weigh, by_value.values()))
