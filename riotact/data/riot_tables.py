"""The tables of a riot, as a ruleset has them."""

from typing import Any

RiotTablesData = dict[str, Any]
