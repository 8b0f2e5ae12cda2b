"""A scenario's facts in words, the same on the map as in the briefing and the charts."""

from riotact.data.units import ArrivalData
from riotact.engine.model.game import Scenario
from riotact.engine.model.roster import Side
from riotact.engine.model.ruleset import Terrain
from riotact.engine.plain import signed
from riotact.exporters.text import caption


def side_name(side: Side) -> str:
    return caption(side.id) if side.name == side.id else side.name


def dateline(scenario: Scenario) -> str:
    """Where and when, as far as the scenario says."""
    return ", ".join(filter(None, (scenario.document.get("place"), scenario.document.get("date"))))


def terrain_effects(terrain: Terrain) -> str:
    effects = [f"{terrain.cost} MP" if terrain.cost else "No entry"]
    if terrain.cover.value:
        effects.append(f"cover {signed(terrain.cover.value)}")
    if terrain.blocks_sight:
        effects.append("blocks sight")
    return ", ".join(effects)


def when_due(arrives: ArrivalData) -> str:
    return f"Day {arrives['day']}" if "day" in arrives else f"Turn {arrives['turn']}"


def where_due(arrives: ArrivalData) -> str:
    if "edge" in arrives:
        return f"{caption(arrives['edge'])} edge"
    return ", ".join(arrives.get("squares", [])) or "Set-up area"
