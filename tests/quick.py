"""A fixture for tests of training, which would otherwise spend most of their time on ONNX."""

import pytest

from fieldwise.model_io.contents import Contents


@pytest.fixture(autouse=True)
def without_onnx(monkeypatch):
    """A tagger's folder then extracts with torch."""
    monkeypatch.setattr("fieldwise.lightning_modules.tagger.export", Contents.write)
