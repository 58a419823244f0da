"""The `import-labels` and `export-tasks` commands."""

import os
from argparse import Namespace
from pathlib import Path

from fieldwise.cli.loading import input_files, load_extractor
from fieldwise.errors import FieldwiseError
from fieldwise.progress import log


def import_labels(options: Namespace) -> int:
    from fieldwise.integrations.label_studio.importing import import_export

    for path in filter(None, (options.output, options.documents)):
        _resolved(path)
    arguments = options.export, options.documents, options.output, options.password
    return int(not import_export(*arguments))


def export_tasks(options: Namespace) -> int:
    from fieldwise.inference.plain_text import is_text

    output = options.output
    _check_output(output, options.paths)
    files = list(dict.fromkeys(input_files(options)))
    texts = list(filter(is_text, files))
    if 0 < len(texts) < len(files):
        raise FieldwiseError(
            f"{texts[0]} is plain text and other files have pages, but a Label Studio project "
            "shows one kind. Export each kind on its own."
        )
    with load_extractor(options) as extractor:
        from fieldwise.integrations.label_studio.exporting import PAGES, version_of, write_tasks

        if tables := ", ".join(table.name for table in extractor.schema.tables):
            hidden = f"The tasks do not show tables ({tables})"
            if not extractor.schema.fields:
                raise FieldwiseError(
                    f"{hidden}, and {options.model} has no fields. To correct its rows in a "
                    "spreadsheet, run `fieldwise extract` with --output rows.xlsx."
                )
            log.warning("%s, only fields.", hidden)
        count = write_tasks(extractor, version_of(options.model), files, output, options.password)
    log.info("Wrote %s (tasks: %d). In Label Studio:", output, count)
    steps = ["Create a project with config.xml as its labelling interface.", "Import tasks.json."]
    if not texts:
        folder = output.resolve()
        settings = f"LOCAL_FILES_SERVING_ENABLED=true LOCAL_FILES_DOCUMENT_ROOT={folder.parent}"
        steps.insert(0, f"Start it with {settings}")
        steps.insert(2, f"Add {folder / PAGES} as a local files storage. Do not sync it.")
    for number, step in enumerate(steps, 1):
        log.info("%d. %s", number, step)
    return int(count < len(files))


def _check_output(output: Path, paths: list[Path]) -> None:
    real = _resolved(output)
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise FieldwiseError(f"{output} exists, and a project may be using it. Name a new folder.")
    for path in paths:
        if real.is_relative_to(os.path.realpath(path)):
            raise FieldwiseError(
                f"{output} is inside {path}, where its files would be taken for documents. "
                "Name a folder outside it."
            )


def _resolved(folder: Path) -> Path:
    real = Path(os.path.realpath(folder))
    if any(map(Path.is_symlink, (real, *real.parents))):
        raise FieldwiseError(f"{folder} leads into a loop of symbolic links. Name another folder.")
    return real
