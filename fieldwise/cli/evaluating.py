"""The `evaluate` command."""

import json
import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from fieldwise.cli.loading import load_extractor
from fieldwise.errors import ConfigError
from fieldwise.inference.output import WORKBOOK, check_output, save_results

PLOT_FORMATS = (".png", ".svg", ".pdf")


def evaluate(options: Namespace) -> int:
    from fieldwise.text.sentences.corpus import conll_files, is_conll

    data, predictions = options.data, options.predictions
    columns = conll_files(data) if is_conll(data) else {}
    if predictions:
        check_output(predictions, columns.values())
        if columns and predictions.suffix.lower() == WORKBOOK:
            raise ConfigError(
                f"{predictions} would not be a workbook: the predictions for CoNLL data are "
                f"columns of tags. Name {predictions.with_suffix('.conll')}."
            )
    if options.plot:
        _check_plot(options.plot, None if columns else data)
    if options.ignore and not columns:
        raise ConfigError(f"--ignore is for CoNLL data, which {data} is not. Leave it out.")
    with _with_model_folder(options) as options, load_extractor(options) as extractor:
        from fieldwise.evaluation import conll as sentence_evaluation
        from fieldwise.evaluation import documents as evaluation
        from fieldwise.evaluation import report as metrics

        if columns:
            arguments = data, options.split, options.ignore, predictions
            scores, verdicts = sentence_evaluation.evaluate_conll(extractor.model, *arguments)
        else:
            scores, verdicts, results = evaluation.evaluate(
                extractor, data, options.split, options.password
            )
            if predictions:
                save_results(results, extractor.schema, predictions)
    scores["trust"] = metrics.reliability_report(verdicts, options.precision)
    print(json.dumps(scores, indent=2) if options.json else metrics.report_table(scores))
    if options.plot:
        from fieldwise.evaluation.plots import plot_reliability

        plot_reliability(verdicts, options.precision, options.plot)
    return 0


@contextmanager
def _with_model_folder(options: Namespace) -> Iterator[Namespace]:
    """A checkpoint is scored as the model folder that it exports."""
    checkpoint = Path(options.model)
    if checkpoint.suffix.lower() != ".ckpt" or checkpoint.is_dir():
        yield options
        return
    from fieldwise.lightning_modules import BiLstmCrf, Tagger
    from fieldwise.training.stage import StageModule

    module = StageModule.load_from_checkpoint(checkpoint)
    if not isinstance(module, Tagger | BiLstmCrf):
        raise ConfigError(
            f"{checkpoint} holds a {type(module).__name__}, which extracts no fields. Score it "
            "with `fieldwise test --ckpt_path`."
        )
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        module.export(Path(folder, "model"))
        del module
        yield Namespace(**vars(options) | {"model": Path(folder, "model")})


def _check_plot(plot: Path, documents: Path | None) -> None:
    suffix = plot.suffix.lower()
    if plot.is_dir() or suffix not in PLOT_FORMATS:
        raise ConfigError(f"--plot is {plot}. Name a file that ends in {', '.join(PLOT_FORMATS)}.")
    if (real := Path(os.path.realpath(plot))).is_symlink():
        raise ConfigError(f"{plot} is a loop of symbolic links. Name another file.")
    if documents and suffix != ".svg" and real.is_relative_to(os.path.realpath(documents)):
        raise ConfigError(
            f"{plot} would replace one of the documents in {documents}, or be taken for one. "
            "Name a file outside that folder, or one that ends in .svg."
        )
    if plot.is_file() and plot.stat().st_size and b"Matplotlib" not in plot.read_bytes():
        raise ConfigError(f"{plot} exists, and is no plot. Name another file, or delete it.")
