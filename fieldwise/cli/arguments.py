"""The commands' arguments."""

import re
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fieldwise.samples import KINDS

LIGHTNING_COMMANDS = ("fit", "validate", "test", "predict")
OVERRIDES = (
    "Any option of `fieldwise fit` may follow. --trainer.*, --model.encoder.* and --data.reader go "
    "to every stage, --STAGE.* to that stage, and all others to the last."
)
FIXED = "Any option of `fieldwise trial`, such as --data DATA, may follow. It holds for every run."


def parse(arguments: Sequence[str]) -> Namespace:
    parser = _parser()
    options, rest = parser.parse_known_args([_plain(argument) for argument in arguments])
    if options.command == "trial" and options.variant:
        named = (f"--{name}={value}" for name, value in options.variant.items() if name != "name")
        # Options given one by one come after the variant's, and so prevail.
        options, rest = parser.parse_known_args([*map(_plain, ["trial", *named, *arguments[1:]])])
    options.overrides = []
    while rest:
        name, equals, value = rest.pop(0).partition("=")
        is_override = "." in name or name in (
            "--config",
            "--ckpt_path",
            "--optimizer",
            "--lr_scheduler",
        )
        allowed = {"train": is_override, "trial": is_override, "sweep": True}
        if not (name.startswith("--") and allowed.get(options.command)):
            parser.error(f"unrecognized argument: {name}")
        if not equals and not rest:
            parser.error(f"argument {name}: expected a value")
        options.overrides.append((name[2:], value if equals else rest.pop(0)))
    return options


def without_password(arguments: Sequence[str]) -> tuple[list[str], str | None]:
    """The other arguments, and the value of `--password`."""
    options, rest = _password().parse_known_args(arguments)
    return rest, options.password


def _password() -> ArgumentParser:
    parser = ArgumentParser("fieldwise", add_help=False, allow_abbrev=False)
    parser.add_argument("--password", help="opens encrypted PDFs")
    return parser


def _plain(argument: str) -> str:
    """W&B's agent writes null as Python does."""
    return re.sub(r"^(--(?!password=)[\w.-]+)=None$", r"\1=null", argument)


def _names(text: str) -> list[str]:
    """`a,b`, or a list as W&B's agent writes it."""
    listed = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    names = (name.strip(" '\"") for name in listed.split(","))
    return [] if text == "null" else list(filter(None, names))


def _count(text: str) -> int | None:
    return None if text == "null" else int(text)


def _share(text: str) -> float:
    if not 0 <= (share := float(text)) <= 1:
        raise ArgumentTypeError(f"{text} is not between 0 and 1. For 95%, write 0.95.")
    return share


def _mapping(text: str) -> dict[str, Any]:
    import yaml

    try:
        return dict(yaml.safe_load(text))
    except yaml.YAMLError as error:
        raise ValueError(text) from error


# argparse quotes these names in its errors.
_count.__name__, _share.__name__, _mapping.__name__ = "number", "number", "mapping"


class _Version(Action):
    """Looks the version up only when asked, as that takes a tenth of a quick command's time."""

    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(version("fieldwise"))
        parser.exit()


def _parser() -> ArgumentParser:
    parser = ArgumentParser("fieldwise", description="Learn to extract fields from business PDFs.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, job: str, *parents: ArgumentParser, epilog: str | None = None) -> Any:
        return commands.add_parser(
            name, help=job, description=job, epilog=epilog, parents=parents, allow_abbrev=False
        ).add_argument

    password = _password()
    reader, model, device = (ArgumentParser(add_help=False) for _ in range(3))
    reader.add_argument("--reader", choices=("pdfium", "pdfplumber"), default="pdfium")
    model.add_argument("model", type=Path, metavar="MODEL", help="a folder that `train` wrote")
    device.add_argument("--device", default="auto", help="cpu, cuda, or auto: a GPU if it pays")
    device.add_argument("--backend", choices=("auto", "onnx", "torch"), default="auto",
                        help="what runs the network (default: onnx where it can)")  # fmt: skip
    data = {"type": Path, "metavar": "DATA", "help": "PDFs with labels.csv, or CoNLL columns"}

    add = command("sample", "Write a synthetic data set.")
    add("kind", choices=KINDS)
    add("folder", type=Path, metavar="FOLDER")
    add(
        "--count",
        type=int,
        help="documents (default: 4,000 invoices, 200 resumes, 120 prospectuses)",
    )
    add("--layouts", type=int, help="different layouts (default: half the count, 3/4 for invoices)")
    add("--seed", type=int, default=0)
    add("--no-tables", action="store_true", help="label the fields alone")

    add = command("read", "Print a document as JSON, boxes in reading order.", password, reader)
    add("file", type=Path, metavar="FILE")

    add = command("check", "Report what training will see in a data set.", password, reader)
    add("data", **data)

    add = command("keywords", "Suggest keywords from the training data, as YAML.", password, reader)
    add("data", **data)

    add = command(
        "train",
        "Run a recipe and write a model folder.",
        _run_options(),
        password,
        epilog=OVERRIDES,
    )
    add("data", **data)
    add("--output", type=Path, required=True, metavar="MODEL", help="the folder to write")
    add("--after", type=Path, action="append", default=[], metavar="ENCODER",
        help="start from the newest of these that was made for this data, if any")  # fmt: skip
    add("--test", action="store_true", help="print the test scores at the end")

    add = command("evaluate", "Score a model on labelled documents.", model, device, password)
    add("data", **data)
    add("--split", type=_names, default=[], metavar="A,B", help="default: the test splits")
    add("--json", action="store_true", help="print the scores as JSON")
    add("--ignore", type=_names, default=[], metavar="A,B",
        help="for CoNLL data, also score without the spans that have these texts")  # fmt: skip
    add("--predictions", type=Path, metavar="FILE", help="also save what was extracted")
    add("--precision", type=_share, default=0.99, metavar="P",
        help="report the share of values that pass at this precision (default: 0.99)")  # fmt: skip
    add("--plot", type=Path, metavar="FILE", help="draw how far the confidences can be trusted")

    add = command("extract", "Extract fields from files or folders.", model, device, password)
    add("paths", type=Path, nargs="+", metavar="PATH")
    add("--output", type=Path, metavar="FILE", help="JSON Lines, or a .csv or .xlsx file")
    add("--resume", action="store_true", help="go on where an interrupted run to FILE stopped")
    add("--min-confidence", type=_share, metavar="P", help="mark less certain fields for review")
    add("--ray", nargs="?", const="local", metavar="ADDRESS",
        help="spread the files over a Ray cluster (default: a new one here)")  # fmt: skip

    add = command("review", "Write a page to check, correct or enter values on.", device, password)
    add("paths", type=Path, nargs="+", metavar="PATH", help="documents, or a data set")
    add("--output", type=Path, required=True, metavar="FILE.html")
    add("--model", type=Path, metavar="MODEL", help="show this model's values")
    add("--fields", type=_names, default=[], metavar="A,B", help="to label without a model")
    add("--split", type=_names, default=[], metavar="A,B", help="of a data set (default: all)")
    add("--limit", type=int, metavar="N", help="only the N least certain documents")

    add = command("serve", "Extract over HTTP.", model, device)
    add("--host", default="127.0.0.1", help="any but loopback needs FIELDWISE_TOKEN to be set")
    add("--port", type=int, default=8000, help="0 takes any free one (default: %(default)s)")
    add("--workers", type=int, metavar="N", help="files at once (default: one a core, up to 8)")
    add("--max-upload", type=float, default=50, metavar="MB",
        help="the largest file (default: %(default)s)")  # fmt: skip
    add("--queue", type=int, default=64, metavar="N", help="waiting files (default: %(default)s)")
    add("--timeout", type=float, default=120, metavar="S",
        help="seconds for one file (default: %(default)s)")  # fmt: skip

    add = command("import-labels", "Turn a Label Studio export into a data set.", password)
    add("export", type=Path, metavar="EXPORT.json")
    add("--documents", type=Path, metavar="FOLDER", help="the documents that its tasks show")
    add("--output", type=Path, required=True, metavar="DATA")

    add = command(
        "export-tasks", "Write predictions as Label Studio tasks.", model, device, password
    )
    add("paths", type=Path, nargs="+", metavar="PATH")
    add("--output", type=Path, required=True, metavar="FOLDER")

    add = command("cache", "Show where documents' text is cached, and how much.")
    add("--clear", action="store_true", help="delete it")

    work = ArgumentParser(add_help=False)
    work.add_argument("--work", type=Path, default=Path("runs/sweeps/stages"), metavar="FOLDER",
                      help="keeps logs, scores and stages (default: %(default)s)")  # fmt: skip
    work.add_argument("--keep", action="store_true", help="keep each run's model there too")

    add = command("sweep", "Run a W&B sweep file's grid on this machine.", work, epilog=FIXED)
    add("sweep", metavar="SWEEP.yaml", help="a file, or the name of a shipped one")
    add("--output", type=Path, metavar="FOLDER", help="default: runs/sweeps/NAME")

    add = command(
        "trial",
        "Train and test once, as a sweep does.",
        _run_options(),
        work,
        password,
        epilog=OVERRIDES,
    )
    add("--data", required=True, metavar="DATA", help="a folder, or sample:KIND[:COUNT[:LAYOUTS]]")
    add("--variant", type=_mapping, help="several options as one mapping, with a name")

    for name in LIGHTNING_COMMANDS:
        command(name, f"Lightning's `{name}` on one stage: --config FILE --data.path DATA.")
    return parser


def _run_options() -> ArgumentParser:
    parser = ArgumentParser(add_help=False)
    add = parser.add_argument
    add("--recipe", metavar="NAME", help="a name or a file (default: invoice; ner for CoNLL data)")
    add("--stages", type=_names, default=[], metavar="A,B", help="such as mlm,sprc,tagger")
    add("--shots", type=_count, metavar="N", help="use the labels of only N documents")
    add("--seed", type=int, default=0)
    add("--holdout", type=_names, default=[], metavar="A,B", help="groups to keep out and test on")
    add("--init-from", type=Path, metavar="MODEL", help="adapt this model or encoder")
    add("--unlabelled", type=Path, metavar="FOLDER", help="first fine-tune on these PDFs too")
    add("--embeddings", type=Path, metavar="FILE", help="GloVe vectors, for a sentence recipe")
    add("--keywords", type=Path, metavar="FILE", help="phrases by field, for a sentence recipe")
    add("--wandb", action="store_true", help="log the last stage to Weights & Biases")
    return parser
