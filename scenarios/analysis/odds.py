"""The odds of some orders, from a side's view. It holds no rules: the engine rules on each roll."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from engine.board import NOWHERE
from engine.dice import OutOfDice, SeededDice, TableDice
from engine.game import Game
from engine.plain import Json
from engine.position import Position, Unit
from engine.referee import carry_out, read_order, side_of
from engine.refusals import Refused
from engine.shock import fight
from engine.victory import Score
from scenarios.analysis.branching import Branch, Explorer, Step, TooManyBranches, gather
from scenarios.trial import try_out

# Exact odds may take this many runs of the engine, and an estimate this many trials. Each run
# copies the position, so both shrink in proportion beyond `_USUAL_UNITS`.
RUNS = {"usual": 8_000, "thorough": 60_000, "estimate": 0}
TRIALS = 4_000
_USUAL_UNITS = 50
OUTCOMES = 50  # that are listed one by one


class Fate(NamedTuple):
    """How a unit stands, in the things that an attack can change."""

    id: str
    at: str | None
    suppressed: bool
    eliminated: bool
    wia: int
    kia: int


def odds_of(seen: Position, orders: list[Json], effort: str = "usual") -> Json:
    """Of one side's orders, and of the Shock Combat in the squares that they enter.

    Raises OrdersRefused. Where the dice can fall too many ways, the answer is an estimate.
    """
    try_out(seen, orders)
    steps: list[Step] = [partial(_give, order) for order in orders]
    steps.append(partial(_fight_it_out, [order["unit"] for order in orders if "unit" in order]))
    crowding = max(1, sum(not unit.unknown for unit in seen.units) / _USUAL_UNITS)
    try:
        return _report(seen, Explorer(int(RUNS[effort] / crowding)).follow(seen, steps), None)
    except TooManyBranches:
        trials = int(TRIALS / crowding)
        return _report(seen, _sample(seen, steps, trials), trials)


def _give(document: Json, game: Game) -> None:
    try:
        order = read_order(game.position, side_of(game.scenario, document), document)
    except Refused:  # an earlier roll has voided it
        return
    carry_out(game, order)


def _fight_it_out(unit_ids: list[str], game: Game) -> None:
    position = game.position
    ordered = [unit for unit in position.players[position.active].units if unit.id in unit_ids]
    for square in sorted({unit.at for unit in ordered} - {NOWHERE}):
        if position.party(square, True) and position.party(square, False):
            fight(game, square)


def _sample(seen: Position, steps: list[Step], trials: int) -> list[Branch]:
    while steps and (sure := _without_dice(seen, steps[0])):  # these need running only once
        seen, steps = sure, steps[1:]
    dice = SeededDice("odds")
    ends: dict[object, Branch] = {}
    for _ in range(trials):
        game = Game(seen.clone(), dice, narrating=False)
        for step in steps:
            step(game)
        end = game.position
        units = [(u.at, u.suppressed, u.eliminated, u.wia, u.kia) for u in end.units]
        key = tuple(units), _markers(end), tuple(Score(end).totals)
        gather(ends, key, Branch(Fraction(1, trials), end))
    return list(ends.values())


def _without_dice(start: Position, step: Step) -> Position | None:
    game = Game(start.clone(), TableDice([]), narrating=False)
    try:
        step(game)
    except OutOfDice:
        return None
    return game.position


def _report(start: Position, ends: list[Branch], trials: int | None) -> Json:
    fates, markers = [_fate(start, unit) for unit in start.units], _markers(start)
    outcomes: dict[tuple[tuple[Fate, ...], frozenset[tuple[str, str]]], Fraction] = {}
    for end in ends:
        now = [_fate(end.position, unit) for unit in end.position.units]
        changed = tuple(new for old, new in zip(fates, now, strict=True) if old != new)
        outcome = changed, _markers(end.position) ^ markers
        outcomes[outcome] = outcomes.get(outcome, 0) + end.chance
    touched = {fate.id for changed, _ in outcomes for fate in changed}
    likeliest = sorted(outcomes.items(), key=lambda item: item[1], reverse=True)[:OUTCOMES]
    return {
        "exact": trials is None,
        "trials": trials,
        "units": [_unit_odds(start, unit, ends) for unit in start.units if unit.id in touched],
        "sides": _side_odds(start, ends),
        "outcomes": [
            {
                "probability": float(chance),
                "fraction": None if trials else str(chance),
                "units": [fate._asdict() for fate in changed],
                "markers_placed": _listed(toggled - markers),
                "markers_removed": _listed(toggled & markers),
            }
            for (changed, toggled), chance in likeliest
        ],
        "outcome_count": len(outcomes),
    }


def _fate(position: Position, unit: Unit) -> Fate:
    at = None if unit.at == NOWHERE else position.board.name(unit.at)
    return Fate(unit.id, at, unit.suppressed, unit.eliminated, unit.wia, unit.kia)


def _markers(position: Position) -> frozenset[tuple[str, str]]:
    return frozenset((each.type.name, position.board.name(each.at)) for each in position.markers)


def _listed(markers: frozenset[tuple[str, str]]) -> list[Json]:
    return [{"type": kind, "at": at} for kind, at in sorted(markers)]


def _unit_odds(start: Position, unit: Unit, ends: list[Branch]) -> Json:
    fates: dict[Fate, Fraction] = {}
    for end in ends:
        fate = _fate(end.position, end.position.units[unit.index])
        fates[fate] = fates.get(fate, 0) + end.chance
    squares = sorted({fate.at for fate in fates if fate.at})
    return {
        "id": unit.id,
        "side": start.scenario.sides[unit.side].id,
        "suppressed": float(sum(p for fate, p in fates.items() if fate.suppressed)),
        "eliminated": float(sum(p for fate, p in fates.items() if fate.eliminated)),
        "wia": float(sum(p * (fate.wia - unit.wia) for fate, p in fates.items())),
        "kia": float(sum(p * (fate.kia - unit.kia) for fate, p in fates.items())),
        "at": {at: float(sum(p for fate, p in fates.items() if fate.at == at)) for at in squares},
    }


def _side_odds(start: Position, ends: list[Branch]) -> list[Json]:
    before = Score(start).totals
    after = [(end.chance, Score(end.position).totals) for end in ends]
    return [
        {"id": side.id, "vp": float(sum(p * (vp[n] - before[n]) for p, vp in after))}
        for n, side in enumerate(start.scenario.sides)
    ]
