"""A small trained model, for the tests that need only some model."""

from pathlib import Path

TAGGER = Path(__file__).parent / "model_io" / "format-1" / "tagger"
