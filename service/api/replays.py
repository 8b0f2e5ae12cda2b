"""Every position of a game, for a client that steps through it."""

from collections.abc import Iterable
from itertools import chain

from flask import Response

from riotact.engine.budget import spend, unlimited
from riotact.engine.differences import changed_markers, changed_units, lost_units
from riotact.engine.model.game import Position
from riotact.engine.plain import Json
from riotact.engine.snapshot import dump, dump_markers, dump_part
from riotact.engine.view import scenario_seen
from riotact.exporters import replay
from riotact.scenarios.schemas.record import RecordSchema
from riotact.scenarios.validation import resolve_record
from riotact.service.api import examples, intake
from riotact.service.api.answers import answer, bulky
from riotact.service.api.call import Call
from riotact.service.api.kits import kit
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.pictures import Kit
from riotact.service.api.schemas.replays import ReplaySchema
from riotact.service.api.seating import find
from riotact.service.api.tournaments.refereeing import record_of
from riotact.service.api.tournaments.routes import GAME, reading
from riotact.service.games import history
from riotact.service.games.history import Step
from riotact.service.games.views import Viewer
from riotact.service.store.game import StoredGame

section = Section("Replays", "A game order by order, with the kit to draw it.")

TOO_LONG = {413: "The game has too many orders and units."}
REPLAY_WORK = 2_000_000  # each step of a replay is worked out from every unit
EXAMPLE = {
    "scenario": examples.SCENARIO,
    "dice": {"seed": "any text"},
    "orders": [{"side": "mob", "type": "end_turn"}],
}


@section.add(
    Route(
        "GET", "/games/<id>/replay", ReplaySchema, access=Access.ANY, tagged=True, problems=TOO_LONG
    )
)
def get_game_replay(call: Call, game_id: str) -> Response:
    """Step through a game

    Until the end it is as your side saw it. Then it shows everything.
    """
    game, seat = find(call, game_id)
    if game.over:
        return _of_stored(history.record(call.store, game))
    name = game.name or game.scenario_name
    viewer = Viewer(call.store, game, seat)
    with intake.bounded("Read its `/events` instead."):
        steps = affordable_steps(call, game, viewer, -1)
        start = steps[0][1]
        return _answer(name, kit(start, scenario_seen(start, viewer.side)), steps)


@section.add(reading(f"{GAME}/replay", ReplaySchema))
def get_tournament_replay(call: Call, tournament_id: str, game_id: str) -> Response:
    """Step through a finished game of a tournament"""
    return _of_stored(record_of(call, tournament_id, game_id))


@section.add(
    Route(
        "POST",
        "/replays",
        ReplaySchema,
        access=Access.ANY,
        body=RecordSchema,
        example=EXAMPLE,
        reads_only=True,
        problems={413: "The body is too large, or has too many orders and units."},
    )
)
def replay_record(call: Call) -> Response:
    """Step through a record

    It runs no bot, and stops at an order that is refused. Nothing is stored.
    """
    record = resolve_record(call.document, call.catalogue)
    return _of_record({"dice": {"rolls": []}, "orders": [], **record})


def affordable_steps(call: Call, game: StoredGame, viewer: Viewer, after: int) -> list[Step]:
    """A replay's steps, charged by what the viewer has seen, so that a refusal tells no secret."""
    seen, steps = viewer.view, max(0, game.moment.events[viewer.side] - after)
    _check_length(steps, seen.known)
    spend(steps * (60 + 3 * seen.copying_cost() + seen.board.size // 16))  # they are all kept
    with unlimited():
        return history.replay_steps(call.store, game, viewer.side, after)


def _check_length(steps: int, units: int) -> None:
    if steps * units > REPLAY_WORK:
        detail = f"A replay's steps times its units may be at most {REPLAY_WORK:,}."
        raise Problem(413, "too_large", detail)


def _of_stored(record: Json) -> Response:
    with intake.bounded("Fetch its `/record` instead."):
        return _of_record(record)


def _of_record(record: Json) -> Response:
    scenario = record["scenario"]
    units = sum(len(side["force"]["units"]) for side in scenario["sides"])
    _check_length(len(record["orders"]), units)
    steps = replay.history(record, None)
    set_up = next(steps)
    name = record.get("name", scenario["name"])
    return _answer(name, kit(set_up[1], scenario), chain([set_up], steps))


def _answer(name: str, parts: Kit, steps: Iterable[replay.Step]) -> Response:
    frames: list[Json] = []
    before: Position | None = None
    count = 0
    for events, position in steps:
        if frames and not events:
            continue  # a frame for an unseen order would show that it was given
        spend(40 + 15 * len(events))
        numbered = [event | {"n": n} for n, event in enumerate(events, count + 1)]
        frames.append({"events": numbered, **_changes(before, position)})
        before, count = position, count + len(events)
    return bulky(answer({"name": name, "kit": parts, "frames": frames}))


def _changes(before: Position | None, after: Position) -> Json:
    if before is None:
        return {"state": dump(after), "unseen": [], "markers_placed": [], "markers_removed": []}
    state = dump_part(after, changed_units(before, after), [])
    del state["markers"]
    placed, removed = changed_markers(before, after)
    return {
        "state": state,
        "unseen": [unit.id for unit in lost_units(before, after)],
        "markers_placed": dump_markers(after, placed),
        "markers_removed": dump_markers(before, removed),
    }
