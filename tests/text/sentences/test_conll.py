import random

import pytest

from fieldwise.errors import DataError
from fieldwise.text.sentences.conll import read_conll
from fieldwise.text.sentences.corpus import is_conll, open_corpus
from fieldwise.text.sentences.sentence import Sentence
from tests.columns import columns

CLEAN = "-DOCSTART- -X- O\n\nAcme NNP B-ORG\nCorp NNP I-ORG\n# . O\n\nOhio NNP B-LOC\n\n"
READ = [[Sentence(("Acme", "Corp", "#"), ((0, 2, "ORG"),)), Sentence(("Ohio",), ((0, 1, "LOC"),))]]


def written(tmp_path, text, name="train.conll"):
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return tmp_path / name


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", "   ").replace("\n", " \n"),
        CLEAN.replace("\n\n", "\n\t\n\n"),
        CLEAN.replace("O\n\nAcme", "O\nAcme"),
        CLEAN.replace("B-", "I-"),
        CLEAN.replace("I-ORG", "E-ORG").replace("B-LOC", "S-LOC"),
        CLEAN.replace("I-ORG", "L-ORG").replace("B-LOC", "U-LOC"),
        CLEAN.replace("B-", "b-").replace(" O\n", " o\n"),
        CLEAN.replace("I-ORG", "I-org"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, text):
    assert read_conll(written(tmp_path, text)) == READ


def test_with_tabs_a_word_and_a_label_may_hold_spaces(tmp_path):
    ((sentence,),) = read_conll(written(tmp_path, "New York\tB-Governing Law\nlaw\tO\n"))
    assert sentence == Sentence(("New York", "law"), ((0, 1, "Governing Law"),))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("Corp NNP", "Corp"), 'line 4: "Corp I-ORG" has 2 columns, not 3'),
        ("Loans\n" + CLEAN, 'line 1: "Loans" has 1 column, not 3'),
        (CLEAN.replace("I-ORG", "X-ORG"), 'line 4: the tag "X-ORG" has no known prefix'),
        (CLEAN.replace("B-LOC", "LOC"), 'line 7: the tag "LOC" has no known prefix'),
        (CLEAN.replace("Ohio", "Köln").encode("cp1252"), "line 7: this is not UTF-8"),
        ("\n\n", "holds no sentence"),
        ("1 a O\n2 b O\n\n1 c O\n2 d B-X\n", "the first column holds numbers"),
        ("a O\n" * 20_001, "line 1: the sentence has 20,001 words"),
    ],
    ids=range(8),
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, text, message):
    with pytest.raises(DataError, match=rf"train\.conll[,:]? {message}"):
        read_conll(written(tmp_path, text))


def test_damaged_files_raise_nothing_but_a_data_error(tmp_path):
    chance, outcomes = random.Random(0), set()
    for _ in range(400):
        content = bytearray(CLEAN.encode())
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(content))
            content[at : at + chance.randint(0, 3)] = chance.choice(
                [b"", b"\t", b"\n", b"-", b"\xff"]
            )
        try:
            outcomes.add(bool(open_corpus(written(tmp_path, bytes(content))).train))
        except DataError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def test_validation_is_whole_documents_where_there_are_enough(tmp_path):
    documents = read_conll(written(tmp_path, columns(20)))
    corpus = open_corpus(tmp_path)
    assert corpus.val[:5] in documents
    assert corpus.val[5:] in documents
    assert len(corpus.train) == 90


def test_validation_is_sentences_where_documents_are_few(tmp_path):
    corpus = open_corpus(written(tmp_path, columns(4)))
    assert (len(corpus.train), len(corpus.val)) == (18, 2)


def test_a_labels_only_example_is_never_held_out(tmp_path):
    text = "".join(f"w{number} B-L{number}\n\n" for number in range(30))
    assert len(open_corpus(written(tmp_path, text)).labels) == 30


def test_shots_draw_documents_and_leave_none_for_validation(conll):
    few, more = (open_corpus(conll, shots=shots, seed=1) for shots in (2, 3))
    assert (len(few.train), few.val) == (10, [])
    assert more.train[:10] == few.train != open_corpus(conll, shots=2, seed=2).train


def test_a_label_file_makes_a_folder_one_of_documents(tmp_path):
    written(tmp_path, CLEAN, "test.conll")
    assert is_conll(tmp_path)
    written(tmp_path, "file,Amount", "Labels.csv")
    assert not is_conll(tmp_path)
