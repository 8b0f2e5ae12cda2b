"""Creating, running and following a tournament."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from flask import Response, request

from riotact.engine.model.markers import NOBODY
from riotact.engine.plain import Json
from riotact.engine.snapshot import starting_position
from riotact.engine.view import scenario_seen
from riotact.pages import Page
from riotact.scenarios.faults import quoted
from riotact.scenarios.resolution import playable
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.service.api.answers import WithETag, csv_file, is_news, wants_csv
from riotact.service.api.call import CSV, Call
from riotact.service.api.paging import page_size
from riotact.service.api.polling import long_poll
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.requests import WaitQuery
from riotact.service.api.schemas.standings import StandingsSchema, TableQuery
from riotact.service.api.schemas.tournaments import bodies as schemas
from riotact.service.api.schemas.tournaments.bodies import (
    EnteredForcePageSchema,
    RoundPageSchema,
    RoundSchema,
)
from riotact.service.api.tournaments import access
from riotact.service.api.tournaments.access import changing, reading, transaction_for
from riotact.service.api.tournaments.entrants import invitations
from riotact.service.api.tournaments.public_standings import standings
from riotact.service.store.tokens import Token
from riotact.service.store.tournaments import KIND, PUBLISHED, StoredTournament
from riotact.stamps import slug
from riotact.tournaments import (
    administration,
    audit,
    limits,
    model,
    progress,
    results,
    scoring,
    views,
)
from riotact.tournaments.answers import (
    CreatedTournamentView,
    EnteredForceView,
    LogEntryView,
    RoundView,
    TournamentView,
)
from riotact.tournaments.schemas import NewTournamentSchema, ReasonSchema, TournamentChangeSchema
from riotact.tournaments.standings import as_csv
from riotact.tournaments.tournament import Missing, Tournament

section = Section(
    "Tournaments", "Events that run themselves. Anyone may read one that is published."
)

EXAMPLE = {"name": "Winter Open", "system": "swiss", "rounds": 3, "scenarios": ["demonstration"]}
PAGE_PAIRINGS = 2_000  # about the most in a page of rounds


@section.add(
    Route(
        "POST",
        "/tournaments",
        schemas.CreatedTournamentSchema,
        201,
        body=NewTournamentSchema,
        example=EXAMPLE,
        location="/tournaments/{id}",
        secret=True,
        adds=True,
        problems={409: "Its entrants or forbidden pairs cannot be taken."},
    )
)
def create_tournament(call: Call) -> CreatedTournamentView:
    """Create a tournament"""
    with access.new_transaction(call) as txn:
        entered = administration.create(txn.tournament, call.document, call.catalogue)
        txn.invite(entered)
    return {**access.summary(txn.tournament, txn.stored), "invitations": invitations(txn, entered)}


@section.add(
    Route(
        "GET",
        "/tournaments",
        schemas.TournamentPageSchema,
        access=Access.OPEN,
        query=schemas.TournamentsQuery,
        problems={401: "You sent no key or token, and did not ask for those published."},
    )
)
def list_tournaments(call: Call) -> Page[TournamentView]:
    """List your tournaments, or those that are published"""
    if not call.query["published"] and isinstance(token := call.bearer, Token):
        ids, cursor = [token.resource] if token.resource.startswith(KIND) else [], None
    else:
        reader = PUBLISHED if call.query["published"] else call.caller
        before = call.query.get("cursor")
        ids, cursor = call.store.tournaments.listed(reader, before, page_size(call))
    items = []
    for tournament_id in ids:
        with suppress(Problem):  # it has just been deleted, or is no longer published
            items.append(access.read(call, tournament_id, access.summary))
    return {"items": items, "next_cursor": cursor}


@section.add(reading("", schemas.TournamentSchema, query=WaitQuery))
def get_tournament(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """Read a tournament

    With `wait`, the answer comes when it is finished. With `If-None-Match` as well, it comes at
    the first change to any part of it.
    """

    def look(tournament: Tournament, stored: StoredTournament) -> tuple[TournamentView, str]:
        return access.summary(tournament, stored), access.etag_for(tournament, stored)

    def enough(found: tuple[TournamentView, str]) -> bool:
        return is_news(found[1]) if request.if_none_match else found[0]["status"] == model.FINISHED

    read = partial(access.read, call, tournament_id, look)
    return WithETag(*long_poll(call, [tournament_id.lower()], read, enough))


@section.add(
    changing(
        "",
        schemas.TournamentSchema,
        "PATCH",
        body=TournamentChangeSchema,
        example={"published": True},
    )
)
def change_tournament(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """Change a tournament's settings, or publish it

    A new `clock` or `setup` holds for games that have not been opened yet.
    """
    return access.change(
        call, tournament_id, lambda t: administration.change_settings(t, call.document)
    )


@section.add(changing("", None, "DELETE", status=204))
def delete_tournament(call: Call, tournament_id: str) -> None:
    """Delete a tournament, with its games, records and tokens"""
    with transaction_for(call, tournament_id, saving=False) as txn:
        txn.tournament.require_organiser()
        txn.delete()


@section.add(changing("/start", schemas.TournamentSchema, adds=True))
def start_tournament(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """Seed the field and pair the first round"""
    return access.change(call, tournament_id, progress.start)


@section.add(changing("/advance", schemas.TournamentSchema, bounded=True))
def advance_tournament(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """Go on to the next round, or start one without waiting for more forces

    Send `If-Match` or an `Idempotency-Key`, so that a repeat cannot take a second step.
    """
    return access.change(call, tournament_id, progress.advance)


@section.add(
    changing(
        "/finish",
        schemas.TournamentSchema,
        body=ReasonSchema,
        example={"reason": "Out of time."},
        bounded=True,
    )
)
def finish_tournament(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """End a tournament early

    Matches that are not decided count for nothing.
    """
    return access.change(call, tournament_id, lambda t: progress.finish(t, call.document))


@section.add(reading("/rounds", RoundPageSchema, query=schemas.NumberedQuery))
def list_rounds(call: Call, tournament_id: str) -> access.Shown:
    """List the rounds, with their pairings and games"""

    def view(tournament: Tournament) -> Page[RoundView]:
        after = call.query.get("cursor", 0)
        most = page_size(call, 2 * PAGE_PAIRINGS // max(1, tournament.state.entrants))
        last = min(after + most, tournament.state.round)
        rounds = [views.round_(tournament, number) for number in range(after + 1, last + 1)]
        return {
            "items": rounds,
            "next_cursor": str(last) if last < tournament.state.round else None,
        }

    return access.show(call, tournament_id, view)


@section.add(reading("/rounds/<round>", RoundSchema))
def get_round(call: Call, tournament_id: str, number: str) -> access.Shown:
    """Read a round"""
    return access.show(call, tournament_id, lambda e: views.round_(e, _number(e, number)))


@section.add(reading("/rounds/<round>/scenario", ScenarioSchema))
def get_round_scenario(call: Call, tournament_id: str, number: str) -> access.Shown:
    """Read the scenario of any round, paired or not, without its hidden units"""

    def view(tournament: Tournament) -> Json:
        scenario = playable(tournament.scenario(_number(tournament, number)))
        return scenario_seen(starting_position(scenario), NOBODY)

    return access.show(call, tournament_id, view)


@section.add(reading("/rounds/<round>/forces", EnteredForcePageSchema))
def list_round_forces(call: Call, tournament_id: str, number: str) -> access.Shown:
    """See who has sent a force for a round, and the forces that are no longer sealed

    A sealed force can be read back only with the claimed token that sent it.
    """

    def view(tournament: Tournament) -> Page[EnteredForceView]:
        items = views.round_forces(tournament, _number(tournament, number))
        return {"items": items, "next_cursor": None}

    return access.show(call, tournament_id, view)


@section.add(reading("/standings", StandingsSchema, query=TableQuery, files=[CSV]))
def get_standings(call: Call, tournament_id: str) -> access.Shown | Response:
    """Read the standings, with their working"""
    if wants_csv(call):
        return _table(call, tournament_id, "standings", lambda *found: as_csv(standings(*found)))

    def look(tournament: Tournament, stored: StoredTournament) -> access.Shown:
        etag = access.etag_for(tournament, stored)
        return WithETag(standings(tournament, stored) if is_news(etag) else {}, etag)

    return access.read(call, tournament_id, look)


@section.add(reading("/results", results.ResultsSchema, query=TableQuery, files=[CSV]))
def get_results(call: Call, tournament_id: str) -> access.Shown | Response:
    """Export the results of the matches, as `POST /standings` takes them"""
    if not wants_csv(call):
        return access.show(call, tournament_id, scoring.results_document)

    def write(tournament: Tournament, _: StoredTournament) -> bytes:
        return results.as_csv(scoring.results_document(tournament)["results"])

    return _table(call, tournament_id, "results", write)


@section.add(reading("/log", schemas.LogPageSchema, query=schemas.NumberedQuery))
def get_log(call: Call, tournament_id: str) -> access.Shown:
    """Read the audit log: who did what, when and why

    Officials are given every reason. An entrant is given those about themselves, their own games
    or the whole event, and the public none.
    """

    def view(tournament: Tournament) -> Page[LogEntryView]:
        entries, last = audit.page(tournament, call.query.get("cursor", 0), page_size(call))
        return {"items": entries, "next_cursor": str(last) if last else None}

    return access.show(call, tournament_id, view)


def _number(tournament: Tournament, text: str) -> int:
    number = int(text) if text.isdecimal() and len(text) < 9 else 0
    if not 0 < number <= (tournament.state.rounds or limits.ROUNDS):
        raise Missing("unknown_round", f"There is no round {quoted(text)}.")
    return number


def _table(
    call: Call,
    tournament_id: str,
    name: str,
    write: Callable[[Tournament, StoredTournament], bytes],
) -> Response:
    def look(tournament: Tournament, stored: StoredTournament) -> Response:
        response = csv_file(
            write(tournament, stored), f"{slug(tournament.settings['name'])}-{name}"
        )
        response.set_etag(f"{access.etag_for(tournament, stored)}-csv")
        response.make_conditional(request)
        return response

    return access.read(call, tournament_id, look)
