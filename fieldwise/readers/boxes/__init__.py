"""From glyphs, of a PDF or of OCR, to boxes in reading order."""
