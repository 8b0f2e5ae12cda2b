"""Entering, withdrawing and missing rounds."""

import re

from riotact.engine.bots.catalogue import DEFAULT_BOT
from riotact.engine.plain import Json, listed
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.reader import Document
from riotact.tournaments import forces, limits, model, scoring
from riotact.tournaments.fields import name_key
from riotact.tournaments.model import Entrant
from riotact.tournaments.schemas import EntrantChangeSchema, NewEntrantSchema, NewEntrantsSchema
from riotact.tournaments.tournament import NotAllowed, Objection, Tournament


def enter(event: Tournament, document: Document) -> Entrant:
    event.require_organiser()
    spot = Findings().at(document)
    entrant = _admit(event, document.load(NewEntrantSchema()), spot)
    spot.findings.raise_errors()
    return entrant


def enter_all(event: Tournament, document: Document) -> list[Entrant]:
    """All of them or, if one has a fault, none."""
    event.require_organiser()
    spot = Findings().at(document)
    entrants = admit(event, document.load(NewEntrantsSchema())["entrants"], spot / "entrants")
    spot.findings.raise_errors()
    return entrants


def admit(event: Tournament, listing: list[Json], spot: ValidationContext) -> list[Entrant]:
    return [_admit(event, given, spot / index) for index, given in enumerate(listing)]


def change(event: Tournament, entrant: Entrant, document: Document) -> None:
    """An entrant may withdraw or give notice of absence. The rest is for officials."""
    spot = Findings().at(document)
    given = document.load(EntrantChangeSchema())
    reason = given.pop("reason", None)
    if "email" in given and not event.actor.has_details_of(entrant.id):
        event.require_organiser()  # even if it is the same, or the answer would confirm a guess
    given = {name: value for name, value in given.items() if value != getattr(entrant, name)}
    if not event.actor.officiates:
        if event.actor.id != entrant.id:
            raise NotAllowed("not_yours", "An entrant's token changes only that entrant.")
        if given.keys() - {"absent", "withdrawn"} or given.get("withdrawn") is False:
            event.require_official()
    if "name" in given:
        _rename(event, entrant, given["name"], spot / "name")
    if "email" in given:
        event.require_organiser()
        entrant.email = given["email"]
    if "rating" in given:
        if event.head.status != model.OPEN:
            raise Objection("already_started", "The seeding was fixed at the start.")
        entrant.rating = given["rating"]
        event.log("rating", f"{entrant.name} is rated {entrant.rating}.", entrant=entrant.id)
    if "absent" in given:
        _set_absences(event, entrant, given["absent"], reason)
    if given.get("withdrawn"):
        withdraw(event, entrant, reason)
    elif "withdrawn" in given:
        _reinstate(event, entrant, reason)
    spot.findings.raise_errors()


def withdraw(event: Tournament, entrant: Entrant, reason: str | None) -> None:
    """Games in hand are forfeited. Those already finished stand."""
    event.require_unfinished()
    entrant.withdrawn = True
    event.log("withdrawn", f"{entrant.name} has withdrawn.", entrant=entrant.id, reason=reason)
    with forces.recounting(event, entrant.id):
        for game in event.games_in_hand(entrant.id):
            side = game.side_of(entrant.id) or ""
            scoring.settle(event, game, scoring.forfeit(game, [side], "withdrawal"))


def _admit(event: Tournament, given: Json, spot: ValidationContext) -> Entrant:
    event.require_unfinished()
    head = event.head
    if head.entrants >= limits.ENTRANTS:
        raise Objection("too_many", f"An event has at most {limits.ENTRANTS:,} entrants.")
    brought = given.pop("forces", {})
    entrant = Entrant(f"e{head.entrants + 1}", from_round=head.round + 1, **given)
    if entrant.doctrine is not None or entrant.doctrines:
        if entrant.bot not in (None, DEFAULT_BOT):
            (spot / "bot").error("invalid_value", f"Only the {DEFAULT_BOT} bot takes a doctrine.")
        entrant.bot = DEFAULT_BOT
    for side in entrant.doctrines:
        (spot / "doctrines" / side).known("side", side, forces.side_words(event))
    _claim_name(event, entrant, entrant.name, spot / "name")
    head.entrants += 1
    event.shelf.put(f"entrant/{entrant.id}", entrant)
    if head.status == model.RUNNING:
        _seed_late(event, entrant)
    late = f", from round {entrant.from_round}" if head.round else ""
    event.log("entered", f"{entrant.name} has entered{late}.", entrant=entrant.id)
    for side, force in brought.items():
        if (spot / "forces" / side).known("side", side, forces.side_words(event)):
            forces.lodge(event, entrant, side, None, force, spot / "forces" / side)
    return entrant


def _claim_name(event: Tournament, entrant: Entrant, name: str, spot: ValidationContext) -> None:
    key = name_key(name)
    holder = event.find_entrant(name)
    if re.fullmatch(r"e[0-9]+", key) and key != entrant.id:
        spot.error("invalid_value", f"'{name}' would be taken for an entrant's id.")
    elif holder and holder.id != entrant.id:
        spot.error("duplicate_name", f"There is already an entrant called {holder.name}.")
    else:
        event.shelf.put(f"name/{key}", {"id": entrant.id})


def _rename(event: Tournament, entrant: Entrant, name: str, spot: ValidationContext) -> None:
    event.shelf.put(f"name/{name_key(entrant.name)}", None)
    _claim_name(event, entrant, name, spot)
    event.log("renamed", f"{entrant.name} is now called {name}.", entrant=entrant.id)
    entrant.name = name


def _seed_late(event: Tournament, entrant: Entrant) -> None:
    system, seeding = event.settings["system"], event.draw.seeding
    if event.head.round == event.head.rounds:
        raise Objection("too_late", "The last round has been paired.")
    if system == model.KNOCKOUT:
        raise Objection("too_late", "A knockout takes no entrant once its bracket is drawn.")
    if system == model.ROUND_ROBIN and len(seeding) % 2 == 0:
        message = "A round robin takes a late entrant only in place of the bye, and this has none."
        raise Objection("too_late", message)
    seeding.append(entrant.id)


def _reinstate(event: Tournament, entrant: Entrant, reason: str | None) -> None:
    event.require_unfinished()
    if event.head.status == model.RUNNING and entrant.id not in event.draw.seeding:
        _seed_late(event, entrant)
        entrant.from_round = event.head.round + 1
    entrant.withdrawn = False
    event.log("reinstated", f"{entrant.name} is back.", entrant=entrant.id, reason=reason)


def _set_absences(
    event: Tournament, entrant: Entrant, rounds: list[int], reason: str | None
) -> None:
    event.require_unfinished()
    paired = event.head.round
    if late := [n for n in rounds if n <= paired and n not in entrant.absent]:
        raise Objection("round_paired", f"Round {late[0]} has been paired already.")
    absent = {n for n in entrant.absent if n <= paired} | set(rounds)
    if absent == set(entrant.absent):
        return
    entrant.absent = sorted(absent)
    missed = listed([f"round {n}" for n in entrant.absent if n > paired]) or "no more rounds"
    event.log("absent", f"{entrant.name} will miss {missed}.", entrant=entrant.id, reason=reason)
