"""A run of pages as pictures, in whichever process does the step."""

import base64
import io
from collections.abc import Iterator
from contextlib import closing

from PIL import Image

from fieldwise.errors import DocumentError
from fieldwise.readers import pdfium
from fieldwise.readers.files import Source, is_image
from fieldwise.readers.images import count_pages, load_page, scale_to, shrunk

_PIXELS = 2_000_000  # About 145 dpi on A4, at which small print is still legible.
_MOST_LOSSLESS_BYTES = 150_000  # Print stays under it. Scans and photographs are far above.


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
    def saved(**options: object) -> bytes:
        picture.save(file := io.BytesIO(), kind, **options)
        return file.getvalue()

    if kind == "png":
        return saved(compress_level=3)
    exact = saved(lossless=True, quality=0, method=1)
    if len(exact) <= _MOST_LOSSLESS_BYTES:
        return exact
    return min(exact, saved(quality=45, method=2), key=len)
