"""Tiny encoders, small samples and one trained model. No test downloads anything."""

import os
import shutil
import signal
from types import SimpleNamespace

import pytest

from fieldwise.cli import main
from fieldwise.samples import write_sample
from tests.columns import columns

os.environ |= {"HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1", "WANDB_MODE": "offline"}
os.environ["HF_HUB_CACHE"] = os.devnull  # Nor does a test lean on what this machine has cached.
os.environ |= {"WANDB_ERROR_REPORTING": "false", "TOKENIZERS_PARALLELISM": "false"}
# The tests compare results exactly, so they keep to the CPU unless a GPU is named.
os.environ.setdefault("CUDA_VISIBLE_DEVICES", "")


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory, worker_id):
    """But for exported graphs, which take seconds each and are shared by the run's processes."""
    cache, root = tmp_path_factory.mktemp("cache"), tmp_path_factory.getbasetemp()
    graphs = (root if worker_id == "master" else root.parent) / "graphs"
    graphs.mkdir(exist_ok=True)
    (cache / "graphs").symlink_to(graphs)
    os.environ["FIELDWISE_CACHE"] = str(cache)


@pytest.fixture(autouse=True)
def _interruptible():
    """A shell's background job ignores Ctrl-C, and so does Lightning once it has met one."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def invoices(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data") / "invoices"
    write_sample("invoices", folder, count=30, layouts=4, tables=False)
    return folder


@pytest.fixture(scope="session")
def resumes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data") / "resumes"
    write_sample("resumes", folder, count=12, layouts=4, tables=False)
    return folder


@pytest.fixture
def own_invoices(invoices, tmp_path):
    """A copy that a test may change."""
    return shutil.copytree(invoices, tmp_path / "invoices")


def write_encoder(folder, family, invoices):
    import torch
    import transformers

    from fieldwise.readers import read_document

    paths = sorted(invoices.glob("*.pdf"))[:12]
    texts = [f" {box.text}" for path in paths for box in read_document(path).boxes]
    empty = getattr(transformers, f"{family}Tokenizer")()
    tokenizer = empty.train_new_from_iterator([texts], 900, show_progress=False)
    config = getattr(transformers, f"{family}Config")(
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=128,
        pad_token_id=tokenizer.pad_token_id,
    )
    torch.manual_seed(0)
    transformers.AutoModelForMaskedLM.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def encoder(tmp_path_factory, invoices):
    return write_encoder(tmp_path_factory.mktemp("roberta"), "Roberta", invoices)


@pytest.fixture(scope="session")
def bert(tmp_path_factory, invoices):
    return write_encoder(tmp_path_factory.mktemp("bert"), "Bert", invoices)


@pytest.fixture(scope="session")
def tiny(encoder):
    """Options that make any stage take a second."""
    steps = "--trainer.max_epochs=1", "--trainer.limit_train_batches=3"
    return [f"--model.encoder.name={encoder}", *steps]


@pytest.fixture(scope="session")
def model(tmp_path_factory, invoices, encoder):
    folder = tmp_path_factory.mktemp("trained") / "model"
    options = f"--model.encoder.name={encoder}", "--trainer.max_epochs=8"
    assert main(["train", str(invoices), f"--output={folder}", *options]) == 0
    return folder


@pytest.fixture(scope="session")
def ledger(tmp_path_factory):
    """Invoices whose labels have a row for each line item."""
    folder = tmp_path_factory.mktemp("data") / "ledger"
    write_sample("invoices", folder, count=30, layouts=4)
    return folder


@pytest.fixture(scope="session")
def table_model(tmp_path_factory, ledger, encoder):
    folder = tmp_path_factory.mktemp("trained") / "tables"
    options = f"--model.encoder.name={encoder}", "--trainer.max_epochs=6"
    assert main(["train", str(ledger), f"--output={folder}", *options]) == 0
    return folder


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """The real command, in a folder of its own. It must end with `status`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        capsys.readouterr()
        ended = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert ended == status, err
        errors = [line for line in err.splitlines() if line.startswith("error: ")]
        return SimpleNamespace(out=out, err=err, errors=errors)

    return run


@pytest.fixture
def refusal(run):
    """The one line with which the command refuses, before any training."""

    def refusal(*arguments):
        ended = run(*arguments, status=1)
        assert ended.errors == ended.err.splitlines()[-1:]
        assert "Step " not in ended.err
        return ended.errors[0]

    return refusal


@pytest.fixture(scope="session")
def conll(tmp_path_factory):
    folder = tmp_path_factory.mktemp("conll")
    for seed, (split, documents) in enumerate({"train": 20, "val": 2, "test": 4}.items()):
        (folder / f"{split}.conll").write_text(columns(documents, seed))
    return folder


@pytest.fixture(scope="session")
def entities(tmp_path_factory, conll):
    """A sentence model that has learned `conll`."""
    folder = tmp_path_factory.mktemp("trained") / "entities"
    options = "--recipe=dexter", "--trainer.max_epochs=5", "--data.batch_words=64"
    assert main(["train", str(conll), f"--output={folder}", *options]) == 0
    return folder


@pytest.fixture(scope="session")
def prospectuses(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data") / "prospectuses"
    write_sample("prospectuses", folder, count=6)
    return folder
