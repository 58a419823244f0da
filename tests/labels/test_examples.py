from fieldwise.document import Document
from fieldwise.errors import DocumentError
from fieldwise.labels.dataset import open_dataset
from fieldwise.labels.examples import as_graphs, build_examples, schema_of
from fieldwise.schema import Conventions, FieldSpec, Schema
from tests.pages import lines

SCHEMA = Schema((FieldSpec("Amount", "amount"), FieldSpec("Item", many=True)))
DOCUMENT = Document((lines("Total 12.00", "Nuts", "Bolts"),))


def built(folder, line, outcome=DOCUMENT):
    (folder / "a.pdf").touch()
    (folder / "labels.jsonl").write_text(f'{{"file": "a.pdf", "fields": {{{line}}}}}')
    dataset = open_dataset(folder)
    return build_examples(dataset, SCHEMA, dataset.rows, [outcome], as_graphs(SCHEMA, []))


def test_an_empty_label_is_taught_as_absent(tmp_path):
    examples = built(tmp_path, '"Amount": null')
    assert examples.readable[0].targets["Amount"].places == []
    assert "Item" not in examples.readable[0].targets
    assert examples.problems == []


def test_a_label_that_is_not_found_is_reported_and_scored_but_not_taught(tmp_path):
    examples = built(tmp_path, '"Amount": "99"')
    assert examples.readable[0].targets == {}
    assert examples.readable[0].labels == {"Amount": ("99.00",)}
    assert 'Amount "99" was not found in a.pdf' in examples.problems[0]


def test_a_label_of_another_type_is_reported_and_neither_scored_nor_taught(tmp_path):
    examples = built(tmp_path, '"Amount": "see attached"')
    assert examples.readable[0].targets == examples.readable[0].labels == {}
    assert "is not an amount" in examples.problems[0]


def test_the_found_values_of_a_many_field_are_taught_as_incomplete(tmp_path):
    target = built(tmp_path, '"Item": ["Nuts", "Screws", "nuts"]').readable[0].targets["Item"]
    assert (len(target.places), target.complete) == (1, False)


def test_an_unreadable_document_keeps_its_labels_for_scoring(tmp_path):
    examples = built(tmp_path, '"Amount": "12"', DocumentError("Empty."))
    assert (examples.unreadable, examples.problems) == ([{"Amount": ("12.00",)}], ["a.pdf: Empty."])


def test_an_adapted_model_keeps_the_types_and_conventions_that_few_documents_cannot_show(tmp_path):
    built(tmp_path, '"total": "12.00", "Item": "Nuts", "New": "2020-03-25"')
    dataset = open_dataset(tmp_path)
    earlier = Schema(
        (FieldSpec("Total", "id"), FieldSpec("Item", many=True)), Conventions(True, True)
    )
    schema = schema_of(dataset, dataset.rows, [Document((lines("$1,012.00"),))], earlier)
    assert list(map(str, schema.fields)) == ["total (id)", "Item (text, many)", "New (date)"]
    assert schema.conventions == Conventions(day_first=True, decimal_comma=False)
