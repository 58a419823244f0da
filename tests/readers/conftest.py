import io
from collections.abc import Callable
from itertools import count
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas


@pytest.fixture(autouse=True)
def cache_root(tmp_path, monkeypatch) -> Path:
    monkeypatch.setenv("FIELDWISE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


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
def scan():
    """A page that is one image."""
    from PIL import Image
    from reportlab.lib.utils import ImageReader

    return lambda canvas: canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 600, 800)


@pytest.fixture(params=["pdfium", "pdfplumber"])
def reader(request) -> str:
    return request.param
