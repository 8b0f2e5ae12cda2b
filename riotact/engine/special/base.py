"""How a special rule declares itself, and the helpers that such rules share."""

from collections.abc import Callable
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from riotact.engine.model.fields import ID, Field, modifier
from riotact.engine.model.game import OrderType, Position, Scenario, SpecialRule
from riotact.engine.model.markers import MarkerType
from riotact.engine.model.ruleset import Ruleset
from riotact.engine.model.units import Unit


class RuleType:
    """Declares a special rule. The options, traits, markers, schemas and their help follow from it.

    `make` gives its hooks, and is `SpecialRule` itself if it has none.
    `name` is that of its option, if it is `optional`, and of its section in a ruleset, which holds
    its `values` (a list of them, if `stages` gives the most). Give each value a default, since
    released rulesets lack the section. `schema` names the section's schema, if not after `name`.
    `unit_fields` and `side_fields` are what it keeps in a position: see `Extensible`."""

    def __init__(
        self,
        name: str,
        make: Callable[[Scenario], SpecialRule],
        meaning: str = "",
        optional: bool = False,
        trait: str = "",
        marker: MarkerType | None = None,
        orders: list[OrderType] | None = None,
        values: dict[str, Field] | None = None,
        schema: str = "",
        stages: int = 0,
        unit_fields: dict[str, Field] | None = None,
        side_fields: dict[str, Field] | None = None,
        needed: Callable[[Scenario], bool] | None = None,
    ) -> None:
        self.name = name
        self.make = make
        self.meaning = meaning
        self.optional = optional
        self.trait = trait
        self.marker = marker
        self.orders = orders or []
        self.values = values or {}
        self.schema = schema
        self.stages = stages
        self.unit_fields = unit_fields or {}
        self.side_fields = side_fields or {}
        self.needed = needed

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


def has_friend_by(position: Position, unit: Unit, friends: vec[i64]) -> bool:
    """Whether another of its side's units, among those, is in view in or next to its square."""
    for index in friends:
        friend = position.units[index]
        if friend.side != unit.side or friend is unit or not friend.is_in_view():
            continue
        if position.board.distance(friend.at, unit.at) <= 1:
            return True
    return False


def with_trait(scenario: Scenario, trait: str) -> vec[i64]:
    """The indexes of the scenario's units that have it."""
    return vec[i64]([each.index for each in scenario.counters if trait in each.type.traits])
