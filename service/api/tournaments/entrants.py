"""A tournament's entrants, their links and their forces."""

from flask import Response

from riotact.pages import Page
from riotact.service.api import allowances
from riotact.service.api.answers import answer, csv_file, wants_csv
from riotact.service.api.call import CSV, Call
from riotact.service.api.paging import page_size
from riotact.service.api.routes import Access, Route
from riotact.service.api.schemas.derived import page_of, schema_of
from riotact.service.api.schemas.standings import ColumnsQuery, ImportQuery, TableQuery
from riotact.service.api.schemas.tournaments import bodies as schemas
from riotact.service.api.tournaments import access
from riotact.service.api.tournaments.access import transaction_for
from riotact.service.api.tournaments.routes import TournamentSection, changing, reading
from riotact.service.members import seats
from riotact.service.store.tokens import Token
from riotact.service.tournaments.transaction import TournamentTransaction
from riotact.tournaments import entry, forces, import_preview, model, views, withdrawals
from riotact.tournaments.answers import (
    ChangedEntrantView,
    EnteredView,
    EntrantView,
    ForceCostView,
    ImportPreviewView,
    InvitationView,
)
from riotact.tournaments.model import Entrant
from riotact.tournaments.schemas import (
    EntrantChangeSchema,
    ForceEntrySchema,
    NewEntrantSchema,
    NewEntrantsSchema,
)
from riotact.tournaments.spreadsheets.entrants import read_entrants
from riotact.tournaments.tournament import Objection, Tournament

section = TournamentSection("Entrants", "In a path or a body, an entrant is an id or a name.")

ENTRANT = "/entrants/<entrant>"


def invitations(txn: TournamentTransaction, entered: list[Entrant]) -> list[InvitationView]:
    def invitation(entrant: Entrant) -> InvitationView:
        secret = txn.secrets.get(entrant.id)
        link = secret and access.link(txn, secret)
        return {**views.entrant(txn.tournament, entrant), "token": secret, "link": link}

    return [invitation(entrant) for entrant in entered]


def allow_reissue(call: Call, tournament: Tournament, token: Token) -> None:
    """Refuse a new link, or log it for all to see, since the organiser can act with its secret."""
    seats.check_may_reissue(call.store, call.key, token)
    referee = tournament.state.referees.get(token.role)
    name = referee or tournament.entrant(token.role).name
    facts: model.LogFacts = {} if referee else {"entrant": token.role}
    claimed = ", in place of one that had been claimed" if token.claimed else ""
    tournament.log("link", f"{name} was given a new link{claimed}.", **facts)


@section.add(
    changing(
        "/entrants",
        EnteredView,
        status=201,
        adds=True,
        secret=True,
        body=NewEntrantSchema,
        example={"name": "Ana"},
    )
)
def add_entrant(call: Call, tournament_id: str) -> Response:
    """Enter a person, a bot or a doctrine

    The token serves for the whole event, and for each of its games under `/games`.
    """
    with transaction_for(call, tournament_id) as txn:
        entrant = entry.enter(txn.tournament, call.document)
        warnings = entry.possible_repeats(txn.tournament, [entrant], call.document)
        txn.invite([entrant])
    location = f"/tournaments/{txn.stored.id}/entrants/{entrant.id}"
    return answer({**invitations(txn, [entrant])[0], "warnings": warnings}, 201, location=location)


@section.add(
    Route(
        "POST",
        "/tournaments/<id>/sign-up",
        schema_of(EntrantView),
        201,
        Access.MEMBER,
        adds=True,
        problems={
            403: "You are no member, or it has no `sign_up`.",
            409: "It has started or is full, or you or your name are in it.",
            413: "You or its organiser are over the storage quota.",
        },
    )
)
def sign_up(call: Call, tournament_id: str) -> Response:
    """Enter yourself, as a member, in an event that has `sign_up`

    Your key then serves as your token, for the event and for each of its games.
    """
    stored, actor = access.watch(call, tournament_id)
    seats.check_has_no_part(call.store, call.pipe, call.key, stored.id)
    if organiser := call.store.keys.get(stored.owner):
        allowances.check_owners_room(call, organiser)
    txn = TournamentTransaction(call.store, call.pipe, stored, actor)
    entrant = entry.sign_up(txn.tournament, call.key.name)
    txn.seat_member(entrant, call.key.id)
    access.save(txn)
    location = f"/tournaments/{stored.id}/entrants/{entrant.id}"
    return answer(views.entrant(txn.tournament, entrant), 201, location=location)


@section.add(
    changing(
        "/import",
        schemas.InvitationPageSchema,
        query=ImportQuery,
        body=NewEntrantsSchema,
        example={"entrants": [{"name": "Bo"}, {"name": "Robot", "bot": "scripted"}]},
        uploads=[CSV],
        adds=True,
        files=[CSV],
        secret=True,
    )
)
def import_entrants(call: Call, tournament_id: str) -> Response:
    """Enter a whole list, or none of it

    A CSV has the column `name`, and may have `email`, `rating`, `bot`, `absent` and a doctrine's
    settings. A plain list of names will do too. As a CSV, the answer is ready for a mail merge.
    """
    as_csv = wants_csv(call)
    with transaction_for(call, tournament_id) as txn:
        table = read_entrants(call.body, call.query.get("column", []))
        entered = entry.enter_all(txn.tournament, table.document)
        repeats = entry.possible_repeats(txn.tournament, entered, table.document)
        txn.invite(entered)
    warnings = [*(each.to_json() for each in table.warnings), *repeats]
    return _invite(as_csv, txn, entered, warnings=warnings, columns=table.columns)


@section.add(
    changing(
        "/import/preview",
        ImportPreviewView,
        query=ColumnsQuery,
        body=NewEntrantsSchema,
        example={"entrants": [{"name": "Cy"}]},
        uploads=[CSV],
        bounded=True,
    )
)
def preview_entrants(call: Call, tournament_id: str) -> ImportPreviewView:
    """See what an import would enter, and change nothing

    A list that would be refused is answered too, with its `errors` and its `columns`.
    """
    with transaction_for(call, tournament_id, saving=False) as txn:
        return import_preview.preview(txn.tournament, call.body, call.query.get("column", []))


@section.add(
    changing(
        "/links",
        schemas.InvitationPageSchema,
        query=TableQuery,
        body=schemas.LinksRequestSchema,
        example={},
        files=[CSV],
        secret=True,
    )
)
def reissue_links(call: Call, tournament_id: str) -> Response:
    """Make new links, in place of lost ones

    The server keeps no token, so it cannot show one again. The old links stop working. An organiser
    who is a member, and not the host, cannot replace an entry that another key holds.
    """
    as_csv = wants_csv(call)
    with transaction_for(call, tournament_id) as txn:
        tournament = txn.tournament
        tournament.require_organiser()
        names = call.load().get("entrants", [])
        chosen = {each.id: each for each in map(tournament.entrant_called, names)}.values()
        renewed = []
        for entrant in chosen or tournament.entrants():
            token = call.store.tokens.watch(call.pipe, entrant.token) if entrant.token else None
            if token and (names or not (token.claimed or entrant.withdrawn)):
                renewed.append((entrant, token))
                allow_reissue(call, tournament, token)
            elif names:
                raise Objection("no_token", f"{entrant.name} is a bot, and has no link.")
    for entrant, token in renewed:
        txn.secrets[entrant.id] = call.store.tokens.reissue(call.pipe, token)[1]
    return _invite(as_csv, txn, [entrant for entrant, _ in renewed])


@section.add(
    reading(
        "/entrants",
        page_of(EntrantView, "In order of entry."),
        query=schemas.NumberedQuery,
        tagged=False,
    )
)
def list_entrants(call: Call, tournament_id: str) -> Page[EntrantView]:
    """List the entrants"""
    first = call.query.get("cursor", 0)
    last = first + page_size(call)

    def look(tournament: Tournament, _: object) -> Page[EntrantView]:
        shown = _shown(call, tournament, tournament.entrants(slice(first, last)))
        cursor = str(last) if last < tournament.state.entrants else None
        return {"items": shown, "next_cursor": cursor}

    return access.read(call, tournament_id, look)


@section.add(reading(ENTRANT, EntrantView, tagged=False))
def get_entrant(call: Call, tournament_id: str, name: str) -> EntrantView:
    """Read an entrant"""
    shown = access.read(call, tournament_id, lambda e, _: _shown(call, e, [e.entrant_called(name)]))
    return shown[0]


@section.add(
    changing(
        ENTRANT, ChangedEntrantView, "PATCH", body=EntrantChangeSchema, example={"withdrawn": True}
    )
)
def change_entrant(call: Call, tournament_id: str, name: str) -> ChangedEntrantView:
    """Withdraw, give notice of absence, or put an entry right

    Withdrawing forfeits the games in hand, unless the round is paired again: see `re_pair`.
    """
    with transaction_for(call, tournament_id) as txn:
        entrant = txn.tournament.entrant_called(name)
        withdrawals.change_entry(txn.tournament, entrant, call.document, txn.online.any_begun)
    return {**_shown(call, txn.tournament, [entrant])[0], "warnings": txn.tournament.warnings}


@section.add(
    changing(
        f"{ENTRANT}/forces",
        page_of(ForceCostView, "One for each scenario that it was checked against."),
        body=ForceEntrySchema,
        example={"side": "mob", "force": {"package": "small_mob"}},
    )
)
def send_force(call: Call, tournament_id: str, name: str) -> Page[ForceCostView]:
    """Send your force for a side

    It is checked at once, and sealed until its round starts. A later one takes its place.
    """
    with transaction_for(call, tournament_id) as txn:
        costs = forces.submit(txn.tournament, txn.tournament.entrant_called(name), call.document)
    return {"items": costs, "next_cursor": None}


def _shown(call: Call, tournament: Tournament, listed: list[Entrant]) -> list[EntrantView]:
    items = [views.entrant(tournament, entrant) for entrant in listed]
    if tournament.actor.role != model.PUBLIC:
        tokens = call.store.tokens.many([entrant.token for entrant in listed if entrant.token])
        for item, entrant in zip(items, listed, strict=True):
            token = tokens.get(entrant.token or "")
            item["access"] = token.to_json() if token else None
    return items


def _invite(
    as_csv: bool, txn: TournamentTransaction, entered: list[Entrant], **more: object
) -> Response:
    items = invitations(txn, entered)
    if not as_csv:
        return answer({"items": items, "next_cursor": None, **more})
    return csv_file(views.mail_merge(items), "links")
