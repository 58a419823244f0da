"""Which pages go through OCR, and what comes of them."""

import base64
import io
import random
import subprocess
import sys
import zlib
from contextlib import nullcontext
from pathlib import Path

import matplotlib
import numpy as np
import pypdfium2
import pytest
from matplotlib.font_manager import findfont
from matplotlib.textpath import TextPath
from PIL import Image, ImageChops, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader

from fieldwise.errors import DocumentError
from fieldwise.readers import limits, ocr, read_document, read_documents
from fieldwise.readers.images import count_pages, load_page

pytestmark = pytest.mark.usefixtures("small_pictures")
needs_ocr = pytest.mark.skipif(not ocr.has_ocr(), reason="needs the ocr extra")
CELLS = [
    "Müller & Söhne GmbH",
    "Facture réglée",
    "Invoice number",
    "A-0042",
    "Total due",
    "1.234,50",
]
LAYER = "Tota1 as another engine read it"
# Two images. The first, 64 by 32 with a black top left corner, is to be turned clockwise.
HEIC = (
    "eNqlUr1LHFEQn7fPO9dgVPxIVBK5Ews/mvM/WKMpJJg6pAiu73ZzA7t3j71FTmwURLGzsgwiYqkpYxpjd/9B2hRJilQB"
    "Cy0Mm5m368VIAoLD7puZ3/xm3s7sAMATP17RFQ8VkIToT7MdousDWAehF7uQSrFSDqLMBo0qhlvyCoOaKTLnQBsItqxm"
    "qkmegmWQby1kDCQr2dFCuiiPkcc3OABLiFXfeBwdIMczpYhTWVbTcAMUfMnzBvrwF1P+i9n2h9mlMQ4hqym2UEea9BvU"
    "qkbYMuXOCkkQ7BjSyE+4+nV5CdAtFylj0BGdIkmYIJkh+Rn5aDkuBSefCXErsldYz+3++Hp48sGulAoEST6guET0/Jw4"
    "q3/apkv6VC2IqipoEPoQ8msE9WNde9lgnOwdV4GrM5uHVsi0mXWSJF9Y09ujsYFmFrZtk+rAqBbz/Bv36W7qf93NTxxV"
    "reFOm6EmH7bD7bVTe9H7Uf7YIurwerUsEPl1S+Y2NkHmtsjY5M4w8vzrxVDlumKa6S31eMW4gdWw7PIuDo2L46G1C9E8"
    "TT7vt7/9/vL49Pzdi5m9RyUK5tNfvbAAk+TZIESvSaaJt/b3QVqg9Hrn6i4ZvwGXtool"
)
UNMAPPED = "/BaseFont/Helvetica/Encoding<</Differences[97/g1/g2/g3/g4/g5/g6]>>"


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
            canvas.drawString(200, 10, "Page 1")
            canvas.scale(scale, scale)
            canvas.doForm("scan")

        return make_pdf(draw)

    assert read_document(placed(10)).boxes
    with pytest.raises(DocumentError, match="without OCR"):
        read_document(placed(100))


def test_rules_a_letterhead_and_an_ocr_layer_need_no_ocr(make_pdf, picture, reader, without_ocr):
    def letter(canvas):
        scan_of(Image.radial_gradient("L"))(canvas)
        canvas.drawImage(ImageReader(picture.crop((0, 30, 600, 70))), 0, 100, 300, 20)
        for row in range(8):
            canvas.drawString(20, 100 - 12 * row, "A line of real text on printed paper")

    pages = lambda canvas: canvas.rect(9, 9, 500, 700), letter, scan_of(picture, LAYER, mode=3)
    document = read_document(make_pdf(*pages), reader=reader)
    assert [len(page.boxes) for page in document.pages] == [0, 8, 1]
    (warning,) = document.warnings
    assert warning.startswith("The text of page 3 is the file's own OCR layer")


def under_cover_text(picture, degrees=0, height=120):
    def draw(canvas):
        canvas.setPageSize((300, 200))
        canvas.drawImage(ImageReader(picture.rotate(degrees, fillcolor=255)), 0, 20, 300, height)
        for row in range(5):
            canvas.drawString(
                10, 190 - 11 * row, "Received by the mail room and sent on for approval"
            )
        canvas.drawString(10, 5, "Filed")

    return draw


@needs_ocr
def test_a_scan_under_cover_text_is_read_beside_it(make_pdf, picture):
    document = read_document(make_pdf(under_cover_text(picture)))
    assert (texts(document.pages[0])[5:], document.warnings) == ([*CELLS, "Filed"], ())


@pytest.mark.parametrize(("degrees", "height"), [(0, 120), (2, 180), (180, 120)])
def test_without_the_extra_it_is_reported(make_pdf, picture, without_ocr, degrees, height):
    document = read_document(make_pdf(under_cover_text(picture, degrees, height)))
    assert len(document.boxes) == 6
    assert document.warnings[0].startswith("The writing in an image on page 1 is not read")


def test_a_scan_of_a_ninth_of_the_page_is_reported_too(make_pdf, picture, without_ocr):
    def draw(canvas):
        canvas.setPageSize((600, 800))
        canvas.drawImage(ImageReader(picture), 50, 300, 300, 180)
        for row in range(6):
            canvas.drawString(50, 690 - 14 * row, "Received by the mail room and sent on to us")

    (warning,) = read_document(make_pdf(draw)).warnings
    assert warning.startswith("The writing in an image on page 1 is not read")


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
def test_a_scanners_own_ocr_is_redone_unless_it_is_to_be_kept(
    make_pdf, picture, monkeypatch, caplog
):
    def first_page(path):
        return texts(next(read_documents([path], cache=True, workers=0)).pages[0])

    layered = scan_of(picture, LAYER, mode=3)
    assert first_page(make_pdf(layered)) == CELLS
    assert not caplog.records
    assert first_page(make_pdf(*[layered] * 21)) == [LAYER]
    assert first_page(make_pdf(scan_of(Image.new("L", (8, 8)), LAYER, mode=3))) == [LAYER]
    assert ["own OCR layer" in message for message in caplog.messages] == [True, True]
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
    monkeypatch.setattr("fieldwise.readers.ocr.recognition._LEGIBLE", 1.1)
    picture.save(tmp_path / "blurred.png")
    with pytest.raises(DocumentError, match=r"no text\. Writing on page 1 was left out"):
        read_document(tmp_path / "blurred.png")


@needs_ocr
@pytest.mark.parametrize(
    "line",
    ["Поставщик Южный ветер", "Ημερομηνία έκδοσης", "חשבונית מס קבלה", "المبلغ الإجمالي للفاتورة"],
    ids=["Cyrillic", "Greek", "Hebrew", "Arabic"],
)
def test_a_script_that_ocr_lacks_is_reported_and_gives_no_letters(tmp_path, line):
    image = Image.new("L", (420, 130), 255)
    font = ImageFont.truetype(findfont("DejaVu Sans"), 26)
    ImageDraw.Draw(image).multiline_text((20, 20), f"{line}\nTotal 1,284.50", 0, font, spacing=25)
    image.save(tmp_path / "scan.webp")
    document = read_document(tmp_path / "scan.webp")
    assert texts(document.pages[0]) == ["Total 1,284.50"]
    assert "script that OCR lacks" in document.warnings[0]


@needs_ocr
@pytest.mark.parametrize(
    ("lines", "warns"),
    [("ВСЕГО 1,284.50\nСЧЕТ\nООО ЛУЧ", True), ("☎ 1,284.50\n✉ Paid\n➤ Open\n☑ Late", False)],
    ids=["capitals with a Latin likeness", "icons"],
)
def test_unsure_words_are_reported_and_icons_are_not(tmp_path, lines, warns):
    image, font = Image.new("L", (420, 220), 255), ImageFont.truetype(findfont("DejaVu Sans"), 26)
    ImageDraw.Draw(image).multiline_text((20, 20), lines, 0, font, spacing=25)
    image.save(tmp_path / "scan.png")
    document = read_document(tmp_path / "scan.png")
    assert (document.boxes[0].text, bool(document.warnings)) == ("1,284.50", warns)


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


def sideways_webp(picture, path):
    exif = Image.Exif()
    exif[274] = 8
    picture.rotate(-90, expand=True).save(path, "WEBP", exif=exif, lossless=True)


def ink_on_glass(picture, path):
    Image.merge("LA", [Image.new("L", picture.size), ImageChops.invert(picture)]).save(path, "PNG")


def sixteen_bits(picture, path):
    Image.fromarray(np.asarray(picture).astype(np.uint16) * 257).save(path, "TIFF")


def for_print(picture, path):
    picture.convert("CMYK").save(path, "JPEG", quality=95)


@pytest.mark.parametrize(
    "save", [sideways_jpeg, sideways_webp, ink_on_glass, sixteen_bits, for_print]
)
def test_an_image_is_loaded_as_a_viewer_shows_it(picture, tmp_path, save):
    save(picture, tmp_path / "image.png")
    loaded, size = load_page(tmp_path / "image.png", 0)
    assert size == picture.size
    assert np.asarray(ImageChops.difference(loaded, picture)).max() < 30


def test_a_heic_is_turned_once_and_each_of_its_images_is_a_page(tmp_path):
    (path := tmp_path / "photo.heic").write_bytes(zlib.decompress(base64.b64decode(HEIC)))
    loaded, size = load_page(path, 0)
    assert (size, count_pages(path), load_page(path, 1)[1]) == ((32, 64), 2, (64, 64))
    assert loaded.point(lambda level: 255 * (level < 128)).getbbox() == (16, 0, 32, 16)
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(DocumentError, match="damaged"):
        load_page(path, 0)


@needs_ocr
def test_the_further_frames_of_an_animation_are_reported(picture, tmp_path):
    first, second = (picture.crop((0, top, 300, top + 50)) for top in (80, 130))
    first.save(tmp_path / "a.webp", save_all=True, append_images=[second], lossless=True)
    document = read_document(tmp_path / "a.webp")
    assert texts(document.pages[0]) == ["Invoice number"]
    assert "first frame" in document.warnings[0]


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


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF", "WEBP"])
def test_a_damaged_image_gives_a_picture_or_one_line(picture, tmp_path, kind):
    whole, path, rng, refused = io.BytesIO(), tmp_path / "a.png", random.Random(0), 0
    picture.resize((60, 24)).save(whole, kind)
    for _ in range(100):
        content = bytearray(whole.getvalue()[: rng.choice([None, 200])])
        content[rng.randrange(min(len(content), 200))] = rng.randrange(256)
        path.write_bytes(content)
        try:
            load_page(path, 0)
        except DocumentError as error:
            assert str(error).isprintable()
            refused += 1
    assert refused > 20


@needs_ocr
def test_capitals_with_latin_twins_are_not_taken_for_latin_on_a_cyrillic_page(tmp_path):
    font = ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), 28)
    image = Image.new("L", (700, 220), 255)
    lines = "ООО РОСТОК\nПоставщик: Северный ветер\nИтого для оплаты\n284,50"
    ImageDraw.Draw(image).text((30, 30), lines, 0, font, spacing=24)
    image.save(tmp_path / "a.png")
    document = read_document(tmp_path / "a.png")
    words = " ".join(box.text for box in document.boxes).split()
    assert "284,50" in words
    assert not {"OOO", "POCTOK"} & {*words}
    assert document.warnings[0].startswith("Writing on page 1 was left out")
