"""Scenarios: every check in turn, and the resolved scenario that comes of passing them."""

from dataclasses import dataclass
from typing import cast

from riotact.data import limits
from riotact.data.rulesets import RulesetData
from riotact.data.scenarios import ResolvedScenario
from riotact.data.validations import Points
from riotact.engine.assembly import build_scenario
from riotact.engine.budget import spend
from riotact.engine.model.board import NOWHERE, Board, Square
from riotact.engine.model.mobility import Exit, Ways
from riotact.engine.model.ruleset import MOB, POLICE, Ruleset
from riotact.engine.plain import Json
from riotact.engine.snapshot import is_off_map
from riotact.scenarios.checks.brought_forces import check_brought
from riotact.scenarios.checks.calendar import check_arrival, check_days, check_length
from riotact.scenarios.checks.fielding import check_fielding
from riotact.scenarios.checks.force import Muster, check_force, check_unique_ids
from riotact.scenarios.checks.maps import check_area, check_map
from riotact.scenarios.checks.objectives import Stage, Starter, check_objectives
from riotact.scenarios.checks.parts import all_known, entries, members
from riotact.scenarios.checks.position import (
    check_level,
    check_markers,
    check_names,
    check_standing,
)
from riotact.scenarios.checks.ruleset import check_margins
from riotact.scenarios.checks.setup import SetUp
from riotact.scenarios.findings import ValidationContext
from riotact.scenarios.forces import give_ids

Brought = dict[str, tuple[Json, ValidationContext]]  # the forces that players bring, by side


@dataclass
class _Side:
    id: str
    entry: Json
    context: ValidationContext
    muster: Muster
    brought: bool


class ScenarioCheck:
    """Goes as far as each fault lets it: without a ruleset there are no points, and without a
    map no set-up. `resolved` stays None unless all is well."""

    def __init__(
        self,
        scenario: Json,
        context: ValidationContext,
        ruleset: RulesetData | None,
        brought: Brought,
    ) -> None:
        self.scenario = scenario
        self.context = context
        self.ruleset = Ruleset(ruleset) if ruleset else None
        self.board: Board | None = None
        self.sides: list[_Side] = []
        self.side_ids = self._check_side_ids()
        self.turns = check_length(scenario, context)
        self.start: Json = scenario.get("start", {})
        self.resolved: ResolvedScenario | None = None

        for side_id, (_, at) in brought.items():
            at.known("side", side_id, self.side_ids)
        starters: list[Starter] = []
        if self.ruleset:
            check_margins(
                {**self.ruleset.document["victory"], **scenario.get("victory", {})},
                context / "victory",
            )
            self._muster(self.ruleset, brought)
            self.board = check_map(scenario.get("map", {}), context / "map", self.ruleset)
        if self.ruleset and self.board:
            starters = self._set_up(self.ruleset, self.board)
        self._check_references(starters)
        if not context.findings.errors:
            self._resolve()

    def points(self) -> dict[str, Points]:
        return {side.id: side.muster.points for side in self.sides}

    def _check_side_ids(self) -> list[str]:
        listing = list(members(self.scenario, "sides", self.context))
        if len(self.scenario.get("sides", [])) < 2:
            (self.context / "sides").error("too_few", "A scenario needs at least two sides.")
        roles = [side.get("role") for side, _ in listing]
        if POLICE in roles and MOB in roles[roles.index(POLICE) :]:
            message = "Sides play in the order listed, and by rule 3.1 the Police come last."
            (self.context / "sides").warn("order_of_play", message)
        side_ids: list[str] = []
        for side, at in listing:
            if side.get("id") in side_ids:
                (at / "id").error("duplicate_id", f"Another side has the id '{side['id']}'.")
            elif "id" in side:
                side_ids.append(side["id"])
        return side_ids

    def _muster(self, ruleset: Ruleset, brought: Brought) -> None:
        for index, (entry, at) in enumerate(members(self.scenario, "sides", self.context)):
            side_id = entry.get("id", f"side{index + 1}")
            check_level(entry, at, ruleset.top_level)
            own = self._own_force(side_id, entry, at)
            force, force_at = brought.get(side_id, own)
            if side_id in brought:
                seat = {**entry, "id": side_id}
                muster = check_brought(force, force_at, own, seat, self.scenario, ruleset.document)
            else:
                role, limit = entry.get("role"), entry.get("points")
                muster = check_force(force, force_at, role, limit, ruleset.document)
            self.sides.append(_Side(side_id, entry, at, muster, side_id in brought))
            types = [ruleset.unit_types.get(each.unit.get("type", "")) for each in muster.recruits]
            if types and all(kind and not kind.fights for kind in types):
                message = f"{side_id} has no unit with Fire or Shock, so it is out at once (10.6)."
                force_at.warn("side_out", message)

        everyone = [recruit for side in self.sides for recruit in side.muster.recruits]
        if len(everyone) > limits.UNITS:
            message = f"There are {len(everyone):,} units; the limit is {limits.UNITS:,}."
            (self.context / "sides").error("too_many", message)
        taken = check_unique_ids(everyone)
        for side in self.sides:
            give_ids(side.id, [recruit.unit for recruit in side.muster.recruits], taken)
            goods = [*ruleset.unit_types, *ruleset.equipment]
            all_known(side.entry, "allowed", side.context, "unit type", goods)
            check_fielding(side.muster.recruits, ruleset, self.scenario, side.entry)

    def _own_force(
        self, side_id: str, entry: Json, context: ValidationContext
    ) -> tuple[Json, ValidationContext]:
        """A side that lists none has the units that the starting position gives it."""
        units = [
            {key: unit[key] for key in ("id", "type", "equipment") if key in unit}
            for unit in self.start.get("units", [])
            if unit and unit.get("side") == side_id and "type" in unit
        ]
        if "force" in entry or not units:
            return entry.get("force", {}), context / "force"
        at = (self.context / "start" / "units").document
        return {"units": units}, context.findings.at(at.referring_to(None))

    def _set_up(self, ruleset: Ruleset, board: Board) -> list[Starter]:
        """Gives a square to each unit that needs one, and says where all start."""
        opened = check_area(self.scenario.get("map", {}), "open", self.context / "map", board)
        ways = Ways(board, ruleset, opened, self._check_exits(ruleset, board))
        positioned = {
            unit.get("id"): unit.get("at")
            for unit in self.start.get("units", [])
            if unit and ("at" in unit or is_off_map(unit))
        }
        markers = [marker for marker, _ in members(self.scenario, "markers", self.context)]
        setup = SetUp(board, ruleset, ways, markers)
        areas = [check_area(side.entry, "setup", side.context, board) for side in self.sides]
        for side, area in zip(self.sides, areas, strict=True):
            squares = set(area)
            for recruit in side.muster.recruits:
                if "at" in recruit.unit:
                    confined = side.brought and not recruit.unit.get("keep")
                    setup.fix(side.id, recruit, squares if confined else None)
        for side, area in zip(self.sides, areas, strict=True):
            waiting = [
                recruit
                for recruit in side.muster.recruits
                if not recruit.unit.keys() & {"at", "aboard", "arrives"}
                and recruit.unit["id"] not in positioned
            ]
            setup.place(side.id, waiting, area, side.context / "setup")

        return [
            starter
            for side, area in zip(self.sides, areas, strict=True)
            for starter in self._starters(side, area, positioned, board, ways)
        ]

    def _starters(
        self,
        side: _Side,
        area: list[Square],
        positioned: dict[str, str | None],
        board: Board,
        ways: Ways,
    ) -> list[Starter]:
        """Passengers are reckoned to start from any of their side's vehicles."""
        assert self.ruleset
        starters, riding = [], set()
        for recruit in side.muster.recruits:
            unit = recruit.unit
            kind = self.ruleset.unit_types.get(unit.get("type", ""))
            if kind is None:
                continue
            if "aboard" in unit:
                riding.add(kind)
            spend(15)
            mobility = ways.of(side.id, kind)
            squares = [board.square(unit.get("at") or positioned.get(unit["id"]) or "")]
            if "arrives" in unit:
                squares = check_arrival(recruit, self.scenario, self.turns, board, area)
            first = next((at for at in squares if at != NOWHERE and mobility.costs[at]), NOWHERE)
            if first != NOWHERE:
                starters.append(Starter(side.id, kind, mobility, first))
            elif "arrives" in unit:
                message = f"{unit['id']} has no square on which it could come on."
                (recruit.context / "arrives").error("illegal_square", message)
        vehicles = {starter.at for starter in starters if starter.type.carries}
        spend(len(riding) * len(vehicles))
        return starters + [
            Starter(side.id, kind, ways.of(side.id, kind), at) for kind in riding for at in vehicles
        ]

    def _check_exits(self, ruleset: Ruleset, board: Board) -> list[Exit]:
        exits = []
        for entry, at in members(self.scenario, "exits", self.context):
            all_known(entry, "units", at, "unit type", ruleset.unit_types)
            (at / "side").known("side", entry.get("side"), self.side_ids)
            squares = check_area(entry, "squares", at, board)
            types = [name for name, _ in members(entry, "units", at)]
            exits.append(Exit(entry | {"units": types}, squares))
        return exits

    def _check_references(self, starters: list[Starter]) -> None:
        scenario, context, board = self.scenario, self.context, self.board
        zones: dict[str, list[Square]] = {name: [] for name in scenario.get("zones", {})}
        for name, _, _ in entries(scenario, "zones", context):
            zones[name] = (
                check_area(scenario["zones"], name, context / "zones", board) if board else []
            )
        units = {
            recruit.unit["id"]: {**recruit.unit, "side": side.id}
            for side in self.sides
            for recruit in side.muster.recruits
        }
        stage = Stage(
            self.side_ids,
            zones,
            list(self.ruleset.unit_types) if self.ruleset else None,
            units if self.ruleset else None,
            starters,
            self.turns,
        )
        check_objectives(scenario, context, stage)
        check_days(scenario, context, board, self.side_ids)
        for day, at in members(scenario, "days", context):
            check_objectives(day, at, stage)
        if self.turns is not None and self.start.get("turn", 1) > self.turns:
            message = f"The scenario has only {self.turns} turns."
            (context / "start" / "turn").error("out_of_range", message)
        check_markers(scenario, context, board, self.side_ids)
        check_names(self.start, context / "start", scenario, board, units if self.ruleset else None)

    def _resolve(self) -> None:
        assert self.ruleset and self.board
        opened = {key: self.scenario["map"][key] for key in ["open"] if key in self.scenario["map"]}
        whole = {
            **self.scenario,
            "ruleset": self.ruleset.document,
            "map": {"rows": self.board.rows, **opened},
            "sides": [
                {**side.entry, "force": {"units": [each.unit for each in side.muster.recruits]}}
                for side in self.sides
            ],
        }
        resolved = cast(ResolvedScenario, whole)
        if "start" in resolved:
            check_standing(build_scenario(resolved), self.context / "start")
        if not self.context.findings.errors:
            self.resolved = resolved
