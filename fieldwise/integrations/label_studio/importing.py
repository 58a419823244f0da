"""From a Label Studio export to a data set."""

import shutil
from contextlib import suppress
from pathlib import Path

from fieldwise.errors import DataError
from fieldwise.integrations.label_studio.label_files import label_files
from fieldwise.integrations.label_studio.library import Library, is_address
from fieldwise.integrations.label_studio.sentences import columns_of, corpus_of
from fieldwise.integrations.label_studio.tasks import Polygon, Rectangle, Task, read_tasks
from fieldwise.integrations.label_studio.values import values_of
from fieldwise.integrations.label_studio.warnings import Remarks
from fieldwise.labels.dataset import open_dataset
from fieldwise.progress import log
from fieldwise.storage import LABEL_FILES, SCHEMA_FILES, replacing
from fieldwise.text.sentences.corpus import conll_files


def import_export(export: Path, documents: Path | None, output: Path, password: str | None) -> bool:
    """Write the data set, and tell whether every label that could be saved is in it."""
    in_place = documents is not None and output.resolve() == documents.resolve()
    _check_output(output, in_place)
    library, remarks = Library(documents), Remarks()
    tasks = read_tasks(export, remarks)
    remarks.flush()
    has_boxes = any(isinstance(one.shape, Rectangle | Polygon) for t in tasks for one in t.regions)
    if has_boxes and documents is None:
        raise DataError(
            f"{export.name} labels boxes, whose text stands in the documents. Give their folder "
            "as --documents."
        )
    if documents and (has_boxes or any(map(_names_document, tasks))):
        found = values_of(tasks, library, password, remarks)
        _check_any(any(one.labels for one in found.values()), export)
        names = {path.relative_to(documents).as_posix(): one for path, one in found.items()}
        files, copies = label_files(names, tasks), {name: documents / name for name in names}
        labels = sum(len(one.labels) for one in found.values())
        what = f"documents: {len(found):,}, labelled fields: {labels:,}"
        _warn_of_tables(documents, in_place)
    else:
        corpus = corpus_of(tasks, library, remarks)
        remarks.flush()
        texts = [text for split in corpus.values() for text in split]
        spans = sum(len(sentence.spans) for text in texts for sentence in text)
        _check_any(spans > 0, export)
        files, copies = {f"{name}.conll": columns_of(one) for name, one in corpus.items()}, {}
        what = f"texts: {len(texts):,}, spans: {spans:,}"
    if in_place:
        _add(files, output)
    else:
        _create(files, copies, output)
    log.info("Wrote %s (%s). `fieldwise check` shows what training will see.", output, what)
    return not remarks.failed


def _check_output(output: Path, in_place: bool) -> None:
    if output.exists() and not output.is_dir():
        raise DataError(f"{output} is a file. Name a new folder.")
    names = sorted(path.name for path in output.iterdir()) if output.exists() else []
    labels = [name for name in names if name.lower() in LABEL_FILES]
    if labels := labels + [path.name for path in conll_files(output).values()]:
        raise DataError(
            f"{output} already has {labels[0]}, which stays as it is. Name a new folder."
        )
    if names and not in_place:
        raise DataError(f"{output} is not empty. Name a new folder, or that of --documents.")


def _warn_of_tables(documents: Path, in_place: bool) -> None:
    # The import needs nothing of that folder's labels, so a fault in them does not stop it.
    with suppress(DataError):
        if tables := ", ".join(open_dataset(documents, unfinished=True).tables):
            fix = f"Any labels that they have stay in {documents}."
            if in_place:
                fix = "Add their rows to labels.jsonl, or remove them from schema.yaml."
            log.warning("Tasks do not show tables (%s), so none is imported. %s", tables, fix)


def _check_any(has_labels: bool, export: Path) -> None:
    if not has_labels:
        raise DataError(f"No label of {export.name} could be imported, so nothing was written.")


def _names_document(task: Task) -> bool:
    file = task.data.get("file")
    if isinstance(file, str) and file:
        return not is_address(file, (".txt",))
    return any(is_address(value, (".pdf",)) for value in task.data.values())


def _create(files: dict[str, str], copies: dict[str, Path], output: Path) -> None:
    with replacing(output) as folder:
        folder.mkdir()
        for name, source in copies.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)
        _add(files, folder)


def _add(files: dict[str, str], folder: Path) -> None:
    """A schema that the user wrote stays."""
    has_schema = any(path.name.lower() in SCHEMA_FILES for path in folder.iterdir())
    for name, text in files.items():
        if not (has_schema and name in SCHEMA_FILES):
            with replacing(folder / name) as draft:
                draft.write_text(text, encoding="utf-8", errors="replace")
