"""The glyphs that a PDF's pages show."""
