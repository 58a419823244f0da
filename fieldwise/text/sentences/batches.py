"""Batches of sentences of about equal length."""

from collections.abc import Sequence

import numpy as np

from fieldwise.text.sentences.sentence import Sentence


def by_length(lengths: Sequence[int], words: int) -> list[slice]:
    """Cut rising `lengths` into batches of at most `words` with padding. No sentence is cut."""
    batches, start = [], 0
    for at, length in enumerate(lengths):
        if at > start and (at - start + 1) * length > words:
            batches.append(slice(start, at))
            start = at
    return [*batches, slice(start, len(lengths))] if lengths else []


class Batches:
    """An epoch's batches. Their sizes stay, and each epoch deals like sentences out anew."""

    def __init__(self, sentences: Sequence[Sentence], words: int, shortest_epoch: int) -> None:
        self.sentences = sentences
        self._lengths = np.array([len(sentence.words) for sentence in sentences])
        places = by_length(sorted(self._lengths), words)
        self.places = places * max(1, round(shortest_epoch / max(len(places), 1)))
        self._dealt, self._order = -1, np.arange(0)

    def at(self, place: slice, seed: int) -> list[Sentence]:
        if seed != self._dealt:
            jitter = np.random.default_rng(seed).uniform(0.9, 1.1, len(self._lengths))
            self._dealt, self._order = seed, np.argsort(self._lengths * jitter)
        return [self.sentences[number] for number in self._order[place]]
