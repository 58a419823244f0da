"""Data augmentation for sentences, so that a value is learned by what surrounds it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.lexicon import shape_of, word_key
from fieldwise.text.sentences.sentence import Sentence, Span

RARE = 0.1  # A word is rare if no more than this share of the documents have it.
SWAPPED = 0.7  # of the values
NEGATED, MOVED, CAPITALISED = 0.25, 0.5, 0.05  # of the sentences

Words = tuple[str, ...]


class Augmenter:
    """Changes a sentence at random. Without it, a few dozen values would be learned by heart.

    - A rare word is replaced by another of the same shape.
    - Most values are replaced: a name by another or by parts of several, and a figure by another
      of the same field.
    - Some sentences lose their fields' keywords, and with them their tags.
    - Some sentences that hold their own keywords are put under another heading.
    """

    def __init__(self, documents: Sequence[Sequence[Sentence]], keywords: Keywords) -> None:
        self._keywords = keywords
        vocabularies = [
            dict.fromkeys(word for one in document for word in one.words if word.isalpha())
            for document in documents
        ]
        counts = Counter(key for words in vocabularies for key in set(map(word_key, words)))
        most = max(RARE * len(documents), len(documents) > 2)
        rare = [word for words in vocabularies for word in words if counts[word_key(word)] <= most]
        self.rare = set(rare)
        self._words: dict[object, list[str]] = defaultdict(list)
        for word in rare:
            self._words[_kind_of_word(word)].append(word)
        leads = dict.fromkeys(one.words[: one.lead] for document in documents for one in document)
        self._leads = [lead for lead in leads if not keywords.find(lead)]
        self._values: dict[str, list[Words]] = defaultdict(list)
        for document in documents:
            found = (
                (span.label, one.words[span.start : span.end])
                for one in document
                for span in one.spans
            )
            for label, value in dict.fromkeys(found):
                self._values[_kind_of_value(label, value)].append(value)
        self._name_words = [
            word for name in self._values[""] for word in name if word.istitle() and len(word) > 3
        ] or ["Name"]

    def __call__(self, sentence: Sentence, rng: Random) -> Sentence:
        if self._leads and rng.random() < MOVED:
            sentence = self._moved(sentence, rng)
        if sentence.spans and self.rare and rng.random() < NEGATED:
            sentence = self._negated(sentence, rng)
        for span in reversed(sentence.spans):
            if rng.random() < SWAPPED:
                sentence = _with_value(sentence, span, self._other_value(sentence, span, rng))
        words = (
            rng.choice(self._words[_kind_of_word(word)]) if word in self.rare else word
            for word in sentence.words
        )
        in_capitals = rng.random() < CAPITALISED
        return replace(sentence, words=tuple(map(str.upper, words) if in_capitals else words))

    def _moved(self, sentence: Sentence, rng: Random) -> Sentence:
        named = {group for _, _, group in self._keywords.find(sentence.words[sentence.lead :])}
        if not named.issuperset(span.label for span in sentence.spans):
            return sentence
        lead = min(rng.choices(self._leads, k=rng.choice([1, 30])), key=len)
        shift = len(lead) - sentence.lead
        spans, unsure = (
            tuple(Span(start + shift, end + shift, label) for start, end, label in some)
            for some in (sentence.spans, sentence.unsure)
        )
        return Sentence(lead + sentence.words[sentence.lead :], spans, unsure, len(lead))

    def _negated(self, sentence: Sentence, rng: Random) -> Sentence:
        """A negative example: the sentence with its fields' keywords replaced, and no tags."""
        labels = {span.label for span in sentence.spans}
        valued = {at for start, end, _ in sentence.spans for at in range(start, end)}
        words, dropped = list(sentence.words), set()
        for start, end, group in self._keywords.find(sentence.words):
            if group in labels and valued.isdisjoint(range(start, end)):
                dropped.add(group)
                for at in range(start, end):
                    words[at] = rng.choice(self._words.get(_kind_of_word(words[at]), ["_"]))
        spans = tuple(span for span in sentence.spans if span.label not in dropped)
        return Sentence(tuple(words), spans, sentence.unsure, sentence.lead)

    def _other_value(self, sentence: Sentence, span: Span, rng: Random) -> Words:
        kind = _kind_of_value(span.label, sentence.words[span.start : span.end])
        head, middle, tail = rng.choices(self._values[kind], k=3)
        if kind or rng.random() < 0.3:
            return tail
        opening = head[: rng.randint(1, _stem(head))]
        if rng.random() < 0.15:
            opening = (opening[0][0].upper(), rng.choice(".&-"), *opening)
        inner = middle[1:][: rng.choice([0, 0, len(middle)])]
        ending = tail[rng.randint(1, _stem(tail)) :]
        if rng.random() < 0.3:  # Not every name has a legal form, and many have plain words.
            ending = tuple(rng.choices(self._name_words, k=rng.randint(1, 3)))
        elif rng.random() < 0.07:
            ending = tuple(map(str.lower, ending))
        return opening + inner + ending


def _with_value(sentence: Sentence, span: Span, value: Words) -> Sentence:
    growth = len(value) - (span.end - span.start)

    def moved(other: Span) -> Span:
        start, end = (
            at + growth if at >= span.end else min(at, span.start + len(value)) for at in other[:2]
        )
        return Span(start, end, other.label)

    words = sentence.words[: span.start] + value + sentence.words[span.end :]
    spans, unsure = (tuple(map(moved, some)) for some in (sentence.spans, sentence.unsure))
    return Sentence(words, spans, unsure, sentence.lead)


def _stem(name: Words) -> int:
    """How many words come before a name's first mark, or before its last word."""
    marks = [at for at, word in enumerate(name) if at and (len(word) < 2 or not word.isalpha())]
    return max(min([*marks, len(name) - 1]), 1)


def _kind_of_word(word: str) -> object:
    return shape_of(word), len(word) > 2


def _kind_of_value(label: str, value: Words) -> str:
    """Empty for a name."""
    return "" if value[0].isalpha() and not any(map(str.isdecimal, value)) else label
