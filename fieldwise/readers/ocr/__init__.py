"""Reading pages, or single words, from their pictures."""

from importlib.util import find_spec

INSTALL = 'Install it with: pip install "fieldwise[ocr]"'
LAYER_KEPT = "The text of {pages} is the file's own OCR layer, which may have errors."


def has_ocr() -> bool:
    return find_spec("rapidocr") is not None
