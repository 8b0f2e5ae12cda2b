"""Every position of a game, for a client that steps through it."""

from collections.abc import Iterable
from itertools import chain

from flask import Response, jsonify

from engine.plain import Json
from engine.snapshot import dump
from engine.view import scenario_seen
from exporters import replay
from scenarios.schemas.record import RecordSchema
from scenarios.validation import resolve_record
from service.api import examples
from service.api.answers import bulky
from service.api.call import Call
from service.api.kits import kit
from service.api.routes import Access, Route, Section
from service.api.schemas.replays import ReplaySchema
from service.api.seating import TOO_LONG, check_replayable, find, scenes_after
from service.api.tournaments.access import reading
from service.api.tournaments.refereeing import GAME, record_of
from service.games import history
from service.games.showing import Viewer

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
        return _of_record(history.record(call.store, game))
    name = game.name or game.scenario_name
    viewer = Viewer(call.store, game, seat)
    moments = scenes_after(call, game, viewer, -1)
    start = moments[0][1]
    return _answer(name, kit(start, scenario_seen(start, viewer.side)), moments)


@section.add(reading(f"{GAME}/replay", ReplaySchema))
def get_tournament_replay(call: Call, tournament_id: str, game_id: str) -> Response:
    """Step through a finished game of a tournament"""
    return _of_record(record_of(call, tournament_id, game_id))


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
    before: Json = {}
    told = 0
    for events, position in moments:
        if frames and not events:
            continue  # a frame for an unseen order would show that it was given
        state = dump(position)
        units = {unit["id"]: unit for unit in state["units"]}
        changed = [unit for name, unit in units.items() if unit != before.get(name)]
        frames.append(
            {
                "events": [event | {"n": n} for n, event in enumerate(events, told + 1)],
                "state": state | {"units": changed},
                "unseen": [name for name in before if name not in units],
            }
        )
        before, told = units, told + len(events)
    return bulky(jsonify(name=name, kit=parts, frames=frames))
