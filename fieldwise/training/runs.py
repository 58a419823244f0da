"""Running a recipe: each stage as `fieldwise fit` runs it, from the weights of the one before."""

import gc
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fieldwise.labels.splits import digest, split_dataset
from fieldwise.manifest import MANIFEST
from fieldwise.progress import log
from fieldwise.training.lightning_cli import Rehearsal, StageCLI
from fieldwise.training.origin import ORIGIN, Origin, check_replaceable
from fieldwise.training.recipes import Options, Stage, choose_stages, load_recipe

WANDB = {
    "class_path": "lightning.pytorch.loggers.WandbLogger",
    "init_args": {"project": "fieldwise"},
}


@dataclass(frozen=True)
class Run:
    """What to train. `work` keeps the logs, and the earlier stages' folders for later runs."""

    data: Path
    work: Path
    output: Path | None = None
    recipe: str = "invoice"
    stages: Sequence[str] = ()
    shots: int | None = None
    seed: int = 0
    holdout: Sequence[str] = ()
    unlabelled: Path | None = None
    init_from: Path | None = None
    after: Sequence[Path] = ()
    wandb: bool = False
    overrides: Options = ()


def train(run: Run) -> StageCLI:
    """Run the stages that are not done yet, and give the last one's model, data and trainer."""
    if run.output is not None:
        check_replaceable(run.output)
    stages = _stages(run)
    if len(stages) > 1 or run.after:
        # Nothing that can be known now may fail after an earlier stage has run for an hour.
        last = [Rehearsal(["fit", *stage.arguments()]) for stage in stages][-1]
        start = run.init_from or _last_made(run.after, last)
    else:
        start = run.init_from

    sources = [start] if start else []
    for stage, key in zip(stages, _keys(run, stages, start), strict=True):
        folder = run.work / f"{stage.name}-{key}"
        output = run.output if stage is stages[-1] else folder / "output"
        if stage is not stages[-1] and Origin.read(folder / "output"):
            log.info("Stage %s is done already, in %s.", stage.name, folder)
        else:
            log.info(
                "Stage %s, from %s.", stage.name, sources[-1] if sources else "the base encoder"
            )
            gc.collect()  # A trainer is full of cycles, and holds its model.
            places = [
                ("trainer.default_root_dir", folder),
                ("output", output),
                ("init_from", sources),
            ]
            cli = StageCLI(["fit", *stage.with_options(places).arguments()])
        # A model keeps its graph and head through stages that only change its encoder.
        sources = [*(path for path in sources if (path / MANIFEST).is_file()), folder / "output"]
    return cli


def test(cli: StageCLI) -> dict[str, float]:
    """Score the model just trained on the test documents, else on the validation ones."""
    splits, trainer = cli.datamodule.splits, cli.trainer
    if not splits.test and not splits.val:
        log.info("The data has no test or validation rows, so there are no scores.")
        return {}
    log.info(
        "Scores on %d %s documents:",
        len(splits.test or splits.val),
        "test" if splits.test else "validation",
    )
    score = trainer.test if splits.test else trainer.validate
    return dict(score(cli.model, datamodule=cli.datamodule, verbose=False)[0])


def run_key(run: Run) -> str:
    """Equal for two runs that would give the same model."""
    return _keys(run, _stages(run), run.init_from)[-1]


def _stages(run: Run) -> list[Stage]:
    shared: Options = [
        ("data.path", run.data),
        ("seed_everything", run.seed),
        *([("data.holdout", list(run.holdout))] if run.holdout else []),
        *([("data.unlabelled", run.unlabelled)] if run.unlabelled else []),
        ("trainer.enable_checkpointing", False),
    ]
    recipe = [stage.with_options(shared) for stage in load_recipe(run.recipe)]
    *stages, last = choose_stages(recipe, run.stages, run.unlabelled is not None, run.overrides)
    if run.shots is not None:
        if run.holdout and run.init_from is None:
            stages.append(last)  # The paper's protocol: learn the other groups, then adapt.
        last = last.with_options([("data.shots", run.shots)])
    return [*stages, last.with_options([("trainer.logger", WANDB)] if run.wandb else [])]


def _keys(run: Run, stages: list[Stage], start: Path | None) -> list[str]:
    """For each stage, a digest of all that its result depends on."""
    splits = split_dataset(run.data, unlabelled=run.unlabelled)
    labels = [(row.file, row.split, row.group, row.labels) for row in splits.dataset.rows]
    files = sorted(start.rglob("*")) if start and start.is_dir() else filter(None, [start])
    changed = [(path, path.stat().st_mtime_ns) for path in files if path.exists()]
    keys = [digest([version("fieldwise"), splits.hashes, labels, splits.dataset.declared, changed])]
    for stage in stages:
        extra = [Path(value) for name, value in stage.options if name == "config"]
        texts = [path.read_bytes() for path in [stage.config, *extra] if path.is_file()]
        keys.append(digest([keys[-1], *texts, *stage.arguments()]))
    return keys[1:]


def _last_made(folders: Sequence[Path], cli: Any) -> Path | None:
    """The newest of `folders` that was made from this run's documents and encoder."""
    wanted = cli.datamodule.splits.fingerprint, str(cli.model.encoder.config)
    fitting = []
    for folder in folders:
        if origin := Origin.read(folder):
            if (origin.documents, origin.encoder) == wanted:
                fitting.append(folder)
            else:
                log.info(
                    "Not using %s: it was made for other documents or another encoder.", folder
                )
    return max(fitting, key=lambda folder: (folder / ORIGIN).stat().st_mtime_ns, default=None)
