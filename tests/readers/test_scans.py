"""Which pages go through OCR, and what comes of them."""

import io
import random
import subprocess
import sys
from contextlib import nullcontext
from importlib.util import find_spec

import numpy as np
import pypdfium2
import pytest
from matplotlib.textpath import TextPath
from PIL import Image, ImageChops
from reportlab.lib.utils import ImageReader

from fieldwise.errors import DocumentError
from fieldwise.readers import limits, read_document, read_documents, single
from fieldwise.readers.images import load_page

needs_ocr = pytest.mark.skipif(not find_spec("rapidocr"), reason="needs the ocr extra")
CELLS = [
    "Müller & Söhne GmbH",
    "Facture réglée",
    "Invoice number",
    "A-0042",
    "Total due",
    "1.234,50",
]
LAYER = "Tota1 as another engine read it"
UNMAPPED = "/BaseFont/Helvetica/Encoding<</Differences[97/g1/g2/g3/g4/g5/g6]>>"


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    """The slips here have large print, which is found as well at a tenth of the cost."""
    if find_spec("rapidocr"):
        monkeypatch.setattr("fieldwise.readers.ocr.engine._DETECTION_PIXELS", 150_000)


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setattr(single, "find_spec", lambda _: None)


def slip(canvas, font="Helvetica"):
    canvas.setPageSize((300, 120))
    canvas.setFont(font, 10)
    for number, text in enumerate(CELLS):
        canvas.drawString(20 + 150 * (number % 2), 90 - 25 * (number // 2), text)


def picture_of(path):
    return pypdfium2.PdfDocument(path.read_bytes())[0].render(2, grayscale=True).to_pil().copy()


def scan_of(picture, stamp="", mode=0):
    def draw(canvas):
        canvas.setPageSize((300, 120))
        canvas.drawImage(ImageReader(picture), 0, 0, 300, 120)
        canvas.drawString(20, 10, stamp, mode=mode)

    return draw


def outlines_of(text):
    def draw(canvas):
        canvas.setPageSize((300, 120))
        path = canvas.beginPath()
        for first, *rest in TextPath((20, 60), text, size=14).to_polygons():
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
        canvas.drawPath(path, stroke=0, fill=1)

    return draw


def texts(page):
    return [box.text for box in page.boxes]


@pytest.fixture
def picture(make_pdf):
    return picture_of(make_pdf(slip))


def test_without_the_extra_an_unread_page_is_the_files_error(
    make_pdf, picture, reader, without_ocr
):
    pages = "Text", scan_of(picture), "", scan_of(picture, "Page 4"), outlines_of("Total")
    with pytest.raises(DocumentError, match=r'pages 2, 4, 5 .*pip install "fieldwise\[ocr\]"'):
        read_document(make_pdf(*pages), reader=reader)


@pytest.mark.parametrize(
    ("height", "lines", "mode", "is_read"),
    [(300, 1, 0, False), (450, 6, 0, False), (800, 1, 3, False), (5, 0, 0, True)],
    ids=["pasted", "over small print", "with a hidden id", "a logo"],
)
def test_a_scan_with_a_little_text_needs_ocr(
    make_pdf, picture, without_ocr, height, lines, mode, is_read
):
    def draw(canvas):
        canvas.setPageSize((600, 800))
        canvas.drawImage(ImageReader(picture), 0, 800 - height, 600, height)
        for row in range(lines):
            canvas.drawString(
                20, 10 + 12 * row, "Page 1" if lines == 1 else "Small print " * 6, mode=mode
            )

    with nullcontext() if is_read else pytest.raises(DocumentError, match="page 2 without OCR"):
        read_document(make_pdf("Text", draw))


def test_a_dynamic_forms_placeholder_does_not_pass_as_its_text(raw_pdf):
    form = "/NeedsRendering true/AcroForm<</Fields[]/XFA 5 0 R>>"
    with pytest.raises(DocumentError, match="dynamic XFA"):
        read_document(raw_pdf("BT /F 10 Tf 50 700 Td (Please wait) Tj ET", "xdp", catalog=form))


def test_text_without_unicode_does_not_pass_as_text(raw_pdf, without_ocr):
    with pytest.raises(DocumentError, match="page 1 without OCR"):
        read_document(raw_pdf("BT /F 10 Tf 50 700 Td (abcdef fedcba) Tj ET", font=UNMAPPED))


def test_a_scan_inside_a_scaled_form_counts_at_its_true_size(make_pdf, picture, without_ocr):
    def placed(scale):
        def draw(canvas):
            canvas.beginForm("scan")
            canvas.drawImage(ImageReader(picture), 0, 0, 6, 8)
            canvas.endForm()
            canvas.drawString(20, 10, "Page 1")
            canvas.scale(scale, scale)
            canvas.doForm("scan")

        return make_pdf(draw)

    assert read_document(placed(10)).boxes
    with pytest.raises(DocumentError, match="without OCR"):
        read_document(placed(100))


def test_rules_a_letterhead_and_an_ocr_layer_need_no_ocr(make_pdf, picture, reader, without_ocr):
    def letter(canvas):
        scan_of(picture)(canvas)
        for row in range(8):
            canvas.drawString(20, 100 - 12 * row, "A line of real text on printed paper")

    pages = lambda canvas: canvas.rect(9, 9, 500, 700), letter, scan_of(picture, LAYER, mode=3)
    document = read_document(make_pdf(*pages), reader=reader)
    assert [len(page.boxes) for page in document.pages] == [0, 8, 1]


@needs_ocr
@pytest.mark.parametrize("font", ["Helvetica", "Times-Roman", "Courier"])
def test_a_scan_gives_the_boxes_of_its_original(make_pdf, font):
    original = make_pdf(lambda canvas: slip(canvas, font))
    scanned = read_document(make_pdf(scan_of(picture_of(original))))
    assert texts(scanned.pages[0]) == CELLS
    for box, wanted in zip(scanned.boxes, read_document(original).boxes, strict=True):
        assert box.bbox == pytest.approx(wanted.bbox, abs=2.5)
        assert np.array(box.stops) == pytest.approx(np.array(wanted.stops), abs=2.5)


@needs_ocr
def test_a_mixed_document_is_read_page_by_page(make_pdf, picture):
    photograph = Image.radial_gradient("L")
    pages = "Text", scan_of(picture, "Page 2"), scan_of(photograph), outlines_of("Net 30 days")
    assert list(map(texts, read_document(make_pdf(*pages)).pages)) == [
        ["Text"],
        [*CELLS, "Page 2"],
        [],
        ["Net 30 days"],
    ]


@needs_ocr
def test_a_scanners_own_ocr_is_redone_unless_it_is_to_be_kept(make_pdf, picture, monkeypatch):
    def first_page(path):
        return texts(next(read_documents([path], cache=True, workers=0)).pages[0])

    layered = scan_of(picture, LAYER, mode=3)
    assert first_page(make_pdf(layered)) == CELLS
    assert first_page(make_pdf(*[layered] * 21)) == [LAYER]
    assert first_page(make_pdf(scan_of(Image.new("L", (8, 8)), LAYER, mode=3))) == [LAYER]
    monkeypatch.setenv("FIELDWISE_KEEP_OCR_LAYERS", "1")
    assert first_page(make_pdf(layered)) == [LAYER]


@needs_ocr
def test_text_with_a_useless_mapping_is_read_from_its_looks(raw_pdf):
    cmap = "begincmap 1 beginbfrange <21> <7e> <e021> endbfrange endcmap"
    font, page = "/BaseFont/Helvetica/ToUnicode 5 0 R", "/MediaBox[0 0 300 120]"
    path = raw_pdf("BT /F 12 Tf 50 70 Td (Total due 12.00) Tj ET", cmap, font=font, page=page)
    assert texts(read_document(path).pages[0]) == ["Total due 12.00"]


@needs_ocr
@pytest.mark.parametrize("degrees", [3, 90, 180, 268])
def test_a_turned_scan_is_read_in_order_and_placed_as_it_is_seen(picture, tmp_path, degrees):
    turned = picture.rotate(-degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    turned.save(tmp_path / "turned.png")
    (page,) = read_document(tmp_path / "turned.png").pages
    assert texts(page) == CELLS
    assert (page.width, page.height) == turned.size
    assert page.angle % 360 == pytest.approx(degrees, abs=1)
    corners = np.array([box.bbox for box in page.boxes])
    ink = ImageChops.invert(turned).getbbox()
    assert [*corners[:, :2].min(0), *corners[:, 2:].max(0)] == pytest.approx(ink, abs=8)


@needs_ocr
def test_illegible_writing_does_not_pass_as_a_blank_page(picture, tmp_path, monkeypatch):
    from fieldwise.readers.ocr import recognition as ocr

    monkeypatch.setattr(ocr, "_LEGIBLE", 1.1)
    monkeypatch.setattr(ocr, "_MANY_LINES", len(CELLS))
    picture.save(tmp_path / "blurred.png")
    with pytest.raises(DocumentError, match="Page 1 has writing that OCR cannot read"):
        read_document(tmp_path / "blurred.png")


@needs_ocr
def test_a_tiff_of_several_pages_is_read_by_workers(picture, tmp_path):
    pages = [picture.crop((0, top, 300, top + 50)).convert("1", dither=0) for top in (80, 130)]
    pages[0].save(
        tmp_path / "fax.TIF", save_all=True, append_images=pages[1:], compression="group4"
    )
    (document,) = read_documents([tmp_path / "fax.TIF"], workers=1)
    assert list(map(texts, document.pages)) == [["Invoice number"], ["Total due"]]


@needs_ocr
def test_ocr_opens_no_socket_and_turns_telemetry_off(picture, tmp_path):
    picture.crop((0, 130, 300, 180)).save(tmp_path / "a.jpg")
    program = (
        "import os, sys\n"
        "from fieldwise.readers import read_document\n"
        "os.environ.pop('ORT_DISABLE_TELEMETRY', None)\n"
        "def watch(event, details):\n"
        "    assert event not in ('socket.connect', 'socket.getaddrinfo')\n"
        "    if event == 'import' and details[0] == 'onnxruntime':\n"
        "        assert os.environ['ORT_DISABLE_TELEMETRY'] == '1'\n"
        "sys.addaudithook(watch)\n"
        "print(read_document(sys.argv[1]).boxes[0].text)\n"
    )
    run = subprocess.run([sys.executable, "-c", program, tmp_path / "a.jpg"], capture_output=True)
    assert (run.stdout.strip(), run.stderr) == (b"Total due", b"")


def sideways_jpeg(picture, path):
    exif = Image.Exif()
    exif[274] = 6
    picture.rotate(90, expand=True).save(path, "JPEG", exif=exif, quality=95)


def ink_on_glass(picture, path):
    Image.merge("LA", [Image.new("L", picture.size), ImageChops.invert(picture)]).save(path, "PNG")


def sixteen_bits(picture, path):
    Image.fromarray(np.asarray(picture).astype(np.uint16) * 257).save(path, "TIFF")


def for_print(picture, path):
    picture.convert("CMYK").save(path, "JPEG", quality=95)


@pytest.mark.parametrize("save", [sideways_jpeg, ink_on_glass, sixteen_bits, for_print])
def test_an_image_is_loaded_as_a_viewer_shows_it(picture, tmp_path, save):
    save(picture, tmp_path / "image.png")
    loaded, size = load_page(tmp_path / "image.png", 0)
    assert size == picture.size
    assert np.asarray(ImageChops.difference(loaded, picture)).max() < 30


def test_a_fax_gets_square_pixels(picture, tmp_path):
    picture.resize((600, 120)).save(tmp_path / "fax.tif", dpi=(200, 100))
    loaded, size = load_page(tmp_path / "fax.tif", 0)
    assert (loaded.size, size) == ((600, 240), (600, 120))


@pytest.mark.parametrize(("limit", "cause"), [("PIXELS", "pixels"), ("SCANNED_PAGES", "pages")])
def test_an_image_past_a_limit_is_refused(picture, tmp_path, monkeypatch, limit, cause):
    picture.save(tmp_path / "a.png")
    monkeypatch.setattr(limits, f"MAX_{limit}", 0)
    with pytest.raises(DocumentError, match=f"{cause}.* the limit is 0"):
        read_document(tmp_path / "a.png")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF"])
def test_a_damaged_image_gives_a_picture_or_one_line(picture, tmp_path, kind):
    whole, path, rng, refused = io.BytesIO(), tmp_path / "a.png", random.Random(0), 0
    picture.resize((60, 24)).save(whole, kind)
    for _ in range(100):
        content = bytearray(whole.getvalue()[: rng.choice([None, 200])])
        content[rng.randrange(200)] = rng.randrange(256)
        path.write_bytes(content)
        try:
            load_page(path, 0)
        except DocumentError as error:
            assert str(error).isprintable()
            refused += 1
    assert refused > 20
