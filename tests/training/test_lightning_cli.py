import sys
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml

from fieldwise import Extractor
from fieldwise.architecture import NetworkConfig
from fieldwise.layout.edges import EdgeType
from fieldwise.model_io.manifest import Manifest
from fieldwise.nn.graph import GCNLayer
from fieldwise.nn.heads import SpanHead
from fieldwise.training.lightning_cli import DryRun, StageCLI
from fieldwise.training.recipes import load_recipe
from fieldwise.training.sampling import Sampling


@pytest.fixture
def built(invoices, tiny, run):
    def built(*options, kind=DryRun):
        return kind(["fit", "--config=tagger.yaml", f"--data.path={invoices}", *tiny, *options])

    return built


@pytest.mark.parametrize(
    "options",
    [
        ["--model.lenience", "1", "--data.lessons.guesses", "2", "--data.lessons.omissions=0.5"],
        ["--model.init_args.lenience=1", "--data.lessons={guesses: 2, omissions: 0.5}"],
        ["--model.null_margin=1", "--data.sampling={pseudo_labels: 2, augmentation: 0.5}"],
        ["--config", "mine.yaml"],
    ],
)
def test_an_option_answers_to_its_alias(built, options):
    Path("mine.yaml").write_text(
        "model: {init_args: {lenience: 1}}\n"
        "data: {init_args: {lessons: {guesses: 2, omissions: 0.5}}}"
    )
    cli = built(*options)
    assert cli.model.null_margin == 1
    assert cli.datamodule.sampling == Sampling(pseudo_labels=2, augmentation=0.5)


@pytest.mark.parametrize("recipe", ["invoice-paper", "invoice-plain"])
def test_the_papers_recipes_have_none_of_the_aids_to_few_shot_learning(built, tiny, recipe):
    cli = built(*load_recipe(recipe)[-1].arguments(), *tiny)
    network, sampling = cli.model.settings, cli.datamodule.sampling
    assert not any([network.context, network.fold, network.captions, network.window])
    assert (network.damping, network.edge_dropout, network.layout_dropout) == (1, 0, 0)
    assert (sampling.longest, sampling.pseudo_labels, sampling.augmentation) == (0, 0, 0)
    assert "column" not in network.edges


@pytest.mark.parametrize("path", ["lightning_modules.tagger.Tagger", "callbacks.report.Report"])
def test_a_class_path_without_the_package_gets_the_whole_one(refusal, invoices, path):
    part = "model" if "Tagger" in path else "report"
    Path("mine.yaml").write_text(f"{part}: {{class_path: {path}}}")
    with pytest.MonkeyPatch.context() as patch:  # The checkout's own folders are importable here.
        patch.setitem(sys.modules, path.rpartition(".")[0], None)
        message = refusal("fit", "--config=tagger", "--config=mine.yaml", "--data.path", invoices)
    assert f"Write fieldwise.{path}" in message


def test_a_command_without_a_stage_says_what_to_give(refusal):
    assert "--config STAGE.yaml and --data.path" in refusal("fit")


def test_lightnings_optimizer_and_scheduler_train_the_whole_network(built):
    options = "--optimizer=SGD", "--optimizer.lr=0.5", "--lr_scheduler=ExponentialLR"
    cli = built(*options, "--lr_scheduler.gamma=0.1", "--data.num_workers=1", kind=StageCLI)
    (optimizer,) = cli.trainer.optimizers
    (group,) = optimizer.param_groups
    assert (type(optimizer), group["lr"]) == (torch.optim.SGD, pytest.approx(0.05))
    assert set(cli.model.network.head.parameters()) < set(group["params"])
    assert cli.trainer.train_dataloader.num_workers == 1


def test_fit_leaves_a_checkpoint_even_if_it_never_validates(built):
    built("--trainer.limit_val_batches=0", "--data.password=sesame", kind=StageCLI)
    assert len(list(Path().rglob("*.ckpt"))) == 1
    assert "sesame" not in next(Path().rglob("config.yaml")).read_text()


def test_settings_and_earlier_stages_scores_reach_the_last_logger(run, invoices, tiny):
    options = "--stages=mlm,tagger", "--optimizer", "Adam", "--seed=3"
    run("train", invoices, "--output=m", *options, *tiny)
    (logs,) = Path("m.stages").glob("tagger-*/logs/*")
    assert "mlm/val/perplexity" in (logs / "metrics.csv").read_text()
    settings = yaml.safe_load((logs / "hparams.yaml").read_bytes())
    assert (settings["seed"], settings["sampling"]["shortest"]) == (3, 60)
    assert NetworkConfig(**settings["network"]) == NetworkConfig()


class Skipping(EdgeType):
    def __init__(self, step=1):
        self.step = step

    def __call__(self, layout):
        boxes = np.arange(len(layout.bboxes))
        return [np.stack([boxes[: -self.step], boxes[self.step :]])]


class Scaled(GCNLayer):
    def __init__(self, inputs, outputs, relations, factor):
        super().__init__(inputs, outputs, relations)
        self.factor = factor


class Named(SpanHead):
    def __init__(self, *arguments, name):
        super().__init__(*arguments)
        self.name = name


def test_a_users_parts_take_init_args_that_the_model_keeps(run, invoices, tiny):
    edge, layer, head = (
        {"class_path": f"{__name__}.{name}", "init_args": arguments}
        for name, arguments in {
            "Skipping": {"step": 2},
            "Scaled": {"factor": 0.5},
            "Named": {"name": "mine"},
        }.items()
    )
    parts = {"edges": ["nearest", f"{__name__}.Skipping", edge], "layer": layer, "head": head}
    options = {f"model.network.{name}": part for name, part in parts.items()}
    recipe = {"extends": "invoice", "stages": {"tagger": {"options": options}}}
    Path("mine.yaml").write_text(yaml.safe_dump(recipe))
    run("train", invoices, "--output=m", "--recipe=mine.yaml", *tiny)
    assert Manifest.read(Path("m")).network == NetworkConfig(**parts)
    network = Extractor.load("m").model.tagger.network
    assert [kind.step for kind in network.edge_types[1:]] == [1, 2]
    assert (network.graph.layers[1].factor, network.head.name) == (0.5, "mine")


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        (f"edges=[{{class_path: {__name__}.Skipping, init_args: {{stride: 2}}}}]", "are: step"),
        (f"layer={__name__}.Scaled", "are: factor"),
        ("edges=[{name: nearest}]", "class_path and init_args"),
        ("layer={class_path: nowhere.Layer}", "nowhere"),
    ],
)
def test_a_part_that_cannot_be_built_is_refused(refusal, invoices, tiny, option, cause):
    assert cause in refusal("train", invoices, "--output=m", *tiny, f"--model.network.{option}")
