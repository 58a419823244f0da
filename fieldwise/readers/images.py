"""PNG, JPEG, TIFF, WebP and HEIF files, page by page, as a viewer shows them."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

import numpy as np
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.files import Source

_SUBFILE_TYPE, _THUMBNAIL = 254, 1
_SHRINK = "Save it at a lower resolution: 300 dpi is enough."
_LONGEST_SIDE = 16_000


def count_pages(path: Source) -> int:
    """Read from the headers alone, so that a file past a limit is refused before it is unpacked."""
    count = 0
    with _opened(path) as image:
        for count, _ in enumerate(_pages(image), 1):
            limits.check(count, limits.MAX_SCANNED_PAGES, "pages or more")
    return count


def is_animated(path: Source) -> bool:
    """Whether there are further frames that are neither pages nor previews."""
    with _opened(path) as image:
        return image.format in ("PNG", "WEBP") and getattr(image, "is_animated", False)


def load_page(path: Source, index: int, mode: str = "L") -> tuple[Image.Image, tuple[int, int]]:
    """A page, by default in grey, with square pixels, and its size in pixels in the file."""
    with _opened(path) as image:
        page = next(islice(_pages(image), index, None))
        across, down = map(float, page.info.get("dpi", (1, 1)))
        page = ImageOps.exif_transpose(page)
        size = page.size
        if page.mode.startswith(("I", "F")):  # Pillow would clip more than eight bits to white.
            levels = np.asarray(page, dtype=np.float32)
            page = Image.fromarray((levels * (255 / (levels.max() or 1))).astype(np.uint8))
        elif page.has_transparency_data:
            page = Image.alpha_composite(Image.new("RGBA", size, "white"), page.convert("RGBA"))
        page = page.convert(mode)
        if down and 1.5 < across / down < 2.5:  # A fax has half as many rows as it needs.
            page = page.resize((size[0], round(size[1] * across / down)))
        return page, size


def scale_to(pixels: int, width: float, height: float) -> float:
    """The factor at which a page has that many pixels, and no side that a library would refuse."""
    return min(math.sqrt(pixels / (width * height or 1)), _LONGEST_SIDE / max(width, height, 1))


def shrunk(picture: Image.Image, pixels: int) -> Image.Image:
    if (scale := scale_to(pixels, *picture.size)) >= 1:
        return picture
    smaller = math.ceil(picture.width * scale), math.ceil(picture.height * scale)
    return picture.resize(smaller, Image.Resampling.LANCZOS)


def _pages(image: Image.Image) -> Iterator[Image.Image]:
    """The further frames of other formats are previews or animation."""
    has_pages = image.format in ("TIFF", "HEIF")
    for number, frame in enumerate(ImageSequence.Iterator(image) if has_pages else [image]):
        if not (number and frame.getexif().get(_SUBFILE_TYPE, 0) & _THUMBNAIL):
            pixels = frame.width * frame.height
            limits.check(pixels, limits.MAX_PIXELS, "pixels on one page", _SHRINK)
            yield frame


@contextmanager
def _opened(path: Source) -> Iterator[Image.Image]:
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        formats = ["PNG", "JPEG", "TIFF", "WEBP"]
        if file.read(8)[4:] == b"ftyp":
            from pi_heif import register_heif_opener

            register_heif_opener()
            formats = ["HEIF"]
        try:
            with Image.open(file, formats=formats) as image:
                yield image
        except UnidentifiedImageError:
            raise DocumentError(
                "The file is not a PNG, JPEG, TIFF, WebP or HEIC image, or is damaged. "
                "Save it as one of these."
            ) from None
        except Image.DecompressionBombError:
            raise DocumentError(
                f"The image is far past the limit of {limits.MAX_PIXELS:,} pixels. {_SHRINK}"
            ) from None
        except (DocumentError, MemoryError):
            raise
        except Exception:  # On a damaged file, Pillow raises errors of many built-in kinds.
            raise DocumentError("The image is damaged. Copy or scan it again.") from None
