"""A referee for a board wargame about urban disorder.

These are the only public Python names. The modules beneath them may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "InvalidDocument",
    "RiotOdds",
    "RiotSimulationResult",
    "SimulationResult",
    "adjudicate",
    "export",
    "riot_odds",
    "simulate",
    "validate",
]

if TYPE_CHECKING:
    from riotact.functions import adjudicate, export, riot_odds, simulate, validate
    from riotact.lab.results import RiotOdds, RiotSimulationResult, SimulationResult
    from riotact.scenarios.faults import InvalidDocument
else:  # loaded on first use, since importing any module of the package runs this one

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'riotact' has no attribute {name!r}")
        return getattr(import_module("riotact.functions"), name)

    def __dir__() -> list[str]:
        return __all__
