"""Entrants' own forces: checked as they come in, and sealed until their round starts."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from typing import NotRequired, TypedDict, TypeVar

from riotact.engine.plain import Json
from riotact.engine.special.hidden_setup import HIDDEN_SETUP
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.forces import one_by_one, price
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve
from riotact.tournaments import limits, model
from riotact.tournaments.answers import ForceCostView
from riotact.tournaments.model import Entrant, Game, Round
from riotact.tournaments.schemas import ForceEntrySchema
from riotact.tournaments.settings import BilledSide
from riotact.tournaments.tournament import NotAllowed, Objection, Tournament

T = TypeVar("T")


class _Submission(TypedDict):
    force: Json
    seal: str
    own: NotRequired[bool]  # the entrant sent it, and not the organiser


class _Submissions(TypedDict):
    rounds: dict[str, dict[str, _Submission]]  # for one round: by that round, then by side
    standing: dict[str, dict[str, _Submission]]  # by scenario and side, then by their first round


def submit(event: Tournament, entrant: Entrant, document: Document) -> list[ForceCostView]:
    """Gives the force's cost in each scenario that it was checked against."""
    # An organiser who could replace a person's force would know it.
    if event.actor.id != entrant.id and not (event.actor.role == model.ORGANISER and entrant.bot):
        raise NotAllowed("not_yours", "A force is sent with its entrant's own token.")
    event.require_unfinished()
    spot = Findings().at(document)
    given = document.load(ForceEntrySchema())
    number = given.get("round")
    if number is not None and number <= event.begun:
        raise Objection("round_started", f"Round {number} has started, so its forces are fixed.")
    if number is not None and number > (event.head.rounds or number):
        (spot / "round").error("unknown_round", f"The last round is {event.head.rounds}.")
    elif (spot / "side").known("side", given["side"], side_words(event, number)):
        costs = lodge(event, entrant, given["side"], number, given["force"], spot / "force")
    spot.findings.raise_errors()
    return costs


def lodge(
    event: Tournament,
    entrant: Entrant,
    word: str,
    number: int | None,
    force: Json,
    spot: ValidationContext,
) -> list[ForceCostView]:
    """With no round, it takes the place of all that were sent for rounds still to start."""
    if event.settings["forces"] is None:
        message = "This event is played with the scenarios' own forces: it has no 'forces' setting."
        spot.error("fixed_forces", message)
        return []
    force = {key: force[key] for key in ("name", "role", "package", "units") if key in force}
    before = _lodged(event, entrant.id)
    lodged = deepcopy(before)
    numbers = [number] if number else _rounds_to_check(event)
    places = [(n, side) for n in numbers for side in _sides_meant(event, n, word)]
    if not places:
        raise Objection("round_started", f"No round that is still to start has a side '{word}'.")
    costs = [_check(event, n, side, force, spot) for n, side in places]
    envelope = _Submission(force=force, seal=event.actor.seal, own=event.actor.id == entrant.id)
    for n, side in places:
        if number is None:
            for later in range(n, 1 + max(map(int, lodged["rounds"]), default=0), _cycle(event)):
                lodged["rounds"].get(str(later), {}).pop(side["id"], None)
            standing = lodged["standing"].setdefault(f"{_turn(event, n)}/{side['id']}", {})
            if _in_force(standing, n) != envelope:
                standing[str(n)] = envelope
        else:
            lodged["rounds"].setdefault(str(n), {})[side["id"]] = envelope
    if lodged == before:
        return costs
    if event.actor.role == model.ENTRANT:
        _check_room(event, force, before, lodged, spot)
    with recounting(event, entrant.id):
        event.shelf.put(f"forces/{entrant.id}", lodged)
    when = f"round {number}" if number else "the rounds to come"
    event.log(
        "force", f"{entrant.name} has a sealed force as {word} for {when}.", entrant=entrant.id
    )
    return costs


def own_force(event: Tournament, entrant_id: str, number: int, side_id: str) -> Json | None:
    envelope = _envelope(event, entrant_id, number, side_id)
    return envelope["force"] if envelope else None


def is_own(event: Tournament, entrant_id: str, number: int, side_id: str) -> bool:
    """Whether the actor's very secret sent it. The organiser can hold any other."""
    envelope = _envelope(event, entrant_id, number, side_id)
    return bool(envelope and event.actor.seal and envelope["seal"] == event.actor.seal)


def _envelope(event: Tournament, entrant_id: str, number: int, side_id: str) -> _Submission | None:
    lodged = _lodged(event, entrant_id)
    envelope = lodged["rounds"].get(str(number), {}).get(side_id)
    standing = lodged["standing"].get(f"{_turn(event, number)}/{side_id}", {})
    return envelope or _in_force(standing, number)


def _in_force(standing: dict[str, _Submission], number: int) -> _Submission | None:
    since = max((int(n) for n in standing if int(n) <= number), default=0)
    return standing.get(str(since))


def default_force(event: Tournament, side: BilledSide) -> Json | None:
    package = by_side(_default_packages(event), side)
    return {"package": package} if package else None


def _default_packages(event: Tournament) -> dict[str, str]:
    return own.get("default", {}) if (own := event.settings["forces"]) else {}


def by_side(table: dict[str, T], side: BilledSide) -> T | None:
    return table.get(side["id"], table.get(side["role"]))


def awaited(event: Tournament, games: list[Game] | None = None) -> list[Entrant]:
    """Who owes each force that the round in hand, or some of its games, still lacks. A plain bot
    sends none."""
    if not event.settings["forces"]:
        return []
    games = event.unfinished_games() if games is None else games
    seats = [seat for game in games for seat in game.seats.items()]
    entrants = event.entrants_by_id(entrant_id for _, entrant_id in seats)
    read_at_once(event, entrants)
    return [
        entrant
        for entrant, (side, _) in zip(entrants, seats, strict=True)
        if entrant.kind != "bot" and not own_force(event, entrant.id, event.head.round, side)
    ]


def read_at_once(event: Tournament, entrants: list[Entrant]) -> None:
    event.shelf.find_all(_Submissions, [f"forces/{entrant.id}" for entrant in entrants])


def lacking(event: Tournament, current: Round) -> int:
    if current.forces_lacking is None:
        current.forces_lacking = len(awaited(event))
    return current.forces_lacking


@contextmanager
def recounting(event: Tournament, entrant_id: str) -> Iterator[None]:
    """Keep `lacking` true through a change to one entrant's forces or games."""
    current = event.current
    if current is None or current.status != model.AWAITING_FORCES:
        yield
        return
    elsewhere = lacking(event, current) - len(awaited(event, event.games_in_hand(entrant_id)))
    yield
    current.forces_lacking = elsewhere + len(awaited(event, event.games_in_hand(entrant_id)))


def is_sealed(event: Tournament, entrant_id: str, number: int, side_id: str) -> bool:
    """Until it takes the field or, if it may have something to hide, until that round is over."""
    if not _is_fielded(event, entrant_id, number, side_id):
        return True
    return may_hide_units(event, number) and event.round(number).status != model.FINISHED


def may_hide_units(event: Tournament, number: int) -> bool:
    return HIDDEN_SETUP in event.scenario(number).get("options", [])


def _is_fielded(event: Tournament, entrant_id: str, number: int, side_id: str) -> bool:
    """A bye, an absence or a forfeit by withdrawal fields nothing."""
    match = event.match_for(entrant_id, number) if number <= event.begun else None
    return any(
        game.seats.get(side_id) == entrant_id
        and not (game.result and game.result["source"] == "withdrawal")
        for game in (match.games if match else [])
    )


def secret_squares(event: Tournament, game: Game, side_id: str) -> list[tuple[str, str]]:
    """The type and square of each unit that an entrant has chosen where to hide, unless others
    could know: the organiser sent the force, or the same squares have been used elsewhere."""
    number, entrant_id = game.place[0], game.seats[side_id]
    envelope = _envelope(event, entrant_id, number, side_id)
    chosen = _hidden(envelope["force"]) if envelope else []
    if not envelope or not chosen or not (envelope.get("own") or envelope["seal"]):
        return []
    seats = {
        (entrant, n, side["id"])
        for entrant in game.seats.values()
        for n in range(1, number + 1)
        for side in event.billing(n)["sides"]
    } - {(entrant_id, number, side_id)}
    known = [side["force"] for side in event.scenario(number)["sides"]]
    known += [own_force(event, *seat) for seat in seats if _is_fielded(event, *seat)]
    squares = {at for _, at in chosen}
    return [] if any(squares <= {at for _, at in _hidden(each)} for each in known) else chosen


def _hidden(force: Json | None) -> list[tuple[str, str]]:
    units = [unit for entry in (force or {}).get("units", []) for unit in one_by_one(entry)]
    return [(unit["type"], unit["at"]) for unit in units if unit.get("hidden") and "at" in unit]


def scenario_for(event: Tournament, game: Game) -> Json:
    """The round's scenario with both entrants' forces in it, resolved."""
    number = game.place[0]
    scenario = event.scenario(number)
    if event.settings["forces"] is None:
        return scenario
    sides = event.billing(number)["sides"]
    defaults = {side["id"]: default_force(event, side) for side in sides}
    own = {
        side: own_force(event, entrant, number, side) or defaults[side]
        for side, entrant in game.seats.items()
    }
    # Each was legal alone. Together they may want the same squares, or be too many.
    own = _with_distinct_ids(own)
    for attempt in (own, {side: _unplaced(force) for side, force in own.items()}, defaults):
        spot = Findings().at(Document(scenario))
        nowhere = spot.findings.at(Document(None))
        brought = {side: (deepcopy(force), nowhere) for side, force in attempt.items() if force}
        if resolved := resolve(spot, LIBRARY, None, brought):
            return resolved
    return scenario


def side_words(event: Tournament, number: int | None = None) -> list[str]:
    billings = [event.billing(number)] if number else event.settings["scenarios"]
    sides = [side for billing in billings for side in billing["sides"]]
    return list(dict.fromkeys([side["id"] for side in sides] + [side["role"] for side in sides]))


def check_defaults(event: Tournament, spot: ValidationContext) -> None:
    for word in _default_packages(event):
        if (spot / word).known("side", word, side_words(event)):
            for number in range(1, _cycle(event) + 1):
                for side in _sides_meant(event, number, word):
                    force = default_force(event, side) or {}
                    at = spot.findings.at((spot / word).document.referring_to(force))
                    _check(event, number, side, force, at)


def _lodged(event: Tournament, entrant_id: str) -> _Submissions:
    found = event.shelf.find(_Submissions, f"forces/{entrant_id}")
    return found or {"rounds": {}, "standing": {}}


def _check_room(
    event: Tournament,
    force: Json,
    before: _Submissions,
    lodged: _Submissions,
    spot: ValidationContext,
) -> None:
    """There is always room for the forces of the next round."""

    def ahead(held: _Submissions) -> int:
        tables: list[Mapping[str, object]] = [held["rounds"], *held["standing"].values()]
        return sum(_size(table[n]) for table in tables for n in table if int(n) > event.begun + 1)

    most = limits.FORCES_AHEAD + limits.FORCES_AHEAD_PER_SCENARIO * _cycle(event)
    if _size(force) > limits.FORCE:
        message = f"It takes {_size(force):,} bytes, and a force may take {limits.FORCE:,}."
        spot.error("too_long", f"{message} List units that are alike once, with a 'count'.")
    elif ahead(lodged) > max(most, ahead(before)):
        message = (
            f"Your forces for later rounds would take more than {most:,} bytes. "
            f"Send this one for round {event.begun + 1} alone, or when its round is nearer."
        )
        raise Objection("no_room", message)


def _size(document: object) -> int:
    return len(json.dumps(document, separators=(",", ":")))


def _cycle(event: Tournament) -> int:
    return len(event.settings["scenarios"])


def _turn(event: Tournament, number: int) -> int:
    return (number - 1) % _cycle(event)


def _rounds_to_check(event: Tournament) -> list[int]:
    """The next round of each scenario."""
    numbers = range(event.begun + 1, event.begun + 1 + _cycle(event))
    return [number for number in numbers if number <= (event.head.rounds or number)]


def _sides_meant(event: Tournament, number: int, word: str) -> list[BilledSide]:
    sides = event.billing(number)["sides"]
    return [s for s in sides if s["id"] == word] or [s for s in sides if s["role"] == word]


def _check(
    event: Tournament, number: int, side: BilledSide, force: Json, spot: ValidationContext
) -> ForceCostView:
    scenario, findings = event.scenario(number), Findings()
    limited = {**deepcopy(force), "points": side["points"]}
    at = findings.at(spot.document.referring_to(scenario))
    resolved = resolve(at, LIBRARY, None, {side["id"]: (limited, findings.at(spot.document))})
    for fault in findings.errors:
        message = f"As {side['id']} in {scenario['name']}: {fault.message}"
        spot.findings.errors.append(replace(fault, message=message))
    mustered = {each["id"]: each["force"]["units"] for each in (resolved or {}).get("sides", [])}
    points = price(mustered.get(side["id"], []), scenario["ruleset"], side["points"])
    return {"round": number, "side": side["id"], "scenario": scenario["name"], "points": points}


def _unplaced(force: Json | None) -> Json | None:
    if not force or "units" not in force:
        return force
    units = [{key: value for key, value in unit.items() if key != "at"} for unit in force["units"]]
    return {**force, "units": units}


def _with_distinct_ids(forces: dict[str, Json | None]) -> dict[str, Json | None]:
    """If both entrants have given a unit the same id, each gets its side's id in front."""
    units = {
        side: [unit for entry in (force or {}).get("units", []) for unit in one_by_one(entry)]
        for side, force in forces.items()
    }
    shared = set.intersection(*({u["id"] for u in own if "id" in u} for own in units.values()))
    if not shared:
        return forces
    for side, own in units.items():
        for unit in own:
            for key in ("id", "aboard"):
                if unit.get(key) in shared:
                    unit[key] = f"{side[:20]}.{unit[key]}"[:64]
    return {side: {**(force or {}), "units": units[side]} for side, force in forces.items()}
