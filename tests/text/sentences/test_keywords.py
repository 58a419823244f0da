from collections import Counter

import pytest

from fieldwise.errors import DataError
from fieldwise.text.sentences.keywords import Keywords, read_keywords
from fieldwise.text.sentences.sentence import Sentence, Span
from fieldwise.text.sentences.suggestions import keywords_for


def test_phrases_match_whole_words_in_any_case_however_they_are_cut():
    keywords = Keywords({"A": ["manager", "Investment Manager", "sub-adviser", "(a+b)"]})
    words = [
        "the",
        "INVESTMENT",
        "manager",
        ",",
        "managers",
        ",",
        "Sub",
        "-",
        "Adviser",
        "or",
        "sub-adviser",
        "(",
        "a",
        "+",
        "b",
        ")",
    ]
    assert keywords.find(words) == [(1, 3, "A"), (6, 9, "A"), (10, 11, "A"), (11, 16, "A")]


@pytest.mark.parametrize("text", ["A: [no, '010 ', bank  plc]", "A: no, 010, bank plc"])
def test_every_phrase_of_a_file_stays_text(tmp_path, text):
    (tmp_path / "k.yaml").write_text(text)
    assert read_keywords(tmp_path / "k.yaml").groups == {"A": ["no", "010", "bank plc"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [("- a", "has no field names"), ("A: {b: c}", "not a list"), ("A: [b", "not valid YAML")],
)
def test_a_file_of_another_form_is_refused(tmp_path, text, message):
    (tmp_path / "k.yaml").write_text(text)
    with pytest.raises(DataError, match=message):
        read_keywords(tmp_path / "k.yaml")


def test_suggestions_are_the_telling_words_and_a_file_overrules_them(tmp_path):
    sentences = Counter(Sentence(("the", "fee", "is", "due", str(day))) for day in range(30))
    for name, verb in zip("PQRS", ["is", "was", "remains", "became"], strict=True):
        sentences[Sentence(("the", "Depositary", verb, name), (Span(3, 4, "Custodian"),))] += 1
    assert keywords_for(sentences, ["Custodian"], None).groups == {"Custodian": ["depositary"]}
    (tmp_path / "k.yaml").write_text("custodian: [trustee]")
    given = keywords_for(sentences, ["Custodian"], tmp_path / "k.yaml")
    assert given.groups == {"Custodian": ["trustee"]}


@pytest.mark.parametrize(
    "text", ["Trustee1", "Trustee¹", "trus\xadtee", "manager’s fee", "Cafe\u0301"]
)
def test_footnote_marks_and_typography_hide_no_keyword(text):
    keywords = Keywords({"A": ["trustee", "manager's fee", "café", "10"]})
    assert list(keywords.matches_in(text)) == ["A"]
    assert keywords.matches_in("trustees entrustee 100 210") == {}
