"""Every position of a game, for a client that steps through it."""

from collections.abc import Iterable
from itertools import chain

from flask import Response

from riotact.engine.budget import spend, unlimited
from riotact.engine.differences import changed_markers, changed_units, lost_units
from riotact.engine.model.position import Position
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
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.replays import ReplaySchema
from riotact.service.api.seating import TOO_LONG, check_replayable, find, scenes_after
from riotact.service.api.tournaments.access import reading
from riotact.service.api.tournaments.refereeing import GAME, record_of
from riotact.service.games import history
from riotact.service.games.views import Viewer
from riotact.service.store.game import LiveGame

section = Section("Replays", "A game order by order, with the kit to draw it.")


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
        moments = affordable_scenes(call, game, viewer, -1)
        start = moments[0][1]
        return _answer(name, kit(start, scenario_seen(start, viewer.side)), moments)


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


def affordable_scenes(call: Call, game: LiveGame, viewer: Viewer, after: int) -> list[history.Step]:
    """Paid for in advance, by what the viewer has seen, so that a refusal betrays no secret."""
    seen, steps = viewer.view, max(0, game.moment.events[viewer.side] - after)
    check_replayable(steps, seen.known)
    spend(steps * (60 + 3 * seen.copying_cost() + seen.board.size // 16))  # they are all kept
    with unlimited():
        return scenes_after(call, game, viewer, after)


def _of_stored(record: Json) -> Response:
    with intake.bounded("Fetch its `/record` instead."):
        return _of_record(record)


def _of_record(record: Json) -> Response:
    scenario = record["scenario"]
    units = sum(len(side["force"]["units"]) for side in scenario["sides"])
    check_replayable(len(record["orders"]), units)
    moments = replay.history(record, None)
    set_up = next(moments)
    name = record.get("name", scenario["name"])
    return _answer(name, kit(set_up[1], scenario), chain([set_up], moments))


def _answer(name: str, parts: Json, moments: Iterable[replay.Moment]) -> Response:
    frames: list[Json] = []
    before: Position | None = None
    told = 0
    for events, position in moments:
        if frames and not events:
            continue  # a frame for an unseen order would show that it was given
        spend(40 + 15 * len(events))
        numbered = [event | {"n": n} for n, event in enumerate(events, told + 1)]
        frames.append({"events": numbered, **_changes(before, position)})
        before, told = position, told + len(events)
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
