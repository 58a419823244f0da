"""Type styles, from the fonts that come with reportlab: a sample is the same on any machine."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

# Regular, bold, italic, bold italic.
_FACES = {
    "Helvetica": ("Helvetica", "Helvetica-Bold", "Helvetica-Oblique", "Helvetica-BoldOblique"),
    "Times": ("Times-Roman", "Times-Bold", "Times-Italic", "Times-BoldItalic"),
    "Courier": ("Courier", "Courier-Bold", "Courier-Oblique", "Courier-BoldOblique"),
    "Vera": ("Vera", "VeraBd", "VeraIt", "VeraBI"),
}
# The size at which each family looks as large as Helvetica at size 1.
OPTICAL_SIZE = {"Helvetica": 1.0, "Times": 1.1, "Courier": 0.92, "Vera": 0.9}

BLACK, GREY, SILVER, PALE, WHITE = "#000000", "#555555", "#aaaaaa", "#eceef1", "#ffffff"
ACCENTS = (BLACK, BLACK, "#333333", "#1f3864", "#2f5496", "#0b6e6e", "#8b1a1a", "#2e6b34")


@dataclass(frozen=True)
class Style:
    family: str
    size: float
    leading: float = 1.25
    bold: bool = False
    italic: bool = False
    colour: str = BLACK

    @property
    def font(self) -> str:
        return _registered(_FACES[self.family][self.bold + 2 * self.italic])

    def width(self, text: str) -> float:
        return _unit_width(text, self.font) * self.size

    def scaled(self, factor: float) -> "Style":
        return replace(self, size=self.size * factor)

    def strong(self, bold: bool = True) -> "Style":
        return replace(self, bold=bold)

    def slanted(self, italic: bool = True) -> "Style":
        return replace(self, italic=italic)

    def inked(self, colour: str) -> "Style":
        return replace(self, colour=colour)


@cache
def _registered(font: str) -> str:
    if font in _FACES["Vera"]:
        # By full path, or reportlab would search the system's font folders.
        path = Path(reportlab.__file__).parent / "fonts" / f"{font}.ttf"
        pdfmetrics.registerFont(TTFont(font, str(path)))
    return font


@lru_cache(maxsize=50_000)
def _unit_width(text: str, font: str) -> float:
    return pdfmetrics.stringWidth(text, font, 1)
