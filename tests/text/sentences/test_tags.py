import random

import pytest
from seqscore.encoding import get_encoding
from seqscore.model import AnnotatedSequence
from seqscore.scoring import compute_scores

from fieldwise.text.sentences.sentence import Sentence, Span, count_spans
from fieldwise.text.sentences.tags import TagSet, bio, bioes, spans_of

LABELS = ["A", "B-C"]


def random_spans(chance, length):
    spans, at = [], 0
    while (at := at + chance.randrange(3)) < length:
        spans.append(Span(at, min(at + chance.randint(1, 3), length), chance.choice(LABELS)))
        at = spans[-1].end
    return spans


def iob1(spans, length):
    ends = {(span.end, span.label) for span in spans}
    tags = bio(spans, length)
    return [
        f"I{tag[1:]}" if tag[0] == "B" and (at, tag[2:]) not in ends else tag
        for at, tag in enumerate(tags)
    ]


@pytest.mark.parametrize("scheme", [bio, bioes, iob1])
def test_spans_survive_every_scheme(scheme):
    chance = random.Random(0)
    for length in range(1, 200):
        spans = random_spans(chance, length % 12 + 1)
        assert spans_of(scheme(spans, length % 12 + 1)) == spans


def test_io_tags_part_at_a_change_of_label():
    assert spans_of(["I-A", "I-A", "I-B", "O", "I-B"]) == [(0, 2, "A"), (2, 3, "B"), (4, 5, "B")]


def test_a_sequence_is_legal_exactly_if_it_spells_its_spans():
    tags, chance = TagSet(LABELS), random.Random(0)
    verdicts = set()
    for _ in range(3000):
        names = chance.choices(tags.names, k=chance.randint(1, 4))
        path = [-1, *map(tags.numbers.get, names), -1]
        verdicts.add(is_legal := bool(tags.legal[path[:-1], path[1:]].all()))
        assert is_legal == (bioes(spans_of(names), len(names)) == names)
    assert verdicts == {True, False}


def test_an_unsure_range_allows_its_label_but_not_over_a_known_span():
    tags = TagSet(["A", "B"])
    allowed = tags.allowed(Sentence(("x", "y", "z"), (Span(0, 1, "A"),), (Span(0, 2, "B"),)))
    names = [[name for name, ok in zip(tags.names, row, strict=True) if ok] for row in allowed]
    assert names == [["S-A"], ["O", "B-B", "I-B", "E-B", "S-B"], ["O"]]


def test_the_span_scorer_agrees_with_seqscore_on_random_tags():
    chance, encoding = random.Random(0), get_encoding("BIO")
    names = ["O", "O", "B-A", "I-A", "B-B", "I-B"]

    def theirs(words, tags):
        repaired = tuple(encoding.repair_labels(tags, "conlleval"))
        return AnnotatedSequence.from_tokens_and_labels(words, repaired, encoding)

    for _ in range(50):
        rows = []
        for _ in range(20):
            gold = chance.choices(names, k=chance.randint(1, 12))
            found = [tag if chance.random() < 0.8 else chance.choice(names) for tag in gold]
            rows.append((("w",) * len(gold), gold, found))
        pairs = [(Sentence(w, tuple(spans_of(gold))), spans_of(found)) for w, gold, found in rows]
        score, _ = compute_scores(
            [[theirs(words, found) for words, _, found in rows]],
            [[theirs(words, gold) for words, gold, _ in rows]],
        )
        by_label = [score.type_scores[label] for label in "AB"]
        assert count_spans("AB", pairs)[0].tolist() == [
            [one.true_pos, one.total_pos, one.total_ref] for one in by_label
        ]


def test_tokens_and_ignored_texts_are_counted_apart():
    sentence = Sentence(("LENDER", "Acme", "Corp"), (Span(0, 1, "A"), Span(1, 3, "A")))
    counts = count_spans("A", [(sentence, [Span(0, 1, "A"), Span(1, 2, "A")])], ["Lender"])
    assert counts[:, 0].tolist() == [[1, 2, 2], [2, 2, 3], [0, 1, 1]]
