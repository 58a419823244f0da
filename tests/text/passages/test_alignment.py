import pytest

from fieldwise.labels.dataset import Label
from fieldwise.schema import Conventions, FieldSpec
from fieldwise.text.passages.alignment import Located
from fieldwise.text.passages.mentions import fields_from
from fieldwise.text.passages.rebuilding import text_passages
from fieldwise.text.passages.retrieval import retrieve
from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.sentence import Span

KEYWORDS = Keywords({"Custodian": ["depositary"], "Manager": ["manager"]})


@pytest.mark.parametrize(
    ("value", "kind", "text", "found"),
    [
        (
            "Birch S.A.",
            "text",
            "BIRCH  SA and Birch S.A., not Birch Sand",
            ["BIRCH  SA", "Birch S.A."],
        ),
        ("(Lux) Société", "text", "a (LUX) SOCIÉTÉ here", ["(LUX) SOCIÉTÉ"]),
        ("200%", "text", "2.00%, 1,200%, 1200%, 200 days, 200 % or 200%.", ["200 %", "200%"]),
        ("1234.50", "amount", "pay EUR 1.234,50 and not 234,50", ["EUR 1.234,50"]),
        ("M1-12", "id", "M11-2 and m1-12", ["m1-12"]),
        ("EUR", "currency", "12 € or $13", ["€"]),
        ("19", "number", "at 19 % or 1.9", ["19"]),
        ("2020-03-04", "date", "on 4 March 2020, not 5 March 2020", ["4 March 2020"]),
    ],
)
def test_a_value_is_found_in_any_spelling_and_nowhere_else(value, kind, text, found):
    located = Located(text_passages(text))
    places = located.add(FieldSpec("A", kind), value, Label(value), Conventions())
    assert [text[place.start : place.end] for place in places] == found


def test_a_value_is_taught_where_its_field_was_retrieved_and_left_open_elsewhere():
    text = "Our manager once worked for Birch, which is a very old bank in a very old town.\n\n"
    text += "Birch is the depositary."
    located = Located(text_passages(text))
    assert located.add(FieldSpec("Custodian"), "Birch", Label("Birch"), Conventions())
    candidates = retrieve(located.passages, list(KEYWORDS.groups), KEYWORDS, "candidates")
    open_, taught = map(located.sentence_of, candidates)
    assert [taught.words[span.start : span.end] for span in taught.spans] == [("Birch",)]
    assert (open_.spans, [open_.words[span.start] for span in open_.unsure]) == ((), ["Birch"])


def test_mentions_are_combined_and_a_repeated_sentence_counts_once():
    text = "\n\n".join(
        ["Elm is depositary."] * 4 + ["BIRCH is depositary.", "Birch, as depositary."]
    )
    candidates = retrieve(text_passages(text), ["Custodian"], KEYWORDS, "boxes")
    tagged = [{Span(0, 1, "Custodian"): chance} for chance in (0.9, 0.9, 0.9, 0.9, 0.8, 0.85)]
    one, many = (
        fields_from([FieldSpec("Custodian", many=many)], Conventions(), candidates, tagged)
        for many in (False, True)
    )
    found = one["Custodian"]
    assert (found.value, text[found.start : found.end]) == ("Birch", "Birch")
    assert 0.4 < found.confidence < 0.6
    assert [(one.value, one.confidence) for one in many["Custodian"]] == [
        ("Elm", 0.9),
        ("Birch", 0.97),
    ]
