from random import Random

import pytest

from fieldwise.layout.kinds import kind_if_other, kinds_among
from fieldwise.readers import find_documents, read_document
from fieldwise.training.kind_classifier import fit
from tests.pages import lines, page

TERMS = lines(
    *["The parties agree that the terms of this agreement shall be governed by the laws of"] * 30
)


@pytest.fixture(scope="module")
def samples(invoices, resumes):
    folders = {"invoice": invoices, "resume": resumes}
    return {
        kind: [read_document(path).pages for path in find_documents(folder)[:12]]
        for kind, folder in folders.items()
    }


@pytest.mark.parametrize(("own", "other"), [("invoice", "resume"), ("resume", "invoice")])
def test_documents_of_another_kind_are_told_from_those_in_training(samples, own, other):
    known = kinds_among(samples[own][:3])
    assert known == (own,)
    assert {kind_if_other(pages, known) for pages in samples[own]} == {None}
    assert {kind_if_other(pages, known) for pages in samples[other]} == {other}


def test_an_invoice_is_not_refused_in_a_language_that_the_classifier_lacks():
    rows = "請求書", "2024/03/15", "株式会社山田", "品名", "1,200", "3", "3,600", "合計", "3,960"
    assert kind_if_other([lines(*rows)], ["invoice"]) is None


def test_pages_of_terms_do_not_hide_an_invoice(samples):
    assert kind_if_other([page(), TERMS], ["invoice"]) == "prose"
    assert kind_if_other([*[TERMS] * 20, *samples["invoice"][0]], ["invoice"]) is None


def test_one_training_document_makes_its_kind_known(samples):
    assert kinds_among(samples["invoice"] * 5 + samples["resume"][:1]) == ("invoice", "resume")


def test_fitting_gives_a_word_to_its_kind_and_drops_a_rare_one():
    kinds = Random(0).choices(range(3), k=150)
    views = [{"abc"[kind]: 1.0} for kind in kinds]
    weights = fit([views[0] | {"rare": 1.0}, *views[1:]], kinds)
    assert {name: row.index(max(row)) for name, row in weights.items()} == {"a": 0, "b": 1, "c": 2}
