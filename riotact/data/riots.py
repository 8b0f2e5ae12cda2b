"""A riot's record, and the ruling on it."""

from typing import Any

RiotRecord = dict[str, Any]
RiotRuling = dict[str, Any]
