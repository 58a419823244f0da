import gzip
import io
import tarfile
import zipfile
import zlib
from email.message import EmailMessage

import pytest

from fieldwise.errors import DocumentError
from fieldwise.readers import MemoryFile, read_document
from fieldwise.readers.steps import Step, perform


def zipped(content):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("a.pdf", content)
        archive.writestr("b.pdf", content)
    return file.getvalue()


def tarred(content):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w") as archive:
        member = tarfile.TarInfo("a.pdf")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return file.getvalue()


def mailed(content):
    mail = EmailMessage()
    mail["Subject"], mail["From"] = "Invoice", "a@example.com"
    mail.add_attachment(content, "application", "pdf", cte="7bit" if content.isascii() else "8bit")
    return mail.as_bytes()


def with_attachments(files, collection=True, compressed=False):
    """A PDF that says "Cover". `compressed` puts its catalogue into an object stream."""

    def stream(content, keys=""):
        content = zlib.compress(content)
        head = f"<<{keys}/Filter/FlateDecode/Length {len(content)}>>\nstream\n"
        return head.encode() + content + b"\nendstream"

    names = "".join(
        f"({name})<</Type/Filespec/F({name})/EF<</F {number} 0 R>>>>"
        for number, name in enumerate(files, 6)
    )
    catalogue = (
        f"<</Type/Catalog/Pages 2 0 R/Names<</EmbeddedFiles<</Names[{names}]>>>>"
        f"{'/Collection<</View/T>>' * collection}>>"
    ).encode()
    objects = [
        b"null" if compressed else catalogue,
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents 4 0 R"
        b"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
        stream(b"BT /F 10 Tf 50 100 Td (Cover) Tj ET"),
        stream(b"1 0 " + catalogue, "/Type/ObjStm/N 1/First 4") if compressed else b"null",
        *map(stream, files.values()),
    ]
    body, table = b"%PDF-1.7\n", bytes(6)
    for number, item in enumerate(objects, 1):
        kind, place = (2, 5) if compressed and number == 1 else (1, len(body))
        table += bytes([kind]) + place.to_bytes(4) + b"\0"
        body += b"%d 0 obj\n%b\nendobj\n" % (number, item)
    size = len(objects) + 1
    index = stream(table, f"/Type/XRef/W[1 4 1]/Size {size}/Root 1 0 R")
    return body + b"%d 0 obj\n%b\nendobj\nstartxref\n%d\n%%%%EOF\n" % (size, index, len(body))


def read(content, name="a.pdf", **options):
    return [box.text for box in read_document(MemoryFile(name, content), **options).boxes]


@pytest.fixture
def invoice(make_pdf):
    return make_pdf("Invoice").read_bytes()


@pytest.mark.parametrize("name", ["a.pdf", "a.zip", "a.png"])
@pytest.mark.parametrize(
    ("pack", "kind"),
    [(zipped, "ZIP"), (tarred, "tar"), (mailed, "mail"), (gzip.compress, "compressed")],
)
def test_a_container_is_refused_whatever_its_name(invoice, name, pack, kind):
    with pytest.raises(DocumentError, match=f"{kind}.*Save each document"):
        read(pack(invoice), name)


@pytest.mark.parametrize("junk", [b"\xef\xbb\xbf", b"\r\n\r\n", b"Notice: undefined index\n"])
def test_stray_bytes_before_the_header_are_no_container(invoice, junk):
    assert read(junk + invoice) == ["Invoice"]


@pytest.mark.parametrize("compressed", [False, True])
def test_a_portfolio_of_one_pdf_is_that_pdf(invoice, reader, compressed):
    portfolio = with_attachments({"a.pdf": invoice, "a.xml": b"<a/>"}, compressed=compressed)
    assert read(portfolio, reader=reader) == ["Invoice"]
    assert read(with_attachments({"inner": portfolio}), reader=reader) == ["Invoice"]


def test_its_pictures_are_those_of_that_pdf(invoice):
    def pictures(content):
        return perform(Step("a.pdf", "pdfium", None, 0, 1, picture="png", content=content)).pictures

    assert pictures(with_attachments({"a.pdf": invoice})) == pictures(invoice)


def test_the_password_opens_the_pdf_in_a_portfolio(make_pdf):
    portfolio = with_attachments({"a.pdf": make_pdf("Secret", encrypt="sesame").read_bytes()})
    assert read(portfolio, password="sesame") == ["Secret"]


@pytest.mark.parametrize("compressed", [False, True])
def test_any_other_portfolio_is_refused(invoice, compressed):
    for files, cause in [
        ({"a.pdf": invoice, "b.pdf": invoice}, "portfolio of 2 files"),
        ({"a.pdf": invoice, "b.jpg": b"photo"}, "portfolio of 2 files"),
        ({"a.txt": b"text"}, "not PDFs"),
        ({"a.xml": b"<a/>"}, "not PDFs"),
        ({"a.pdf": zipped(invoice)}, "ZIP"),
    ]:
        with pytest.raises(DocumentError, match=cause):
            read(with_attachments(files, compressed=compressed))


@pytest.mark.parametrize("compressed", [False, True])
def test_a_pdf_with_attachments_is_itself(invoice, compressed):
    for files in {"a.xml": b"<a/>"}, {"a.pdf": invoice}, {"/Collection.pdf": invoice}:
        assert read(with_attachments(files, False, compressed)) == ["Cover"]
