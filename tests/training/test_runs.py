import csv
import json
from pathlib import Path

import pytest
import yaml
from safetensors.torch import load_file

from fieldwise import Extractor
from fieldwise.labels import examples
from fieldwise.training.config_files import CONFIGS
from fieldwise.training.lightning_cli import DryRun
from fieldwise.training.recipes import load_recipe


def shipped(kind):
    return sorted(path.stem for path in (CONFIGS / kind).glob("*.yaml"))


@pytest.mark.parametrize("stage", shipped("stages"))
def test_every_shipped_stage_fits_validates_tests_and_predicts_alone(
    run, invoices, conll, tiny, stage
):
    data = {"dexter": (conll, *tiny[1:]), "prospectus": (invoices, *tiny[1:])}
    options = "--config", f"configs/stages/{stage}.yaml", "--data.path"
    options += data.get(stage, (invoices, *tiny))
    fitted = run("fit", *options)
    assert fitted.out == ""
    assert list(Path("runs", stage).glob("*/origin.json"))
    (checkpoint,) = Path("runs").rglob("*.ckpt")
    validated = run("validate", *options, "--ckpt_path", checkpoint).out
    assert fitted.err.partition("after step 3:\n")[2].partition("Wrote")[0] == validated != ""
    assert run("test", *options, "--ckpt_path", checkpoint).out
    predicted = run("predict", *options, "--ckpt_path", checkpoint).out
    assert list(map(json.loads, predicted.splitlines()))


LAYOUT_RECIPES = [name for name in shipped("recipes") if name.startswith(("invoice", "resume"))]


@pytest.mark.parametrize("recipe", sorted(set(shipped("recipes")) - set(LAYOUT_RECIPES)))
def test_every_shipped_sentence_recipe_gives_a_model(run, resumes, conll, tiny, recipe):
    data, name = (resumes, "Name") if recipe in ("prospectus", "dexter-boxes") else (conll, "ORG")
    options = tiny if recipe == "ner" else tiny[1:]
    assert "| All" in run("train", data, "--output=m", "--test", "--recipe", recipe, *options).out
    assert name in Extractor.load("m").extract(min(resumes.glob("*.pdf"))).fields


@pytest.mark.parametrize("recipe", [name for name in LAYOUT_RECIPES if "plain" not in name])
def test_every_shipped_recipe_chains_its_stages(run, invoices, resumes, tiny, recipe):
    """The shipped sweeps run the plain ones."""
    data = resumes if "resume" in recipe else invoices
    options = "--recipe", recipe, "--unlabelled", data, "--trainer.accelerator=cpu", *tiny
    ended = run("train", data, "--output=m", "--stages=mlm,sprc,tagger", "--test", *options)
    assert ended.err.count("Loaded from") == 2
    assert "| All" in ended.out
    assert Extractor.load("m").extract(min(data.glob("*.pdf"))).fields.keys() & {"Name", "Amount"}


def test_bert_serves_as_well_as_roberta(run, invoices, tiny, bert):
    run("train", invoices, "--output=m", "--stages=mlm,tagger", *tiny, "--model.encoder.name", bert)
    assert json.loads(Path("m/encoder/config.json").read_text())["model_type"] == "bert"


def test_no_stage_reads_a_test_document(run, own_invoices, tiny, monkeypatch):
    rows = list(csv.DictReader((own_invoices / "labels.csv").read_text("utf-8").splitlines()))
    contents = {row["file"]: (own_invoices / row["file"]).read_bytes() for row in rows}
    secret = {contents[row["file"]] for row in rows if row["split"].startswith("test")}
    (own_invoices / "copy.pdf").write_bytes(min(secret))
    seen, read_documents = set(), examples.read_documents

    def spy(paths, **options):
        seen.update(path.read_bytes() for path in paths)
        return read_documents(paths, **options)

    monkeypatch.setattr(examples, "read_documents", spy)
    options = "--stages=mlm,sprc,tagger", "--unlabelled", own_invoices, *tiny
    run("train", own_invoices, "--output=m", *options)
    assert seen == set(contents.values()) - secret


def test_the_same_seed_gives_the_same_model(run, invoices, tiny):
    for name, seed in ("a", 1), ("b", 1), ("c", 2):
        run("train", invoices, "--output", name, "--seed", seed, "--shots=5", *tiny)
    a, b, c = (Path(name, "tagger.safetensors").read_bytes() for name in "abc")
    assert a == b != c


def test_the_tagger_starts_from_the_last_stage_made_for_its_data(run, invoices, resumes, tiny):
    earlier = "--after=mlm", "--after=sprc"
    assert "from its base" in run("train", invoices, "--output=m", *earlier, *tiny).err
    run("train", invoices, "--output=mlm", "--stages=mlm", *tiny)
    run("train", resumes, "--output=sprc", "--stages=sprc", *tiny)
    ended = run("train", invoices, "--output=m", *earlier, *tiny)
    assert "Not using sprc" in ended.err
    assert "Stage tagger, from mlm." in ended.err
    name = "encoder.layer.0.output.dense.weight"
    tuned = load_file("mlm/model.safetensors")[f"roberta.{name}"]
    assert load_file("m/encoder/model.safetensors")[name].equal(tuned)


def test_an_earlier_stage_is_reused_until_its_data_changes(run, own_invoices, tiny):
    command = "train", own_invoices, "--output=m", "--stages=mlm,tagger", *tiny
    run(*command)
    assert "mlm is done already" in run(*command, "--model.network.depth=1").err
    changed = min(own_invoices.glob("*.pdf"))
    changed.write_bytes(changed.read_bytes() + b"\n")
    assert "done already" not in run(*command).err


@pytest.mark.parametrize("name", ["model.safetensors", "origin.json"])
def test_a_damaged_earlier_stage_is_made_again(run, invoices, tiny, name):
    command = "train", invoices, "--output=m", "--stages=mlm,tagger", *tiny
    run(*command)
    (file,) = Path("m.stages").rglob(name)
    whole = file.read_bytes()
    file.write_bytes(whole[:-8] + b"12345678")
    assert "is damaged" in run(*command).err
    assert file.read_bytes() == whole


def test_with_a_held_out_group_shots_adapt_a_model_of_the_other_groups(run, invoices, tiny):
    ended = run("train", invoices, "--output=m", "--holdout=layout-000", "--shots=2", *tiny)
    assert ended.err.count("Stage tagger") == 2
    assert "Training on 2 documents" in ended.err.partition("Wrote")[2]
    assert "head (" in ended.err.partition("Loaded from")[2].splitlines()[0]


@pytest.mark.parametrize(
    ("option", "choices"),
    [
        ("--model.network.edges=[diagonal]", "nearest, directed, column, section_title"),
        ("--model.network.layer=sage", "relational, gcn, gat"),
        ("--model.network.pooling=max", "mean"),
        ("--model.network.width=0", "model.network.width"),
        ("--model.network.colour=red", "colour"),
        ("--model.encoder.layers=9", "Choose from 1 to 2"),
        ("--shots=500", "Choose from 1 to 19"),
        ("--recipe=receipt", "invoice, invoice-paper"),
        ("--stages=mlm,ocr", "mlm, sprc, tagger"),
        ("--holdout=acme", "layout-000"),
        ("--init-from=nowhere", "does not exist"),
        ("--trainer.max_epochs=-1", "has no end"),
        ("--data.batch_size=0", "Choose 1 or more"),
        ("--seed=-1", "seed"),
        ("--model.null_margin=${nothing}", "must name another setting"),
        ("--model.network.depth=two", "network.depth"),
        ("--trainer.accelerator=abacus", "abacus"),
    ],
)
def test_a_config_that_cannot_work_fails_before_any_stage(refusal, invoices, tiny, option, choices):
    message = refusal("train", invoices, "--output=m", "--stages=mlm,tagger", *tiny, option)
    assert choices in message
    assert len(message) < 400


def test_a_folder_without_labels_fails_before_any_stage(refusal, own_invoices, tiny):
    (own_invoices / "labels.csv").unlink()
    message = refusal("train", own_invoices, "--output=m", "--stages=mlm,tagger", *tiny)
    assert "no labelled document" in message


@pytest.mark.parametrize("name", ["2024", "a: b", "[x]", "a #1", "null", "Müller 😀"])
def test_a_folders_name_is_not_read_as_yaml(run, invoices, tiny, name):
    Path(name).symlink_to(invoices)
    stage = load_recipe("invoice-plain")[-1].with_options([("data.path", Path(name))])
    data = DryRun(["fit", *stage.arguments(), *tiny]).datamodule
    assert (data.path, data.sampling.shortest) == (Path(name), 50)


@pytest.mark.parametrize("name", ["${output}", "a\\${b"])
def test_a_folders_name_is_not_read_as_a_reference(run, own_invoices, tiny, name):
    Path(name).mkdir()
    data, output = own_invoices.rename(Path(name, "data")), Path(name, "m").resolve()
    ended = run("train", data, "--output", output, "--stages=mlm,tagger", *tiny)
    assert f"Loaded from {output}.stages" in ended.err
    assert (output / "fieldwise.json").is_file()
    (config,) = Path(name).glob("m.stages/tagger-*/logs/*/config.yaml")
    assert yaml.safe_load(config.read_bytes())["data"]["init_args"]["path"] == str(data)
    assert [path.name for path in Path().iterdir()] == [name]


def test_a_stage_written_into_the_data_folder_is_not_data(run, own_invoices, tiny):
    run("train", own_invoices, "--output", own_invoices / "mlm", "--stages=mlm", *tiny)
    assert (
        "Loaded from"
        in run("train", own_invoices, "--output=m", "--after", own_invoices / "mlm", *tiny).err
    )


def test_a_users_callbacks_and_step_limit_leave_validation_and_export(run, invoices, tiny):
    options = "--trainer.callbacks=LearningRateMonitor", "--trainer.max_steps=2"
    run("train", invoices, "--output=m", *tiny, *options)
    assert "val/f1" in json.loads(Path("m/origin.json").read_text())["scores"]


def test_a_saved_config_follows_a_new_output_and_start(run, invoices, model, tiny):
    run("fit", "--config=tagger.yaml", "--data.path", invoices, "--output=first", *tiny)
    (config,) = Path("runs").rglob("config.yaml")
    ended = run("fit", "--config", config, "--output=second", "--init_from", model)
    assert f"Loaded from {model}" in ended.err
    assert "Wrote second" in ended.err


def test_a_finished_checkpoint_is_exported_again_and_scores_as_its_model(
    run, invoices, model, tiny
):
    options = "--config=tagger.yaml", "--data.path", invoices, *tiny
    run("fit", *options, "--init_from", model, "--trainer.default_root_dir=logs")
    (checkpoint,) = Path("logs").rglob("*.ckpt")
    run("fit", *options, "--ckpt_path", checkpoint, "--output=again")
    tested = run("test", *options, "--ckpt_path", checkpoint).out
    evaluated = run("evaluate", "again", invoices).out.partition("\nExpected")[0]
    assert tested == evaluated != run("test", *options).out
