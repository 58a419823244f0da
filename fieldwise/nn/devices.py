"""The device that a user names."""

import torch

from fieldwise.errors import ConfigError


def find_device(name: str) -> torch.device:
    """The device called "cpu", "cuda" or the like; "auto" is a GPU if there is one."""
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError) as error:
        raise ConfigError(
            f'The device "{name}" is not available. Choose auto, cpu, or cuda if there is a GPU.'
        ) from error
