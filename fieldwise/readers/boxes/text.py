"""Making a page's characters into text that can be searched, tokenised and printed."""

import unicodedata
from functools import lru_cache

UNKNOWN = "\ufffd"
"""Stands for a glyph whose font does not say which character it is."""

# Typesetters use all of these for the hyphen that a person would type. PDFium gives U+FFFE for
# one at the end of a line.
_HYPHENS = "\u00ad\u2010\u2011\ufffe"
_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling in Persian and Indic scripts.

LOOKALIKES = dict(
    zip("АВЕКМНОРСТУХаеорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTYXaeopcyxABEZHIKMNOPTYXo", strict=True)
)
"""Cyrillic and Greek letters, with the Latin ones that look the same."""


@lru_cache(maxsize=8192)
def clean_character(character: str) -> str:
    """A plain space for any space, the letters of a ligature, and nothing for a control code."""
    if character.isspace():
        return " "
    if character in _HYPHENS:
        return "-"
    # NFKC is for presentation forms only: elsewhere it would turn "m²" into "m2".
    if "\ufb00" <= character <= "\ufdcf" or "\ufe70" <= character <= "\ufefc":
        return unicodedata.normalize("NFKC", character)
    if unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in _JOINERS:
        return ""
    return character


def clean(text: str) -> str:
    """Clean each character, and leave single spaces between words."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", "".join(map(clean_character, text)))
    return " ".join(text.split())
