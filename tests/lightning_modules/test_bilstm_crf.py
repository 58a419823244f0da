import json
import shutil
from pathlib import Path

import pytest
import torch
import yaml

from fieldwise import Extractor
from fieldwise.model_io.sequence import load_sequence
from fieldwise.readers import read_document
from tests.columns import columns

BRIEF = "--trainer.max_epochs=1", "--trainer.limit_train_batches=2"
STILL = "--model.optimiser.lr=0", *BRIEF


def test_it_learns_and_writes_its_predictions_in_bio(run, entities, conll):
    scores = json.loads(run("evaluate", entities, conll, "--json", "--predictions=p.txt").out)
    assert (scores["f1"], scores["sentences"]) == (100, 20)
    rows = [line.split("\t") for line in Path("p.txt").read_text().splitlines() if line]
    gold = [line.split() for line in (conll / "test.conll").read_text().splitlines() if line]
    assert rows == [[word, tag, tag] for word, tag in gold if word != "-DOCSTART-"]


def test_a_label_that_was_never_learned_counts_as_missed(run, entities):
    Path("new.txt").write_text(columns(3, labels=("org", "Place")))
    fields = json.loads(run("evaluate", entities, "new.txt", "--json").out)["fields"]
    assert (fields["ORG"]["f1"], fields["Place"]["recall"], fields["LOC"]["precision"]) == (
        100,
        0,
        0,
    )
    assert fields["Place"]["labels"] > 0


def test_plain_text_gives_character_offsets(run, entities):
    text = "Fees are due. 😀\r\n\r\nThe lender is Birch\r\nBank. The laws of Ohio apply."
    Path("texts").mkdir()
    Path("texts/a.txt").write_bytes(text.encode())
    fields = json.loads(run("extract", entities, "texts").out)["fields"]
    assert fields == Extractor.load(entities).extract_text(text).to_json()["fields"]
    firm, place = fields["ORG"][-1], fields["LOC"][-1]
    assert (firm["value"], text[firm["start"] : firm["end"]]) == ("Birch Bank", "Birch\r\nBank")
    assert text[place["start"] : place["end"]] == "Ohio"
    assert Extractor.load(entities).extract_text(" ").fields == {"LOC": [], "ORG": []}


def test_embeddings_give_the_width_and_serve_words_that_training_lacks(run, conll):
    Path("glove.txt").write_text("lender 1 2 3\nmortgage 4 5 6\n")
    run("train", conll, "--output=m", "--recipe=dexter", "--embeddings=glove.txt", *STILL)
    word = load_sequence(Path("m")).word
    rows = torch.tensor(word.symbols.rows(["lender", "mortgage", "unknown"]))
    assert word(rows).tolist() == [[1, 2, 3], [4, 5, 6], [0, 0, 0]]


@pytest.mark.parametrize("parts", [[], ["word"], ["character", "projection"]])
def test_the_parts_asked_for_move_by_name_and_no_others(run, entities, parts):
    Path("new.txt").write_text("Ohio B-Zone\nb O\n\nDune B-org\nzebra O\n\nx B-Area\n")
    options = "--recipe=dexter", "--init-from", entities, f"--transfer.parts={parts}", *STILL
    ended = run("train", "new.txt", "--output=m", *options)

    def rows(folder, label):
        network = load_sequence(Path(folder))
        word, characters = network.word, network.character.characters
        return {
            "word": word(torch.tensor(word.symbols.rows(["dune", "malta"]))),
            "character": characters(torch.tensor(characters.symbols.rows("OoM"))),
            "projection": network.projection.tags.weight[network.tags.numbers[f"S-{label}"]],
        }

    before, after = rows(entities, "ORG"), rows("m", "org")
    assert [part for part in before if before[part].equal(after[part])] == parts
    assert ("New fields: Area, Zone." in ended.err) == ("projection" in parts)


def test_suggested_keywords_can_be_edited_and_are_kept_in_the_model(run, conll, tmp_path):
    data = shutil.copytree(conll, tmp_path / "data")
    assert set(yaml.safe_load(run("keywords", data).out)) == {"LOC", "ORG"}
    (data / "keywords.yaml").write_text("org: [the lender]\nMoney: [fees]")
    run("train", data, "--output=m", "--recipe=dexter", *BRIEF)
    groups = load_sequence(Path("m")).lexicon.keywords.groups
    assert (groups["ORG"], groups["Money"]) == (["the lender"], ["fees"])


def test_check_counts_each_splits_spans(run, conll):
    header, _, train, *_ = run("check", conll).out.splitlines()
    counts = dict(zip(*(line.replace("|", " ").split() for line in (header, train)), strict=True))
    assert counts["Sentences"] == "100"
    assert int(counts["ORG"]) == (conll / "train.conll").read_text().count("B-ORG")


def test_data_of_the_other_kind_is_refused_with_the_recipe_to_use(
    refusal, conll, invoices, model, tiny
):
    assert "prospectus or dexter-boxes" in refusal(
        "train", invoices, "--output=m", "--recipe=dexter"
    )
    assert "ner or dexter" in refusal("train", conll, "--output=m", "--recipe=invoice", *tiny)
    assert "reads the layout" in refusal("evaluate", model, conll)
    assert "embeddings" in refusal("train", invoices, "--output=m", "--embeddings=g.txt", *tiny)


@pytest.mark.parametrize("name", ["vocabulary.json", "sequence.safetensors", "fieldwise.json"])
def test_a_damaged_folder_is_named(refusal, entities, conll, name):
    shutil.copytree(entities, "m")
    Path("m", name).write_bytes(Path("m", name).read_bytes()[:-9])
    assert f"m is damaged: {name}" in refusal("evaluate", "m", conll)


def test_a_prospectus_gives_each_value_with_its_page_and_place(run, prospectuses):
    options = "--recipe=prospectus", "--data.disguise=false", "--data.negatives=0"
    short = "--trainer.max_epochs=2", "--data.shortest_epoch=60", "--data.batch_words=200"
    run("train", prospectuses, "--output=m", *options, *short)
    scores = json.loads(run("evaluate", "m", prospectuses, "--json", "--split=train").out)
    assert scores["fields"]["Custodian"]["f1"] > 60
    assert scores["retrieval"]["places"] > 80 > 40 > scores["retrieval"]["sentences"]
    results = [json.loads(line) for line in run("extract", "m", prospectuses).out.splitlines()]
    result = next(result for result in results if result["fields"]["Custodian"])
    found = result["fields"]["Custodian"]
    left, top, right, bottom = found["bbox"]
    boxes = read_document(Path(result["file"])).pages[found["page"] - 1].boxes
    under = [
        b.text
        for b in boxes
        if b.bbox[0] < right and left < b.bbox[2] and top <= b.bbox[1] < bottom
    ]
    assert found["text"][:3] in " ".join(under)
