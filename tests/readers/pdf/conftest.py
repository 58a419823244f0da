import pytest

from fieldwise.readers import MemoryFile
from fieldwise.readers.pdf.pages import read_pages

HELVETICA = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"


@pytest.fixture
def read(reader):
    """Read a page that is written by hand, without OCR. Its font is /F, and its resources are
    inherited. Further objects are numbered from 6, and a stream is a pair of entries and content.
    """

    def written(item: str | tuple[str, str]) -> str:
        if isinstance(item, str):
            return item
        return f"<<{item[0]}/Length {len(item[1])}>>\nstream\n{item[1]}\nendstream"

    def read(content, *more, resources="", fonts="", page="", catalog=""):
        objects = [
            f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
            "<</Type/Pages/Kids[3 0 R]/Count 1/MediaBox[0 0 600 800]"
            f"/Resources<</Font<</F 5 0 R{fonts}>>{resources}>>>>",
            f"<</Type/Page/Parent 2 0 R/Contents 4 0 R{page}>>",
            ("", content),
            HELVETICA,
            *more,
        ]
        body = "".join(f"{n} 0 obj\n{written(item)}\nendobj\n" for n, item in enumerate(objects, 1))
        file = f"%PDF-1.7\n{body}trailer\n<</Root 1 0 R/Size {len(objects) + 1}>>\n%%EOF\n"
        return read_pages(MemoryFile("a.pdf", file.encode("latin-1")), reader, None, 0, 1)

    return read


@pytest.fixture
def texts(read):
    return lambda *given, **named: [box.text for box in read(*given, **named).document.boxes]
