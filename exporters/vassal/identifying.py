"""Telling which scenario a file from VASSAL was made from."""

from riotact.engine.model.game import Scenario
from riotact.exporters.vassal.joining import plain, shown
from riotact.exporters.vassal.stamps import map_digest
from riotact.exporters.vassal.table import Tabletop
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.faults import invalid, quoted
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable, resolve_scenario


def stamped_scenario(table: Tabletop, catalogue: Catalogue) -> Document:
    source = Document(table.stamp.scenario)
    if table.stamp.scenario and catalogue.find("scenario", table.stamp.scenario):
        scenario = playable(resolve_scenario(source, catalogue))
        if map_digest(scenario) == table.stamp.map:
            return source
    raise invalid(
        "unknown_scenario",
        f"This was saved on the map {quoted(shown(table.board))}, whose scenario is not in "
        "the library. Say which scenario it is, with --scenario or ?scenario=.",
    )


def check_board(table: Tabletop, scenario: Scenario) -> None:
    """A module numbers the boards of scenarios that share a name."""
    if plain(scenario.name) not in (table.board, table.board.rpartition(" (")[0]):
        names = quoted(shown(table.board)), quoted(scenario.name)
        raise invalid("wrong_scenario", "This was saved on the map {}, not on {}.".format(*names))
