"""Hiding the words that few documents share, so that a value is learned by what surrounds it."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from fieldwise.sentences.sentence import Sentence
from fieldwise.sentences.vocabulary import shape_of, word_key


class Disguise:
    """Swaps each rare word for another of its shape. A few dozen names are else learned by heart."""

    def __init__(self, documents: Sequence[Sequence[Sentence]], share: float) -> None:
        """A word is rare if no more than `share` of the documents have it."""
        vocabularies = [
            dict.fromkeys(
                word for sentence in document for word in sentence.words if word.isalpha()
            )
            for document in documents
        ]
        counts = Counter(key for words in vocabularies for key in set(map(word_key, words)))
        most = max(share * len(documents), share > 0 and len(documents) > 2)
        rare = [word for words in vocabularies for word in words if counts[word_key(word)] <= most]
        self.rare = set(rare)
        self._like: dict[tuple[int, bool], list[str]] = defaultdict(list)
        for word in rare:
            self._like[_kind(word)].append(word)

    def __call__(self, sentence: Sentence, chance: random.Random) -> Sentence:
        words = (
            chance.choice(self._like[_kind(word)]) if word in self.rare else word
            for word in sentence.words
        )
        return replace(sentence, words=tuple(words))


def _kind(word: str) -> tuple[int, bool]:
    return shape_of(word), len(word) > 2
