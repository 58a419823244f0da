"""Running a recipe: each stage as `fieldwise fit` runs it, from the weights of the one before."""

import gc
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fieldwise.labels.splits import digest, split_dataset
from fieldwise.model_io.manifest import models_among
from fieldwise.model_io.provenance import Provenance, check_replaceable, is_intact
from fieldwise.progress import log
from fieldwise.readers import content_hash
from fieldwise.storage import ORIGIN
from fieldwise.text.sentences.corpus import conll_files, is_conll
from fieldwise.text.sentences.keywords import keywords_beside
from fieldwise.training.checkpoints import is_checkpoint
from fieldwise.training.config_files import CONFIGS
from fieldwise.training.lightning_cli import DryRun, StageCLI
from fieldwise.training.recipes import Options, Stage, choose_stages, load_recipe

CHECKPOINT = "resume.ckpt"


@dataclass(frozen=True)
class Run:
    """What to train: the options of `fieldwise train`.

    `work` gets a folder for each stage, with its logs and, unless it is the last, its output for
    later runs to reuse. With `keep`, and no `output`, the last one's output is there too.
    """

    data: Path
    work: Path
    output: Path | None = None
    keep: bool = False
    test: bool = True
    recipe: str | None = None
    stages: Sequence[str] = ()
    shots: int | None = None
    seed: int = 0
    holdout: Sequence[str] = ()
    unlabelled: Path | None = None
    init_from: Path | None = None
    embeddings: Path | None = None
    keywords: Path | None = None
    after: Sequence[Path] = ()
    wandb: bool = False
    password: str | None = field(default=None, repr=False)
    overrides: Options = ()


def train(run: Run) -> dict[str, float]:
    """Run the stages that are not done yet, and give all scores. Earlier ones are `STAGE/name`."""
    if run.output is not None:
        check_replaceable(run.output)
    *earlier, last = stages = _stages(run)
    start = run.init_from
    if earlier or run.after:
        # Nothing that can be known now may fail after an earlier stage has run for an hour.
        for stage in stages:
            built = DryRun(["fit", *stage.arguments()])
        start = start or _last_made(run.after, built)
        del built

    scores: dict[str, float] = {}
    sources = [start] if start else []
    *folders, last_folder = _folders(run, stages, start)
    for stage, folder in zip(earlier, folders, strict=True):
        if is_intact(folder / "output"):
            log.info("Stage %s is done already, in %s.", stage.name, folder)
        else:
            if (folder / "output").exists():
                log.info("What stage %s left in %s is damaged.", stage.name, folder)
                shutil.rmtree(folder / "output", ignore_errors=True)
            _fit(stage, folder, folder / "output", sources, run.password)
        if provenance := Provenance.read(folder / "output"):
            scores |= {f"{stage.name}/{name}": value for name, value in provenance.scores.items()}
        # A model keeps its graph and head through stages that only change its encoder.
        sources = [*models_among(sources), folder / "output"]

    # A zero-shot model is the first stage of every few-shot run on the same groups.
    keep = run.keep or (run.holdout and run.shots is None)
    if run.wandb:
        last = last.with_options([("trainer.logger", _wandb_logger(last_folder))])
    output = run.output or (last_folder / "output" if keep else None)
    cli = _fit(last, last_folder, output, sources, run.password)
    for logger in cli.trainer.loggers if scores else ():
        logger.log_metrics(scores, cli.trainer.global_step)
        logger.save()
    scores |= cli.model.val_scores
    return scores | _test(cli) if run.test else scores


def dry_run(run: Run) -> None:
    """Raise what the last stage's options would raise, without training."""
    DryRun(["fit", *_stages(run)[-1].arguments()])


def run_name(run: Run) -> str:
    """Equal for two runs that would give the same model."""
    return _folders(run, _stages(run), run.init_from)[-1].name


def _fit(
    stage: Stage, folder: Path, output: Path | None, sources: list[Path], password: str | None
) -> StageCLI:
    log.info("Stage %s, from %s.", stage.name, sources[-1] if sources else "its base")
    gc.collect()  # The last stage's Trainer is kept alive by cycles, and holds its model.
    places = [("trainer.default_root_dir", folder), ("output", output), ("init_from", sources)]
    places.append(("resume.file", folder / CHECKPOINT))
    if not stage.values("ckpt_path") and is_checkpoint(folder / CHECKPOINT):
        log.info("Resuming from the checkpoint of an interrupted run.")
        places.append(("ckpt_path", folder / CHECKPOINT))
    return StageCLI(["fit", *stage.with_options(places).arguments()], password)


def _wandb_logger(folder: Path) -> dict[str, Any]:
    class_path = "fieldwise.training.wandb_logger.PrivateWandbLogger"
    return {"class_path": class_path, "init_args": {"name": None, "save_dir": folder}}


def _test(cli: StageCLI) -> dict[str, float]:
    if not cli.datamodule.tested():
        log.info("The data has no test split, so there are no test scores.")
        return {}
    log.info("Testing.")
    return dict(cli.trainer.test(cli.model, datamodule=cli.datamodule, verbose=False)[0])


def _stages(run: Run) -> list[Stage]:
    shared: Options = [
        ("data.path", run.data),
        ("seed_everything", run.seed),
        *([("data.holdout", list(run.holdout))] if run.holdout else []),
        *([("data.unlabelled", run.unlabelled)] if run.unlabelled else []),
        ("trainer.enable_checkpointing", False),
    ]
    name = run.recipe or ("ner" if is_conll(run.data) else "invoice")
    recipe = [stage.with_options(shared) for stage in load_recipe(name)]
    *stages, last = choose_stages(recipe, run.stages, run.unlabelled is not None, run.overrides)
    files = {"data.embeddings": run.embeddings, "data.keywords": run.keywords}
    last = last.with_options([(name, path) for name, path in files.items() if path])
    if run.shots is not None:
        if run.holdout and run.init_from is None:
            stages.append(last)  # The paper's protocol: learn the other groups, then adapt.
        last = last.with_options([("data.shots", run.shots)])
    return [*stages, last]


def _folders(run: Run, stages: list[Stage], start: Path | None) -> list[Path]:
    """For each stage, a folder named by a digest of all that its result depends on."""
    named = [run.embeddings, run.keywords or keywords_beside(run.data), start]
    # A password lets a stage read more documents, but even its digest must not name a folder.
    key = digest([version("fieldwise"), _content(run), bool(run.password), *map(_mtimes, named)])
    folders = []
    for stage in stages:
        configs = [CONFIGS / "common.yaml", stage.config, *stage.values("config")]
        texts = [path.read_bytes() for path in map(Path, configs) if path.is_file()]
        encoders = [_mtimes(Path(name)) for name in stage.values("model.encoder.name")]
        arguments = [one for one in stage.arguments() if not one.startswith("--data.password=")]
        key = digest([key, *texts, *encoders, *arguments])
        folders.append(run.work / f"{stage.name}-{key}")
    return folders


def _content(run: Run) -> object:
    if is_conll(run.data):
        return {split: content_hash(path) for split, path in conll_files(run.data).items()}
    splits = split_dataset(run.data, unlabelled=run.unlabelled)
    labels = [(row.file, row.split, row.group, row.labels) for row in splits.dataset.rows]
    return splits.hashes, labels, splits.dataset.declared


def _mtimes(weights: Path | None) -> list[tuple[Path, int]]:
    """When the files of a checkpoint or a folder last changed."""
    files = [weights, *sorted(weights.rglob("*"))] if weights else []
    return [(path, path.stat().st_mtime_ns) for path in files if path.is_file()]


def _last_made(folders: Sequence[Path], cli: StageCLI) -> Path | None:
    """The newest of `folders` that was made from this run's documents and encoder."""
    wanted = cli.datamodule.seen(), cli.model.encoder_name
    fitting = []
    for folder in folders:
        if provenance := Provenance.read(folder):
            if (provenance.documents, provenance.encoder) == wanted:
                fitting.append(folder)
            else:
                log.info("Not using %s: it was made for other documents or encoders.", folder)
    return max(fitting, key=lambda folder: (folder / ORIGIN).stat().st_mtime_ns, default=None)
