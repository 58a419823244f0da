"""The modules and their data from plain Python, with a stock Trainer."""

import json
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import yaml
from lightning import Callback, Trainer, seed_everything
from safetensors.torch import load_file
from torch.utils.data import DataLoader

from fieldwise import Extractor
from fieldwise.architecture import EncoderConfig, NetworkConfig
from fieldwise.callbacks import Calibrate, WeightTransfer
from fieldwise.datamodules import MlmCorpus, PdfGraphs, PdfSentences, Sentences, SprcPairs
from fieldwise.errors import ConfigError, ModelError
from fieldwise.lightning_modules import BiLstmCrf, MaskedLanguageModel, PairClassifier, Tagger
from fieldwise.model_io.manifest import Manifest
from fieldwise.model_io.provenance import Provenance
from fieldwise.training.lightning_cli import DryRun
from fieldwise.training.sampling import Sampling

QUIET = {"enable_progress_bar": False, "enable_model_summary": False, "enable_checkpointing": False}
STAGES = {
    "tagger": (Tagger, PdfGraphs, "invoices"),
    "mlm": (MaskedLanguageModel, MlmCorpus, "invoices"),
    "sprc": (PairClassifier, SprcPairs, "invoices"),
    "dexter": (BiLstmCrf, Sentences, "conll"),
    "prospectus": (BiLstmCrf, PdfSentences, "resumes"),
}


@pytest.fixture(autouse=True)
def default_encoder(encoder, tmp_path, monkeypatch):
    """A folder of the default encoder's name, so that defaults need no download."""
    monkeypatch.chdir(tmp_path)
    return Path(shutil.copytree(encoder, EncoderConfig.name))


@pytest.fixture(params=STAGES)
def stage(request):
    """A stage's name, and its module and data with their defaults."""
    module, data, folder = STAGES[request.param]
    data = data(str(request.getfixturevalue(folder)))
    return request.param, module(data.schema) if hasattr(data, "schema") else module(), data


def brief(**options):
    return Trainer(**{"max_epochs": 1, "limit_train_batches": 2, **QUIET, **options})


def joined(batches):
    return [one for batch in batches for one in batch]


def test_the_defaults_are_the_shipped_stage(stage):
    name, module, data = stage
    cli = DryRun(["fit", f"--config={name}", f"--data.path={data.path}"])
    for trainer, *pair in (brief(), module, data), (cli.trainer, cli.model, cli.datamodule):
        trainer.limit_train_batches = 0
        trainer.fit(pair[0], datamodule=pair[1])
    assert module.hparams == cli.model.hparams != {}
    assert data.hparams == cli.datamodule.hparams != {}


def test_a_checkpoint_alone_predicts_tests_and_exports_as_its_module(stage, default_encoder):
    name, module, data = stage
    trainer = brief()
    trainer.fit(module, data)
    trainer.save_checkpoint("a.ckpt")
    assert str(data.path).encode() not in Path("a.ckpt").read_bytes()
    (logged,) = Path().rglob("hparams.yaml")
    assert yaml.safe_load(logged.read_bytes()) == {**module.hparams, **data.hparams}
    shutil.rmtree(default_encoder)

    loaded = type(module).load_from_checkpoint("a.ckpt")
    assert loaded.hparams == module.hparams
    torch.testing.assert_close(loaded.state_dict(), module.state_dict(), rtol=0, atol=0)
    predicted = joined(trainer.predict(loaded, data))
    assert predicted == joined(trainer.predict(module, data)) != []
    assert trainer.test(loaded, data, verbose=False) == trainer.test(module, data, verbose=False)
    loaded.export("out")
    assert Provenance.read(Path("out")).scores == module.val_scores != {}
    if name in ("tagger", "prospectus"):
        assert len(predicted) == len(data.splits.test or data.splits.visible)
        with Extractor.load("out") as extractor:
            extracted = extractor.extract(predicted[0].file)
        assert extracted.fields == predicted[0].fields


def test_plain_loaders_give_the_same_weights_as_the_datamodule(stage):
    _, module, data = stage
    data.setup("fit")
    given = {"lexicon": data.lexicon} if isinstance(module, BiLstmCrf) else {}
    given |= {"schema": data.schema} if isinstance(module, Tagger) else {}
    states = []
    for loaders in [data.train_dataloader(), data.val_dataloader()], [data]:
        seed_everything(1)
        module = type(module)(**given)
        brief(max_epochs=3).fit(module, *loaders)
        states.append(module.state_dict())
    torch.testing.assert_close(*states, rtol=0, atol=0)


def test_loaders_can_be_sent_to_spawned_workers(stage):
    _, module, data = stage
    data.num_workers = 1
    brief(limit_train_batches=0).fit(module, data)
    loader = data.train_dataloader()
    assert loader.num_workers == 1
    sent = pickle.dumps((loader.dataset, loader.collate_fn))
    assert b"Trainer" not in sent


def test_python_gives_the_commands_model_whatever_the_workers(run, invoices):
    options = (
        "--shots=5",
        "--data.sampling={shortest: 0, pseudo_labels: 4}",
        "--trainer.max_epochs=4",
    )
    assert "pseudo-labels" in run("train", invoices, "--output=a", *options).err
    seed_everything(0)
    data = PdfGraphs(invoices, Sampling(shortest=0, pseudo_labels=4), shots=5, num_workers=1)
    module = Tagger(data.schema)
    Trainer(max_epochs=4, check_val_every_n_epoch=10, **QUIET).fit(module, data)
    module.export("b")
    torch.testing.assert_close(
        *(load_file(f"{n}/tagger.safetensors") for n in "ab"), rtol=0, atol=0
    )
    assert Manifest.read(Path("a")) == Manifest.read(Path("b"))


def test_the_final_weights_are_calibrated_and_the_trainer_is_left_alone(invoices):
    class Watch(Callback):
        def on_validation_end(self, trainer, module):
            steps.append(trainer.global_step)

    class Mine(Calibrate):
        pass

    steps, data = [], PdfGraphs(invoices)
    module = Tagger(data.schema)
    options = {"max_steps": 5, "check_val_every_n_epoch": 2, "callbacks": [Watch(), Mine()]}
    trainer = brief(max_epochs=None, num_sanity_val_steps=0, **options)
    trainer.fit(module, data)
    assert steps == [4, 5]
    assert module.calibration != module.prior
    assert [type(one) for one in trainer.callbacks if isinstance(one, Calibrate)] == [Mine]
    assert (trainer.check_val_every_n_epoch, trainer.reload_dataloaders_every_n_epochs) == (2, 0)
    assert not trainer.should_stop


def test_a_graph_gets_the_models_edges_whichever_it_was_built_with(invoices):
    data = PdfGraphs(invoices)
    examples = data.split("val")
    module = Tagger(data.schema, network=NetworkConfig(edges=["column", "directed"])).eval()
    trainer = brief()
    trainer.fit(module, DataLoader(examples, collate_fn=list))
    assert len(joined(trainer.predict(module, DataLoader(examples, collate_fn=list)))) == 3
    trainer.validate(module, data, verbose=False)
    rebuilt = data.split("val")
    assert rebuilt[0].graph.edges[0].tolist() != examples[0].graph.edges[0].tolist()
    torch.testing.assert_close(module.eval()(examples), module(rebuilt))


def test_a_folder_without_labels_is_predicted_whole(invoices, run):
    Path("new").mkdir()
    Path("new/empty.pdf").touch()
    shutil.copy(min(invoices.glob("*.pdf")), "new/a.pdf")
    data, trainer = PdfGraphs(invoices), brief()
    trainer.fit(Tagger(data.schema, network=NetworkConfig(width=8)), data)
    trainer.save_checkpoint("a.ckpt")
    shutil.rmtree(EncoderConfig.name)
    lines = run("predict", "--ckpt_path", "a.ckpt", "--data.path", "new").out.splitlines()
    good, bad = map(json.loads, lines)
    assert (good["file"], list(good["fields"])) == ("new/a.pdf", data.schema.names)
    assert "empty" in bad["error"]
    tested = run("test", "--ckpt_path=a.ckpt", "--data.path", invoices).out
    assert run("evaluate", "a.ckpt", invoices).out.startswith(tested)
    eager = run("test", "--ckpt_path=a.ckpt", "--data.path", invoices, "--model.lenience=20")
    assert eager.out != tested


def test_the_encoder_passes_from_mlm_through_sprc_to_the_tagger(invoices):
    mlm, sprc, data = MaskedLanguageModel(head_share=0), PairClassifier(), PdfGraphs(invoices)
    brief().fit(mlm, MlmCorpus(invoices))
    assert "val/perplexity" in next(Path().rglob("metrics.csv")).read_text()
    mlm.export("mlm")
    trainer = brief(callbacks=WeightTransfer("mlm"))
    trainer.fit(sprc, SprcPairs(invoices))
    trainer.save_checkpoint("sprc.ckpt")
    tagger = Tagger(data.schema)
    brief(callbacks=WeightTransfer("sprc.ckpt")).fit(tagger, data.train_dataloader())
    torch.testing.assert_close(tagger.encoder.state_dict(), sprc.encoder.state_dict())


def test_a_transfer_keeps_the_words_that_only_its_source_knew(entities):
    Path("new.conll").write_text("Acme B-ORG\nlends O\n")
    module = BiLstmCrf()
    brief(callbacks=WeightTransfer(str(entities))).fit(module, Sentences("new.conll"))
    assert {"acme", "malta"} < set(module.network.lexicon.words.names)


def test_subwords_of_another_encoder_are_refused(invoices, default_encoder):
    batch = next(iter(MlmCorpus(invoices).train_dataloader()))
    module = MaskedLanguageModel()
    module.encoder.pretrained.tokenizer.add_tokens(["<another>"])
    with pytest.raises(ConfigError, match="same `encoder`"):
        module(batch)


@pytest.mark.parametrize("place", ["module", "layer", "edges", "object"])
def test_a_checkpoint_runs_no_code_that_it_names(invoices, refusal, monkeypatch, place):
    Path("stranger.py").write_text("open('ran', 'w')\nclass Part: ...")
    monkeypatch.syspath_prepend(Path.cwd())
    checkpoint = {"state_dict": {}, "class_path": f"{Tagger.__module__}.Tagger"}
    checkpoint |= {
        "module": {"class_path": "stranger.Part"},
        "layer": {"hyper_parameters": {"network": {"layer": "stranger.Part"}}},
        "edges": {"hyper_parameters": {"network": {"edges": [{"class_path": "stranger.Part"}]}}},
        "object": {"hyper_parameters": {"network": NetworkConfig()}},
    }[place]
    torch.save(checkpoint, "a.ckpt")
    cause = "safely" if place == "object" else "may not import"
    assert cause in refusal("evaluate", "a.ckpt", invoices)
    assert cause in refusal("predict", "--ckpt_path=a.ckpt", "--data.path", invoices)
    if place != "module":
        with pytest.raises(ModelError, match=cause):
            Tagger.load_from_checkpoint("a.ckpt", weights_only=False)
    assert not Path("ran").exists()


@pytest.mark.slow
def test_the_tutorial_runs_in_a_project_with_folders_of_the_same_names(invoices):
    Path("invoices").symlink_to(invoices)
    for name in "callbacks", "configs", "datamodules", "lightning_modules":
        Path(name).mkdir()
        Path(name, "__init__.py").write_text("MINE = True")
    page = (Path(__file__).parents[2] / "docs/lightning.md").read_text("utf-8")
    blocks = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    seed = "import lightning; lightning.seed_everything(0)"
    checks = """
import callbacks, fieldwise
assert callbacks.MINE
found = [result for batch in batches for result in batch]
assert any(value for result in found for value in result.fields.values())
assert "Amount" in fieldwise.Extractor.load("model", backend="onnx").extract(found[0].file).fields
"""
    Path("tutorial.py").write_text("\n".join([seed, *blocks, checks]))
    ended = subprocess.run([sys.executable, "tutorial.py"], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr[-3000:]
    assert "overridden" not in ended.stderr
