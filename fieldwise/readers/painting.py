"""A run of pages as pictures, in whichever process does the step."""

import base64
import io
from collections.abc import Iterator
from contextlib import closing

from PIL import Image

from fieldwise.errors import DocumentError
from fieldwise.readers.files import Source, is_image
from fieldwise.readers.images import count_pages, load_page, scale_to, shrunk
from fieldwise.readers.pdf import pdfium

_PIXELS = 2_000_000  # About 145 dpi on A4, at which small print is still legible.
_MOST_LOSSLESS_BYTES = 150_000  # Print stays under it. Scans and photographs are far above.
# In eight levels print looks the same, and takes half the room and a third of the time. They are
# closer near white, where a tinted background would otherwise change its hue.
_STEPS = 0, 51, 102, 153, 204, 221, 238, 255
_LEVELS = [min(_STEPS, key=lambda step: abs(step - level)) for level in range(256)]


def paint(path: Source, password: str | None, indices: range, kind: str) -> list[str]:
    """Each page as a file of the given kind, in Base64."""
    pages = _image_pages(path, indices) if is_image(path) else _pdf_pages(path, password, indices)
    return [base64.b64encode(_encoded(page, kind)).decode() for page in pages]


def _image_pages(path: Source, indices: range) -> Iterator[Image.Image]:
    _check_length(count_pages(path), indices)
    for index in indices:
        yield shrunk(load_page(path, index, "RGB")[0], _PIXELS)


def _pdf_pages(path: Source, password: str | None, indices: range) -> Iterator[Image.Image]:
    with pdfium.open_pdf(path, password) as pdf:
        _check_length(len(pdf), indices)
        for index in indices:
            with closing(pdf[index]) as page:
                scale = scale_to(_PIXELS, *page.get_size())
                with closing(page.render(scale, rev_byteorder=True)) as bitmap:
                    picture = bitmap.to_pil().convert("RGB")
            yield picture


def _check_length(length: int, indices: range) -> None:
    if indices.stop > length:
        raise DocumentError(f"The file has no page {indices.stop}. It ends with page {length}.")


def _encoded(picture: Image.Image, kind: str) -> bytes:
    def saved(image: Image.Image, **options: object) -> bytes:
        image.save(file := io.BytesIO(), kind, **options)
        return file.getvalue()

    if kind == "png":
        return saved(picture, compress_level=3)
    crisp = saved(picture.point(_LEVELS * 3), lossless=True, quality=0, method=1)
    if len(crisp) <= _MOST_LOSSLESS_BYTES:
        return crisp
    return min(crisp, saved(picture, quality=45, method=2), key=len)
