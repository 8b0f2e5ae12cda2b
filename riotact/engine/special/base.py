"""How a special rule declares itself, and the helpers that such rules share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from riotact.engine.model.board import Square
from riotact.engine.model.fields import ID, Field, modifier
from riotact.engine.model.game import OrderType, Position, Scenario, SpecialRule
from riotact.engine.model.markers import MarkerType
from riotact.engine.model.ruleset import Ruleset
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.model.units import Unit


@dataclass
class RuleType:
    """Declares a special rule. The options, traits, markers, schemas and help follow from it."""

    name: str  # of its option, if it is `optional`, and of its section in a ruleset
    make: Callable[[Scenario], SpecialRule]  # its hooks: `SpecialRule` itself if it has none
    meaning: str = ""
    optional: bool = False
    trait: str = ""
    marker: MarkerType | None = None
    orders: list[OrderType] = field(default_factory=list)
    # What its section holds. Give each a default, since released rulesets lack the section.
    values: dict[str, Field] = field(default_factory=dict)
    schema: str = ""  # the name of the section's schema, if not after `name`
    stages: int = 0  # if the section is a list of such values, the most that it may have
    # What it keeps in a position: see `Extensible`.
    unit_fields: dict[str, Field] = field(default_factory=dict)
    side_fields: dict[str, Field] = field(default_factory=dict)
    needed: Callable[[Scenario], bool] | None = None

    def is_in_play(self, scenario: Scenario) -> bool:
        """Its option, trait or marker brings it into play, and so does `needed`."""
        return (
            (self.needed is not None and self.needed(scenario))
            or self.name in scenario.options
            or (self.trait != "" and len(with_trait(scenario, self.trait)) > 0)
            or (self.marker is not None and _starts_with(scenario, self.marker))
        )

    def value(self, ruleset: Ruleset, name: str) -> i64:
        """One of its numbers: the ruleset's, or else the default."""
        section: dict[str, int] | None = ruleset.sections.get(self.name)
        number = None if section is None else section.get(name)
        if number is None:
            number = self.values[name].default
            assert number is not None, name
        return number


# The values that two rules have alike.
STEADYING: Final = {"morale": modifier("The modifier to its friends' checks.")}
ARM: Final = {
    "weapon": Field("One of the `weapons`.", ID),
    "fire": Field("Its Fire strength.", least=1),
    "range": Field("In squares.", least=1),
    "short_range": Field("Fire beyond it is at long range.", least=1, optional=True),
}
PROJECTOR: Final = {
    "level": Field("The Engagement Level that it needs."),
    "range": Field("In squares.", least=1, most=30),
    "morale": modifier("The modifier to the check."),
}


def _starts_with(scenario: Scenario, kind: MarkerType) -> bool:
    """Whether such a marker is on the map from the start."""
    document = scenario.document
    markers = document.get("markers", []) + document.get("start", {}).get("markers", [])
    return any(entry["type"] == kind.name for entry in markers)


class Steadying(SpecialRule):
    """Units with a trait, while in view, steady their side's others in and next to their square."""

    def __init__(self, scenario: Scenario, rule: RuleType, reason: str) -> None:
        self.steadiers = with_trait(scenario, rule.trait)
        self.sides: i64 = sum({1 << scenario.counters[index].side for index in self.steadiers})
        self.steadied = Modifier("4.6", reason, rule.value(scenario.ruleset, "morale"))

    def modify_morale(self, position: Position, unit: Unit, roll: Modifiers) -> None:
        if not self.sides & 1 << unit.side:
            return
        for index in self.steadiers:
            friend = position.units[index]
            if friend.side != unit.side or friend is unit or not friend.is_in_view():
                continue
            if position.board.distance(friend.at, unit.at) <= 1:
                roll.add(self.steadied)
                return


class Obstacle(SpecialRule):
    """A kind of marker that keeps some units out, and costs the rest more to enter."""

    def __init__(self, marker: MarkerType, cost: i64) -> None:
        self.marker = marker
        self.cost = cost

    def entry_cost(self, position: Position, unit: Unit, square: Square, cost: i64) -> i64:
        if not position.marks[square] & self.marker.bit:
            return cost
        return i64(0) if self.marker.keeps_out(unit.type) else cost + self.cost


def with_trait(scenario: Scenario, trait: str) -> vec[i64]:
    """The indexes of the scenario's units that have it."""
    return vec[i64]([each.index for each in scenario.counters if trait in each.type.traits])
