"""What an operator may set. `riotact serve` hands it to the API's processes as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Settings:
    quota_mb: int = 1000  # for each key that has none of its own
    requests_per_minute: int = 60_000  # for each key, token or, without one, address
    unfinished_jobs: int = 10_000  # for each key
    cors_origins: Sequence[str] = ()
    proxies: int = 0  # how many stand in front, whose X-Forwarded headers are to be believed
