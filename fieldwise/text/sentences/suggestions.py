"""Suggesting keywords from labelled sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from fieldwise.labels.text import name_key
from fieldwise.text.sentences.keywords import Keywords, read_keywords
from fieldwise.text.sentences.sentence import Sentence, Span

REACH = 10  # words from a value
LONGEST = 3  # words of a phrase
MOST = 12  # phrases for a label
LIFT = 3  # how much better than any word's the odds of a keyword must be

Phrase = tuple[str, ...]
Mention = tuple[int, Span]


def keywords_for(
    sentences: Mapping[Sentence, int], labels: Sequence[str], file: Path | None
) -> Keywords:
    """The groups of the user's file, and suggestions for the labels that it does not name."""
    spelling = {name_key(label): label for label in labels}
    given = read_keywords(file).groups if file else {}
    groups = {spelling.get(name_key(name), name): phrases for name, phrases in given.items()}
    return Keywords(suggest(sentences, [label for label in labels if label not in groups]) | groups)


def suggest(sentences: Mapping[Sentence, int], labels: Sequence[str]) -> dict[str, list[str]]:
    """For each label, a few phrases that together stand near most of its values and little else.

    sentences: each with how often it occurs.
    """
    everywhere: Counter[Phrase] = Counter()
    near: dict[str, Counter[Phrase]] = defaultdict(Counter)
    covered: dict[str, dict[Phrase, set[Mention]]] = defaultdict(lambda: defaultdict(set))
    for number, (sentence, count) in enumerate(sentences.items() if labels else ()):
        for start, phrase in _phrases(sentence):
            everywhere[phrase] += count
            if not sentence.spans:
                continue
            spans = [
                span
                for span in sentence.spans
                if start < sentence.lead or span.start - REACH <= start < span.end + REACH
            ]
            for span in spans:
                covered[span.label][phrase].add((number, span))
            for label in {span.label for span in spans}:
                near[label][phrase] += count
    return {label: _cover(covered[label], near[label], everywhere) for label in labels}


def _phrases(sentence: Sentence) -> Iterator[tuple[int, Phrase]]:
    """Runs of plain words that are no part of a value."""
    words = [word.lower() if word.isalpha() else "" for word in sentence.words]
    for start, end, _ in sentence.spans:
        words[start:end] = [""] * (end - start)
    for start in range(len(words)):
        for end in range(start, min(start + LONGEST, len(words))):
            if not words[end]:
                break
            yield start, tuple(words[start : end + 1])


def _cover(
    covered: dict[Phrase, set[Mention]], near: Counter[Phrase], everywhere: Counter[Phrase]
) -> list[str]:
    """Greedy set cover. The root favours a general phrase, which new wording may share."""
    usual = near.total() / max(everywhere.total() - near.total(), 1)
    worth = {
        phrase: (count / (everywhere[phrase] + 2)) ** 0.5
        for phrase, count in near.items()
        if count / (everywhere[phrase] - count + 1) > LIFT * usual and len("".join(phrase)) > 2
    }
    chosen: list[str] = []
    while worth and len(chosen) < MOST:
        best = max(worth, key=lambda phrase: (len(covered[phrase]) * worth[phrase], -len(phrase)))
        done = covered[best]
        if len({number for number, _ in done}) < 2:
            break
        chosen.append(" ".join(best))
        covered = {phrase: covered[phrase] - done for phrase in worth}
    return chosen
