"""A referee for a board wargame about urban disorder.

These are the only public Python names. The other packages that come with them may change.
"""

from riotact.functions import adjudicate, export, riot_odds, simulate, validate
from scenarios.faults import InvalidDocument

__all__ = ["InvalidDocument", "adjudicate", "export", "riot_odds", "simulate", "validate"]
