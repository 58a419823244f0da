"""Logging scores and settings, and nothing else, to Weights & Biases."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from lightning.pytorch.loggers import WandbLogger

# By default a run also uploads the console, which shows label values and file names, and the
# command line, the code, the git state, the installed packages and facts about the machine.
NOTHING_ELSE: dict[str, Any] = {
    "console": "off",
    "disable_code": True,
    "disable_git": True,
    "disable_job_creation": True,
    "save_code": False,
    "docker": "",
    "host": "unnamed",
    "program": "fieldwise",
    "x_disable_machine_info": True,
    "x_disable_meta": True,
    "x_disable_stats": True,
    "x_save_requirements": False,
}


class PrivateWandbLogger(WandbLogger):
    """Sends scores and settings alone.

    Args:
        save_dir: The folder for W&B's local files.
        project: The W&B project.
        name: The run's name; null lets W&B choose.
    """

    def __init__(
        self, save_dir: str | Path = ".", project: str = "fieldwise", name: str | None = None
    ) -> None:
        Path(save_dir).mkdir(parents=True, exist_ok=True)  # Else W&B logs to a temporary one.
        super().__init__(name, save_dir, project=project, settings=NOTHING_ELSE)

    def log_hyperparams(self, params: dict[str, Any] | Namespace) -> None:
        super().log_hyperparams(_pathless(params if isinstance(params, dict) else vars(params)))


def _pathless(setting: Any) -> Any:
    """A path, such as a local encoder's, may name the user, a client or a document."""
    if isinstance(setting, dict):
        return {name: _pathless(value) for name, value in setting.items()}
    if isinstance(setting, list | tuple):
        return list(map(_pathless, setting))
    if isinstance(setting, str | Path) and len((path := Path(setting)).parts) > 1:
        is_hub_name = len(path.parts) == 2 and not path.is_absolute() and not path.exists()
        return setting if is_hub_name else "(a local path)"
    return setting
