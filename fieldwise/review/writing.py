"""The one HTML file: the page's own parts, and the documents as data that no browser runs."""

import base64
import hashlib
import json
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from fieldwise.errors import DocumentError, FieldwiseError
from fieldwise.progress import log, progress
from fieldwise.readers import Renderer
from fieldwise.readers.files import is_json
from fieldwise.review.geometry import page_form
from fieldwise.review.outline import outline_of
from fieldwise.review.ranking import Case, Review
from fieldwise.storage import replacing
from fieldwise.values import PARSED, conventions_of
from fieldwise.workers.parallel import DOCUMENT_THREADS, in_threads

MAX_BYTES = 250_000_000
MAX_PICTURES = 12  # for a document. Its other pages are shown as text.

_STYLES = "theme pages cards frame"
_SCRIPTS = "data answers loading pieces viewer picking typing panel saving actions keys start"


def write_page(review: Review, output: Path, password: str | None) -> None:
    """An earlier file stands until the new one is whole."""
    outline = outline_of(review)
    # Edits are kept under this name. Writing the same review to the same file again finds them.
    outline["id"] = hashlib.sha256(ascii([output.resolve(), outline]).encode()).hexdigest()[:24]
    style = "\n".join(_part(f"{name}.css") for name in _STYLES.split())
    script = "\n".join(_part(f"{name}.js") for name in _SCRIPTS.split())
    page = Template(_part("page.html")).substitute(
        style=style, style_hash=_hash(style), script=script, script_hash=_hash(script)
    )
    opening, program, ending = (part.encode() for part in page.split("<!-- data -->"))
    with replacing(output) as draft, draft.open("wb") as file, Renderer() as renderer:
        file.write(opening + _data("outline", outline) + program)
        elements = partial(_elements, review, renderer, password)
        with closing(in_threads(elements, enumerate(review.cases), DOCUMENT_THREADS)) as drawn:
            for done, content in enumerate(progress(drawn, "Drawing", len(review.cases))):
                if file.tell() + len(content) > MAX_BYTES:
                    fix = f"Add --limit {done}" if done else "Split the first document"
                    raise FieldwiseError(
                        f"{output} would be larger than {MAX_BYTES // 10**6} MB, which is too much "
                        f"for a browser. {fix}."
                    )
                file.write(content)
        file.write(ending)


def _elements(
    review: Review, renderer: Renderer, password: str | None, numbered: tuple[int, Case]
) -> bytes:
    """Each document and each picture has an element, so that only what is shown gets decoded."""
    number, case = numbered
    kinds = [kind for kind in PARSED if kind in review.schema.types]
    conventions = review.schema.conventions
    conventions = conventions_of(case.document, conventions, kinds) if kinds else conventions
    pages = [page_form(page, kinds, conventions) for page in case.document.pages]
    pictures = b"".join(
        _data(f"picture-{number}-{index}", base64.b64encode(picture).decode())
        for index, picture in _pictures(case, renderer, password)
    )
    return pictures + _data(f"pages-{number}", pages)


def _pictures(case: Case, renderer: Renderer, password: str | None) -> Iterator[tuple[int, bytes]]:
    """Of the pages with values, the most urgent first, and then of the first pages."""
    if is_json(case.source.path):
        return
    numbers = []
    for question in sorted(case.questions, key=lambda question: question.rank):
        numbers += [value.page for value in question.proposed or ()]
        numbers += [place[0] for _, place in question.labels or () if place]
    numbers += range(1, len(case.document.pages) + 1)
    indices = sorted(number - 1 for number in list(dict.fromkeys(numbers))[:MAX_PICTURES])
    try:
        yield from zip(indices, renderer.render(case.source.path, indices, password), strict=True)
    except DocumentError as error:
        log.warning("%s is shown as text, as it cannot be drawn: %s", case.source.path, error)


def _data(name: str, content: Any) -> bytes:
    # With no "<" in it, no text can end the element or open a comment.
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    element = f'<script type="application/json" id="{name}">{text}</script>\n'
    return element.encode(errors="replace")  # A file's name need not be Unicode.


def _part(name: str) -> str:
    return (files("fieldwise.review") / "page" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    """What the content security policy knows the page's own script and style by."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
