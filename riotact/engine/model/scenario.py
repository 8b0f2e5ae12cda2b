"""A scenario: everything about a game that is fixed before it starts."""

from mypy_extensions import i64

from riotact.engine.budget import spend
from riotact.engine.model.board import Board, filled
from riotact.engine.model.mobility import Exit, Ways
from riotact.engine.model.roster import Counter, Day, Side, Zone
from riotact.engine.model.ruleset import Ruleset
from riotact.engine.orders.catalogue import CORE_ORDERS
from riotact.engine.plain import Json
from riotact.engine.rules.objectives import objectives_of
from riotact.engine.special.catalogue import rules_in_play
from riotact.engine.special.hidden_setup import HIDDEN_SETUP
from riotact.engine.special.hooks import Hooks


class Scenario:
    """Built from a resolved scenario: a validated document with its ruleset inline, its map as
    rows, and every unit listed with an id and a square. Any number of games may share one."""

    def __init__(self, document: Json) -> None:
        self.document = document
        self.name: str = document["name"]
        self.briefing: str = document.get("briefing", "")
        self.options: list[str] = document.get("options", [])
        self.may_hide_units: bool = HIDDEN_SETUP in self.options  # whether any is, is a secret
        self.ruleset = Ruleset(document["ruleset"])
        self.victory: Json = {**document["ruleset"]["victory"], **document.get("victory", {})}

        board = Board(document["map"]["rows"], self.ruleset.terrain)
        self.board = board
        self.opened = board.area(document["map"].get("open", []))
        self.exits = [Exit(each, board.area(each["squares"])) for each in document.get("exits", [])]
        self.zones: dict[str, Zone] = {}
        self.zones_at = filled(board.size, 0)  # the bits of the zones that hold each square
        for zone_id, ranges in document.get("zones", {}).items():
            zone = Zone(len(self.zones), zone_id, board.area(ranges))
            self.zones[zone_id] = zone
            for square in zone.squares:
                self.zones_at[square] |= zone.bit

        self.ways = Ways(board, self.ruleset, self.opened, self.exits)
        self.sides = [
            Side(index, entry, board, self.victory) for index, entry in enumerate(document["sides"])
        ]
        self.days: list[Day] = []
        self.day_of_turn: list[Day] = []  # from turn 1
        for entry in document.get("days", [document]):
            day = Day(len(self.days), len(self.day_of_turn) + 1, entry, self.sides, board)
            self.days.append(day)
            self.day_of_turn += [day] * entry["turns"]
        self.turns: i64 = len(self.day_of_turn)
        self.counters: list[Counter] = []
        for side in self.sides:
            self._muster(side, document["sides"][side.index]["force"]["units"])
        self.side_named = {side.id: side for side in self.sides}
        self.counter_named = {counter.id: counter for counter in self.counters}

        self.objectives = objectives_of(self)
        self.escalation_cost: i64 = self.victory["escalation"]
        special = rules_in_play(self)
        self.hooks = Hooks(special)
        order_types = CORE_ORDERS + [kind for rule in special for kind in rule.orders()]
        self.order_types = {kind.name: kind for kind in order_types}

    def _muster(self, side: Side, units: list[Json]) -> None:
        for unit in units:
            unit_type = self.ruleset.unit_types[unit["type"]]
            equipment = [self.ruleset.equipment[item] for item in unit.get("equipment", [])]
            mobility = self.ways.of(side.id, unit_type)
            spend(5)
            counter = Counter(
                len(self.counters), side.index, unit, unit_type, equipment, mobility, self.days
            )
            self.counters.append(counter)
            side.counters.append(counter)
