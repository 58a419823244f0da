import io
from collections.abc import Callable
from itertools import count
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

from fieldwise.readers import ocr


@pytest.fixture(autouse=True)
def cache_root(tmp_path, monkeypatch) -> Path:
    monkeypatch.setenv("FIELDWISE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def small_pictures(monkeypatch):
    """Large print is found as well at a tenth of the cost."""
    if ocr.has_ocr():
        monkeypatch.setattr("fieldwise.readers.ocr.engine._DETECTION_PIXELS", 150_000)


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setattr(ocr, "find_spec", lambda _: None)


@pytest.fixture
def make_pdf(tmp_path):
    """Write a 600 by 800 PDF, one page for each argument: a line of text, or a way to draw."""
    numbers = count()

    def make(*pages: str | Callable[[Canvas], object], **options) -> Path:
        content = io.BytesIO()
        canvas = Canvas(content, pagesize=(600, 800), invariant=True, **options)
        for page in pages:
            canvas.setFont("Helvetica", 10)
            if isinstance(page, str):
                canvas.drawString(100, 700, page)
            else:
                page(canvas)
            canvas.showPage()
        canvas.save()
        path = tmp_path / f"{next(numbers)}.pdf"
        path.write_bytes(content.getvalue())
        return path

    return make


@pytest.fixture
def raw_pdf(tmp_path):
    """Write a page by hand, as object 3. Further objects are numbered from 5."""

    def make(text: str, *more: str, catalog="", page="", font="/BaseFont/Helvetica") -> Path:
        objects = [
            f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
            "<</Type/Pages/Kids[3 0 R]/Count 1/MediaBox[0 0 600 800]>>",
            f"<</Type/Page/Parent 2 0 R{page}/Contents 4 0 R"
            f"/Resources<</Font<</F<</Type/Font/Subtype/Type1{font}>>>>>>>>",
            text,
            *more,
        ]
        body = "".join(
            f"{number} 0 obj\n{item}\nendobj\n"
            if item.startswith("<<")
            else f"{number} 0 obj\n<</Length {len(item)}>>\nstream\n{item}\nendstream\nendobj\n"
            for number, item in enumerate(objects, 1)
        )
        path = tmp_path / "raw.pdf"
        path.write_text(
            f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R/Size {len(objects) + 1}>>\n%%EOF\n"
        )
        return path

    return make


@pytest.fixture(params=["pdfium", "pdfplumber"])
def reader(request) -> str:
    return request.param
