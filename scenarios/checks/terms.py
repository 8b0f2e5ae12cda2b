"""A side's terms (rule 2.10): that those declared make sense, and that a force keeps to them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from riotact.data.rulesets import RulesetData
from riotact.data.scenarios import SideData, WaveData
from riotact.data.terms import Terms
from riotact.data.units import ArrivalData, UnitEntry
from riotact.engine.budget import spend
from riotact.engine.model.board import Board, Square
from riotact.engine.model.roster import entrance
from riotact.engine.plain import Json, counted, listed
from riotact.scenarios.checks.force import Muster, Recruit, check_cap_list, check_caps
from riotact.scenarios.checks.maps import check_area
from riotact.scenarios.checks.parts import all_known, entries, members
from riotact.scenarios.faults import pointer
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.forces import cost, goods_of, tally
from riotact.scenarios.reader import Document
from riotact.scenarios.terms import arrival_of, arrivals, fights, has_terms, timing


def check_declared(entry: Json, context: ValidationContext, ruleset: RulesetData) -> SideData:
    """The side, without those of its terms that are malformed."""
    goods = goods_of(ruleset)
    all_known(entry, "allowed", context, "unit type", goods)
    all_known(entry.get("hiding", {}), "units", context / "hiding", "unit type", ruleset["units"])
    for name, _, at in entries(entry, "prices", context):
        at.known("unit type", name, goods)
    check_cap_list(entry, context, goods)
    if "points" in entry:
        limit = entry["points"]
        if entry.get("least_points", 0) > limit:
            message = f"The least that a force may cost is more than its limit of {limit}."
            (context / "least_points").error("out_of_range", message)
        waves = sum(wave.get("points", 0) for wave, _ in members(entry, "waves", context))
        if waves > limit:
            message = f"The waves have {waves} points in all, and the side's limit is {limit}."
            (context / "waves").error("over_points", message)
    faulty = [f"{path}/" for path in context.findings.malformed]
    spend(len(faulty))
    inside = {
        key: f"{pointer((context / key).document.path)}/" for key in ("prices", "composition")
    }
    unsound = [key for key in inside if any(path.startswith(inside[key]) for path in faulty)]
    return cast(SideData, {key: value for key, value in entry.items() if key not in unsound})


@dataclass
class TermsCheck:
    """Holds one force to its side's terms. `rules` have the side's own prices and caps."""

    terms: Terms
    own: list[UnitEntry]
    scenario: Mapping[str, Any]
    rules: RulesetData
    board: Board

    def check(self, muster: Muster, context: ValidationContext) -> None:
        """It completes each `arrives` that leaves the place to its wave."""
        units = [recruit.unit for recruit in muster.recruits]
        total, least = muster.points["total"], self.terms["least_points"]
        if total < least:
            message = f"The force costs {total} points, and must cost at least {least}."
            context.error("under_points", message)
        derived = self.terms["composition"][len(self.rules.get("composition", [])) :]
        check_caps(derived, units, muster.points, context)
        self._check_needs(units, context)
        self._check_hiding(muster.recruits, context)
        self._check_waves(muster, context)
        if has_terms(self.rules):
            self._check_fighters(units, context)
            self._check_passengers(muster.recruits)

    def _check_needs(self, units: list[UnitEntry], context: ValidationContext) -> None:
        counts = tally(units)
        for need in self.terms["needs"]:
            count, names = sum(counts[name] for name in need["of"]), listed(need["of"], "or")
            if count < need["count"]:
                message = (
                    f"An objective, its own or a rival's, scores for {names}. So the force must "
                    f"bring {need['count']}, and this has {count or 'none'}."
                )
                context.error("missing_unit", message)

    def _check_fighters(self, units: list[UnitEntry], context: ValidationContext) -> None:
        """It must be able to fight from the start, or at all, if the side's own force can."""
        own, brought = self._fighters(self.own), self._fighters(units)
        if not all(unit.get("type") in self.rules["units"] for unit in units):
            return  # that fault would explain this one
        if own and not brought:
            message = "The force has no unit with Fire or Shock, so it would be out at once (10.6)."
            context.error("cannot_fight", message)
        elif None in own and None not in brought:
            message = "The force needs a unit with Fire or Shock on the map at the start."
            context.error("cannot_fight", message)

    def _fighters(self, units: list[UnitEntry]) -> list[ArrivalData | None]:
        """How each of them arrives."""
        types = self.rules["units"]
        return [
            arrival
            for unit, arrival in zip(units, arrivals(units), strict=True)
            if unit.get("type") in types and fights(types[unit["type"]])
        ]

    def _check_hiding(self, recruits: list[Recruit], context: ValidationContext) -> None:
        hiding = self.terms["hiding"]
        hidden = [recruit.unit for recruit in recruits if recruit.unit.get("hidden")]
        chosen = [each for each in recruits if each.unit.get("hidden") and "keep" not in each.unit]
        if not chosen:
            return
        at, spent = chosen[-1].context / "hidden", cost(hidden, self.rules)
        if hiding.get("count") == 0:
            at.error("cannot_hide", f"In this scenario {self.terms['side']} hides nothing.")
        elif len(hidden) > hiding.get("count", len(hidden)):
            most = counted(hiding["count"], "unit")
            at.error("cannot_hide", f"The force may hide {most}, and this hides {len(hidden)}.")
        elif spent > hiding.get("points", spent):
            message = f"The force may hide units worth {hiding['points']} points"
            at.error("cannot_hide", f"{message}, and this hides {spent}.")
        for recruit in chosen:
            if "units" in hiding and recruit.unit.get("type") not in hiding["units"]:
                message = f"This side may hide only {listed(hiding['units'], 'or') or 'nothing'}."
                (recruit.context / "hidden").error("cannot_hide", message)

    def _check_passengers(self, recruits: list[Recruit]) -> None:
        """A vehicle outside the set-up area takes no more out there than the side's own does."""
        area = {self.board.name(each) for each in self._area(self.terms["setup"])}
        begun = filter(None, self.scenario.get("start", {}).get("units", []))
        moved = {unit.get("id"): unit["at"] for unit in begun if "at" in unit}
        starts = {unit["id"]: unit.get("at") for unit in self.own} | moved
        room = Counter(starts.get(unit.get("aboard", "")) for unit in self.terms["stock"]["units"])
        starts = {each.unit["id"]: each.unit.get("at") for each in recruits} | moved
        for recruit in recruits:
            square = starts.get(recruit.unit.get("aboard", ""))
            if square and square not in area and not recruit.unit.get("keep"):
                room[square] -= 1
                if room[square] < 0:
                    message = f"{recruit.unit['aboard']} starts outside the set-up area"
                    (recruit.context / "aboard").error(
                        "outside_setup", f"{message}, so this unit cannot start in it."
                    )

    def _check_waves(self, muster: Muster, context: ValidationContext) -> None:
        waves = self.terms["waves"]
        if waves is None:
            return
        spent: Counter[int | None] = Counter()  # by wave, and None for the start
        lost = False
        found: dict[int, int | None] = {}  # the units of one entry share their arrival
        units = [recruit.unit for recruit in muster.recruits]
        for recruit, arrival in zip(muster.recruits, arrivals(units), strict=True):
            unit, wave = recruit.unit, None
            if arrival:
                if (key := id(arrival)) not in found:
                    found[key] = self.wave_for(arrival, waves)
                wave = found[key]
            if arrival and not unit.get("keep"):
                if wave is None:
                    lost = True
                    at = recruit.context / ("arrives" if "arrives" in unit else "aboard")
                    at.error("no_wave", _no_wave(self.terms["side"], waves))
                elif "arrives" in unit and not arrival.keys() & {"edge", "squares"}:
                    unit["arrives"] = arrival_of(waves[wave])
            spent[wave] += cost([unit], self.rules)
        for index, each in enumerate(waves):
            if spent[index] > each["points"]:
                message = f"The wave of {_described(each)} may cost {each['points']} points"
                context.error("over_wave", f"{message}, and this one costs {spent[index]}.")
        limit, opening = self.terms["limit"], self.terms["opening"]
        if (
            limit is not None
            and opening is not None
            and not lost
            and opening < min(limit, spent[None])
        ):
            context.error(
                "over_wave",
                f"The units that start the game may cost {opening} points, and these cost "
                f"{spent[None]}. The other {limit - opening} are for those that arrive on "
                f"{listed(list(dict.fromkeys(map(timing, waves))))}.",
            )

    def wave_for(self, arrival: ArrivalData, waves: list[WaveData]) -> int | None:
        """The wave that it repeats; else the only one at its time, or the first that has all of
        its squares."""
        spend(2 * len(waves))
        timely = [index for index, wave in enumerate(waves) if timing(wave) == timing(arrival)]
        same = [index for index in timely if _place(waves[index]) == _place(arrival)]
        if same or not _place(arrival):
            return same[0] if same else timely[0] if len(timely) == 1 else None
        wanted = set(self._entrance(arrival))
        return next((n for n in timely if wanted.issubset(self._entrance(waves[n]))), None)

    def _entrance(self, arrival: ArrivalData) -> list[Square]:
        if "edge" in arrival:
            return entrance(arrival, self.board)
        return self._area(arrival.get("squares") or self._setup_on(arrival))

    def _setup_on(self, arrival: ArrivalData) -> list[str]:
        """The side's set-up area on the day of an arrival."""
        turns = 0
        for number, day in enumerate(self.scenario.get("days", []), 1):
            turns += day["turns"]
            if arrival.get("day") == number or arrival.get("turn", turns + 1) <= turns:
                return list(day.get("setup", {}).get(self.terms["side"], self.terms["setup"]))
        return self.terms["setup"]

    def _area(self, ranges: list[str]) -> list[Square]:
        aside = Findings().at(Document(None))  # what is off the map has its own fault
        return check_area({"squares": ranges}, "squares", aside, self.board)


def _place(arrival: ArrivalData) -> str:
    spend(len(arrival.get("squares", [])) // 20)
    return (
        f"the {arrival['edge']} edge"
        if "edge" in arrival
        else ", ".join(arrival.get("squares", []))
    )


def _described(wave: WaveData) -> str:
    return f"{timing(wave)} ({_place(wave) or 'the set-up area'})"


def _no_wave(side_id: str, waves: list[WaveData]) -> str:
    if not waves:
        return f"In this scenario {side_id} has no reinforcements: all its units start the game."
    some = [_described(wave) for wave in waves[:8]]
    return f"Reinforcements of {side_id} arrive only on {listed(some, 'or')}."
