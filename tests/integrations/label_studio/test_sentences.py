import json
from pathlib import Path

import pytest

from fieldwise.text.sentences.conll import read_conll
from tests.integrations.label_studio.exports import annotation, export, span, task

TEXT = {"text": "Acme Bank pays Dune."}
ACME, DUNE = span(0, 9, "ORG"), span(15, 19, "ORG")


def spans(split="train"):
    return [
        [(" ".join(one.words[a:b]), label) for one in document for a, b, label in one.spans]
        for document in read_conll(Path(f"data/{split}.conll"))
    ]


def test_spans_become_columns_in_sentences_that_no_span_crosses(run):
    text = "The Zurich-based Yes! Bank pays. It is due on 2 May.\n\nNothing here"
    marks = span(4, 10, "LOC"), span(16, 26, "ORG"), span(46, 51, "Due date")
    run(*export(task({"body": text, "title": "x"}, *marks), task(TEXT | {"split": "test"}, DUNE)))
    assert spans() == [[("Zurich", "LOC"), ("Yes ! Bank", "ORG"), ("2 May", "Due_date")]]
    (sentences,) = read_conll(Path("data/train.conll"))
    assert len(sentences) == 3
    assert "".join(word for one in sentences for word in one.words) == "".join(text.split())
    assert spans("test") == [[("Dune", "ORG")]]
    assert "Due_date" in run("check", "data").out


@pytest.mark.parametrize("start", [7, 9, 6, 8], ids=["points", "utf-16", "no cr", "both"])
def test_offsets_are_read_as_their_quote_proves(run, start):
    text = {"text": "🙂🙂 ab\r\nAcme\nBank pays"}
    run(*export(task(text, span(start, start + 9, "ORG", "Acme\\nBank"))))
    assert spans() == [[("Acme Bank", "ORG")]]


def test_a_cut_word_is_widened_unless_its_script_has_no_spaces(run):
    tasks = task(TEXT, span(1, 8, "ORG")), task({"text": "我在北京住"}, span(2, 4, "LOC"))
    assert '"cme Ban" cuts a word' in run(*export(*tasks)).err
    assert spans() == [[("Acme Bank", "ORG")], [("北京", "LOC")]]


def test_of_overlapping_spans_the_longest_stays_and_the_other_is_named(run):
    err = run(*export(task(TEXT, span(5, 9, "KIND"), ACME, ACME))).err
    assert spans() == [[("Acme Bank", "ORG")]]
    assert 'KIND "Bank" is left out, as it overlaps ORG "Acme Bank"' in err


def test_a_task_with_a_misplaced_span_is_not_taught_as_plain_words(run):
    tasks = task(TEXT, ACME, span(3, 7, "ORG", "Dune")), task(TEXT, span(90, 99, "A"))
    assert len(run(*export(*tasks, task(TEXT, DUNE)), status=1).errors) == 2
    assert spans() == [[("Dune", "ORG")]]


def test_the_ground_truth_counts_then_the_latest_and_never_a_skip_or_a_prediction(run):
    new, old = annotation(DUNE, updated_at="2024-02-01"), annotation(ACME, updated_at="2024-01-01")
    skip = annotation(was_cancelled=True, updated_at="2025-01-01")
    choice = {"type": "choices", "value": {"choices": ["Loan"]}}
    groups = [new, old, skip], [new, old | {"ground_truth": True}], [skip], [], [annotation(choice)]
    tasks = [{"data": TEXT, "annotations": one, "predictions": [old]} for one in groups]
    err = run(*export(*tasks)).err
    assert spans() == [[("Dune", "ORG")], [("Acme Bank", "ORG")], []]
    causes = "latest was taken", "ground truth was taken", "rejected, and so left out"
    for number, cause in enumerate([*causes, "annotated, and so left out", "no box or span"], 1):
        assert f"{cause}: task {number}." in err


def test_a_text_behind_an_address_is_looked_up_on_disk(run):
    Path("texts").mkdir()
    Path("texts/a b.txt").write_text(TEXT["text"])
    command = export(task({"text": "/data/upload/3/0a1b2c3d-a_b.txt"}, DUNE))
    assert "Give its folder as --documents" in run(*command, status=1).errors[0]
    run(*command, "--documents=texts")
    assert spans() == [[("Dune", "ORG")]]


def test_json_min_gives_the_same_spans(run):
    records = [
        {"id": 1, **TEXT, "label": [one["value"]], "annotation_id": at, "updated_at": f"202{at}"}
        for at, one in ((2, DUNE), (1, ACME))
    ]
    run(*export(*records, {"id": 2, **TEXT, "annotation_id": None}))
    assert spans() == [[("Dune", "ORG")]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,text\n1,a", "line 1: not valid JSON"),
        ('{"images": []}', "not a list of tasks"),
        ("[]", "no annotation"),
        ('[{"data": {}, "annotations": [{}]}]', "task 1: not in Label Studio's format"),
        (json.dumps([task(TEXT, span(float("nan"), 1, "A"))]), "nan is not a number"),
    ],
)
def test_another_kind_of_file_is_refused(refusal, content, cause):
    Path("export.json").write_text(content)
    assert cause in refusal("import-labels", "export.json", "--output=data")
    assert not Path("data").exists()
