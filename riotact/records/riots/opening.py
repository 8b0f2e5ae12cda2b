"""A riot opens a street scenario (rule 25.1)."""

from collections import Counter
from copy import deepcopy
from typing import Annotated, TypedDict

from riotact.data.annotations import Described
from riotact.data.riots import RiotOrder, RiotRecord, RiotRuling
from riotact.data.scenarios import ResolvedScenario, SideData
from riotact.engine.budget import spend
from riotact.engine.model.board import Square
from riotact.engine.model.game import Scenario
from riotact.engine.model.mobility import FAR
from riotact.engine.model.roster import Counter as UnitCounter
from riotact.engine.model.ruleset import MOB, POLICE
from riotact.engine.plain import counted
from riotact.engine.riot.account import clock
from riotact.engine.riot.sequence import step
from riotact.engine.riot.stages import hexes
from riotact.engine.riot.state import Riot
from riotact.engine.riot.tables import SKIRMISH_LINE
from riotact.engine.snapshot import starting_position
from riotact.engine.special.snipers import SNIPER
from riotact.records.riots.adjudication import RiotAdjudicator, with_dice
from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable, resolve_scenario

# A unit walks up to this many movement points further, to stand a square nearer to the line.
_KEENNESS = 4


class Opening(TypedDict):
    riot: Annotated[RiotRuling, Described("RiotRulingSchema"), "Played until its line forms."]
    squares: Annotated[int | None, "From the Mob to the Police."]
    scenario: Annotated[ResolvedScenario | None, "Null if no line formed."]


def open_scenario(
    riot: RiotRecord, riot_source: Document, scenario: ResolvedScenario, source: Document
) -> Opening:
    """Play a resolved riot until its line forms, and set the Mob of a resolved scenario up there.
    The answer's `scenario` is None if no line forms. Raises InvalidDocument."""
    check_fit(scenario, source)
    adjudicator = RiotAdjudicator(with_dice({**riot, "finish": "play"}), riot_source, SKIRMISH_LINE)
    ruling = adjudicator.ruling()
    if ruling["status"] != "in_progress" or adjudicator.riot.stage != SKIRMISH_LINE:
        return {"riot": ruling, "squares": None, "scenario": None}
    ruling["record"] = _stopping_at_the_line(ruling["record"], riot_source)

    per_square = riot["tables"]["street"]["hexes_per_square"]
    wanted = max(1, (2 * adjudicator.riot.distance + per_square) // (2 * per_square))
    line = _Line(playable(scenario), wanted)
    opened = line.drawn_up(adjudicator.riot.threat)
    summary = _summary(adjudicator.riot, line.nearest)
    opened["briefing"] = f"{scenario.get('briefing', '')[:19_000]}\n\n{summary}".strip()
    resolved = resolve_scenario(source.referring_to(opened))
    return {"riot": ruling, "squares": line.nearest, "scenario": resolved}


def check_fit(scenario: ResolvedScenario, source: Document) -> None:
    """That a riot can open a resolved scenario. Raises InvalidDocument."""
    if "start" in scenario:
        message = "It starts from a position, so a riot cannot settle where its Mob starts."
        raise InvalidDocument([source.child("start").fault("cannot_open", message)])
    for role in (MOB, POLICE):
        if not _on_the_map(playable(scenario), role):
            message = f"A riot opens a scenario of Mob against Police. This one has no {role} unit"
            fault = source.child("sides").fault("cannot_open", f"{message} in sight at its start.")
            raise InvalidDocument([fault])


def _on_the_map(street: Scenario, role: str) -> list[UnitCounter]:
    """Hidden units are left out: a line drawn by them would give them away."""
    return [
        street.counter_named[unit["id"]]
        for side in street.document["sides"]
        for unit in side["force"]["units"]
        if side["role"] == role and unit.get("at") and not unit.get("hidden")
    ]


def _stopping_at_the_line(record: RiotRecord, source: Document) -> RiotRecord:
    """The street game takes the place of the skirmish, so a replay must stop short of it too."""
    stopped: RiotRecord = {**record, "finish": "stop"}
    riot, steps = RiotAdjudicator(stopped, source).riot, 0
    while riot.stage < SKIRMISH_LINE:
        step(riot)
        steps += 1
    rolls: list[RiotOrder] = [{"type": "roll", "steps": steps}] if steps else []
    return {**stopped, "orders": record.get("orders", []) + rolls}


def _summary(riot: Riot, squares: int) -> str:
    return (
        f"The riot began at {clock(riot.riot_at)}. Its line formed at {clock(riot.line_at)}, "
        f"{hexes(riot.distance)} from the Police, and the Mob starts "
        f"{counted(squares, 'square')} from them."
    )


class _Line:
    """Walks each Mob unit from its place in the scenario to as near the line as there is room."""

    def __init__(self, street: Scenario, wanted: int) -> None:
        self.street, self.wanted = street, wanted
        board = street.board
        police = {counter.start for counter in _on_the_map(street, POLICE)}
        self.movers = [each for each in _on_the_map(street, MOB) if SNIPER not in each.type.traits]
        self.markers = starting_position(street).markers
        spend(len(self.movers) * (3 * board.size + len(self.markers) // 5))
        spend(board.size * len(police) // 4)
        self.gap = [min(board.distance(at, each) for each in police) for at in range(board.size)]
        self.holder = {each.start: each.side for each in street.counters}
        self.load: Counter[Square] = Counter()
        for counter in street.counters:
            self.load[counter.start] += counter.type.stacking
        self.places: dict[str, Square] = {}
        for counter in sorted(self.movers, key=lambda each: -each.type.stacking):
            self._place(counter)
        self.nearest = min((self.gap[at] for at in self.places.values()), default=wanted)

    def _place(self, counter: UnitCounter) -> None:
        """Its own square is always open to it, so a map too small for the line is no fault."""
        self.load[counter.start] -= counter.type.stacking
        room = self.street.ruleset.stacking_limit - counter.type.stacking
        walk = counter.mobility.distances_to(counter.start).points
        barred = {each.at for each in self.markers if each.type.keeps_out(counter.type)}
        free = [
            at
            for at in range(self.street.board.size)
            if walk[at] < FAR
            and at not in barred
            and not counter.mobility.exit_costs[at]
            and (not self.load[at] or (self.holder[at] == counter.side and self.load[at] <= room))
        ]
        keenness = _KEENNESS if self.places else FAR  # the first stands on the line if it can

        def effort(at: Square) -> tuple[int, int, int]:
            beyond = self.gap[at] - self.wanted
            return max(0, -beyond), keenness * max(0, beyond) + walk[at], self.load[at]

        square = min(free, key=effort, default=counter.start)
        self.places[counter.id], self.holder[square] = square, counter.side
        self.load[square] += counter.type.stacking

    def drawn_up(self, threat: int) -> ResolvedScenario:
        """The scenario with its Mobs on the line. The line is their set-up area for the first day,
        so that no `place` order undoes the riot's work."""
        scenario = deepcopy(self.street.document)
        scenario.pop("id", None)  # it is no longer the one of that name
        level = min(threat - 1, self.street.ruleset.top_level)
        for side in scenario["sides"]:
            if side["role"] != MOB:
                continue
            side["engagement_level"] = max(level, side.get("engagement_level", 0))
            moved = [unit for unit in side["force"]["units"] if unit["id"] in self.places]
            for unit in moved:
                unit["at"] = self.street.board.name(self.places[unit["id"]])
            if moved:
                self._keep_setup_for_later(scenario, side)
                side["setup"] = list(dict.fromkeys(unit["at"] for unit in moved))
        return scenario

    def _keep_setup_for_later(self, scenario: ResolvedScenario, side: SideData) -> None:
        """Later days, and the first day's reinforcements, still use the scenario's own area."""
        if not side.get("setup"):
            return
        for day in scenario.get("days", [])[1:]:
            day.setdefault("setup", {}).setdefault(side["id"], side["setup"])
        for unit in side["force"]["units"]:
            counter = self.street.counter_named[unit["id"]]
            if 0 < counter.arrives <= self.street.days[0].last_turn and not counter.entrance:
                unit["arrives"]["squares"] = side["setup"]
