import pytest

from fieldwise.training.lightning_cli import Rehearsal


@pytest.fixture
def loaded(invoices, tiny, run):
    """A stage's DataModule, set up for training."""

    def loaded(stage, *options):
        cli = Rehearsal(
            ["fit", f"--config={stage}.yaml", f"--data.path={invoices}", *tiny, *options]
        )
        cli.trainer.strategy.connect(cli.model)
        cli.datamodule.trainer = cli.trainer
        cli.datamodule.setup("fit")
        return cli.datamodule

    return loaded
