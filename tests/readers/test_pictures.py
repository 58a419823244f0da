"""Pictures of pages: boxes must fall on their ink."""

import io

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageOps
from reportlab.pdfgen.canvas import Canvas

from fieldwise.errors import DocumentError
from fieldwise.readers import Renderer, read_document


@pytest.fixture(scope="module")
def renderer():
    with Renderer() as renderer:
        yield renderer


def opened(content):
    return Image.open(io.BytesIO(content))


def test_a_box_falls_on_its_ink_on_turned_and_cropped_pages(renderer, tmp_path):
    canvas = Canvas(str(tmp_path / "plain.pdf"))
    for number in range(6):
        canvas.drawString(100 + 30 * number, 600, "Total 12")
        canvas.showPage()
    canvas.save()
    with pypdfium2.PdfDocument(tmp_path / "plain.pdf") as pdf:
        for number, page in enumerate(pdf):
            page.set_rotation(number % 4 * 90)
            page.set_cropbox(50, 200, 500, 700)
        pdf.save(path := tmp_path / "turned.pdf")
    pages, indices = read_document(path).pages, [5, 0, 1, 2, 3, 4]

    for index, content in zip(indices, renderer.render(path, indices), strict=True):
        picture, page = opened(content), pages[index]
        ink = np.array(ImageOps.invert(picture.convert("L")).getbbox())
        assert picture.format == "WEBP"
        assert ink * page.width / picture.width == pytest.approx(page.boxes[0].bbox, abs=4)


def test_a_photograph_keeps_its_colour_stands_upright_and_is_made_small(renderer, tmp_path):
    noise = np.random.default_rng(0).integers(0, 12, (1500, 2000, 3), np.uint8)
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(noise + np.uint8([200, 0, 0])).save(path := tmp_path / "a.jpg", exif=exif)

    (content,) = renderer.render(path, [0])

    picture = opened(content)
    assert picture.width / picture.height == pytest.approx(0.75, abs=0.001)
    assert picture.getpixel((9, 9)) == pytest.approx((205, 5, 5), abs=12)
    assert picture.width < 1500 and len(content) < 150_000


def test_what_cannot_be_drawn_is_refused_and_the_next_file_is_drawn(renderer, tmp_path):
    Image.new("L", (20, 10)).save(small := tmp_path / "small.png")
    (tmp_path / "a.pdf").write_text("no PDF")
    for path, cause in ("a.pdf", "not a PDF"), ("a.json", "no picture"), (small, "no page 2"):
        with pytest.raises(DocumentError, match=cause):
            renderer.render(tmp_path / path, [1])
    assert opened(*renderer.render(small, [0], kind="png")).format == "PNG"
