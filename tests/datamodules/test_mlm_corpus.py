import pytest

from fieldwise.datamodules import MlmCorpus


def test_training_masks_change_and_held_out_masks_do_not(loaded):
    data = loaded(MlmCorpus)
    rows = list(enumerate(data.items["train"]))
    assert not data.collate(rows, True)["labels"].equal(data.collate(rows, True)["labels"])
    assert data.collate(rows, False)["ids"][1].equal(data.collate(rows[1:], False)["ids"][0])


def test_15_percent_are_predicted_and_most_of_those_are_masked(loaded):
    data = loaded(MlmCorpus)
    batch = data.collate(list(enumerate(data.items["train"])), False)
    chosen = batch["labels"] >= 0
    masked = batch["ids"][chosen] == data.encoder.pretrained.tokenizer.mask_token_id
    assert chosen.sum() / sum(map(len, data.items["train"])) == pytest.approx(0.15, abs=0.01)
    assert masked.float().mean() == pytest.approx(0.8, abs=0.05)
    assert not chosen[:, 0].any()


def test_the_rows_hold_every_subword_of_the_training_texts(loaded):
    data = loaded(MlmCorpus)
    subwords = sum(
        len(text.ids) for text in data.encoder.pretrained.subwords.split(data.trained_on)
    )
    assert sum(map(len, data.items["train"])) == subwords
    assert data.items["val"]
