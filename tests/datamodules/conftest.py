import pytest

from fieldwise.architecture import EncoderConfig


@pytest.fixture
def loaded(invoices, encoder):
    """A DataModule that is set up for training, without a Trainer."""

    def loaded(kind, **options):
        data = kind(str(invoices), encoder=EncoderConfig(str(encoder)), **options)
        data.setup("fit")
        return data

    return loaded
