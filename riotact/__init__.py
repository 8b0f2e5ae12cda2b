"""A referee for a board wargame about urban disorder.

These are the only public Python names. The modules beneath them may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BotView",
    "DoctrineData",
    "EventData",
    "FaultData",
    "GameResult",
    "InvalidDocument",
    "OrderData",
    "PositionData",
    "Record",
    "RefusalData",
    "RiotOdds",
    "RiotRecord",
    "RiotRuling",
    "RiotSimulationResult",
    "Ruling",
    "SimulationResult",
    "ValidationResult",
    "adjudicate",
    "export",
    "riot_odds",
    "simulate",
    "validate",
]

if TYPE_CHECKING:
    from riotact.data.positions import PositionData
    from riotact.data.records import DoctrineData, OrderData, Record
    from riotact.data.riots import RiotRecord, RiotRuling
    from riotact.data.rulings import EventData, GameResult, RefusalData, Ruling
    from riotact.data.validations import FaultData, ValidationResult
    from riotact.functions import adjudicate, export, riot_odds, simulate, validate
    from riotact.lab.own_bots import BotView
    from riotact.lab.results import RiotOdds, RiotSimulationResult, SimulationResult
    from riotact.scenarios.faults import InvalidDocument
else:  # loaded on first use, since importing any module of the package runs this one
    _MODULES = (  # those above, from the quickest to load
        "data.positions",
        "data.records",
        "data.validations",
        "data.rulings",
        "data.riots",
        "scenarios.faults",
        "lab.results",
        "lab.own_bots",
        "functions",
    )

    def __getattr__(name: str) -> object:
        for module in _MODULES if name in __all__ else ():
            if found := getattr(import_module(f"riotact.{module}"), name, None):
                return found
        raise AttributeError(f"module 'riotact' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
