import random

from fieldwise.text.sentences.augmentation import Augmenter
from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.sentence import Sentence, Span


def test_augmentation_swaps_values_and_keeps_their_surroundings():
    names = [("Acme",), ("Birch", "Bank"), ("Cobalt", "Trust", "Ltd"), ("Dune", "S", ".")]
    documents = []
    for number, name in enumerate(names):
        spans = Span(1, len(name) + 1, "A"), Span(len(name) + 2, len(name) + 4, "B")
        documents.append([Sentence(("by", *name, "at", str(number), "%"), spans)])
    augment, rng = Augmenter(documents, Keywords({})), random.Random(0)
    changed = {augment(documents[1][0], rng) for _ in range(100)}
    assert len({len(one.words) for one in changed}) > 2
    for one in changed:
        name, figure = one.spans
        assert (name.start, one.words[0].lower(), one.words[name.end].lower()) == (1, "by", "at")
        assert one.words[figure.start].isdecimal()
        assert one.words[figure.start + 1 : figure.end] == ("%",) == one.words[-1:]


def test_a_sentence_that_loses_its_keyword_loses_its_tags():
    documents = [
        [Sentence(("Trustee", name), (Span(1, 2, "A"),))] for name in ("Ash", "Oak", "Elm")
    ]
    augment, rng = Augmenter(documents, Keywords({"A": ["trustee"]})), random.Random(0)
    changed = [augment(documents[0][0], rng) for _ in range(50)]
    outcomes = {(one.words[0].title() == "Trustee", bool(one.spans)) for one in changed}
    assert outcomes == {(True, True), (False, False)}


def test_only_a_sentence_that_names_its_role_moves_under_another_heading():
    named = Sentence(("Trustee", "§", "trustee", "is", "Ash"), (Span(4, 5, "A"),), lead=2)
    bare = Sentence(("Trustee", "§", "Ash"), (Span(2, 3, "A"),), lead=2)
    other = Sentence(("General", "notes", "§", "fees"), lead=3)
    augment, rng = (
        Augmenter([[named, bare, other]], Keywords({"A": ["trustee"]})),
        random.Random(0),
    )
    for sentence, leads in (named, {2, 3}), (bare, {2}):
        changed = [augment(sentence, rng) for _ in range(30)]
        assert {one.lead for one in changed} == leads
        assert {one.spans[0].start - one.lead for one in changed} == {sentence.spans[0].start - 2}
