"""What a server is started with."""

import ipaddress
import math
import re
from dataclasses import dataclass, field
from pathlib import Path

from fieldwise.errors import ConfigError
from fieldwise.inference.models import Backend

TOKEN_VARIABLE = "FIELDWISE_TOKEN"


@dataclass(frozen=True, kw_only=True)
class Settings:
    """As the command's options: `max_upload` is in megabytes, and `timeout` in seconds."""

    model: Path
    device: str
    backend: Backend
    host: str
    port: int
    workers: int
    queue: int
    max_upload: float
    timeout: float
    token: str | None = field(repr=False)

    def __post_init__(self) -> None:
        for name, is_valid, wanted in (
            ("port", 0 <= self.port < 1 << 16, "a number from 0 to 65535"),
            ("workers", self.workers > 0, "1 or more"),
            ("queue", self.queue >= 0, "0 or more"),
            ("max_upload", 0 < self.max_upload < math.inf, "a number above 0"),
            ("timeout", 0 < self.timeout < math.inf, "a number above 0"),
        ):
            if not is_valid:
                option = name.replace("_", "-")
                raise ConfigError(f"--{option} is {getattr(self, name):g}. Make it {wanted}.")
        if self.token is None and not is_loopback(self.host):
            raise ConfigError(
                f'--host "{self.host}" may be reached from other machines, so it needs a token. '
                f"Set {TOKEN_VARIABLE} to a long random string, or leave --host out."
            )
        if self.token is not None and not re.fullmatch(r"[!-~]+", self.token):
            raise ConfigError(
                f"{TOKEN_VARIABLE} is empty, or has a character that a header cannot carry. "
                "Use ASCII letters, digits and signs, without spaces."
            )

    @property
    def max_bytes(self) -> int:
        return round(self.max_upload * 1e6)

    @property
    def places(self) -> int:
        """For files that are arriving, waiting or being worked on."""
        return self.workers + self.queue


def is_loopback(host: str) -> bool:
    """No name is looked up: it may lead here today and elsewhere tomorrow."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
