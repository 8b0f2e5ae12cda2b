"""Setting an event up, and changing its settings and referees."""

import secrets
from typing import cast

from riotact.engine.plain import Json, counted, listed
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.forces import price
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve
from riotact.tournaments import draw, entry, forces, limits, model, tiebreaks
from riotact.tournaments.model import Entrant, TournamentState
from riotact.tournaments.results import full_scoring, no_such_entrant
from riotact.tournaments.schemas import (
    NewRefereeSchema,
    NewTournamentSchema,
    TournamentChangeSchema,
)
from riotact.tournaments.settings import BilledScenario, BilledSide, Settings
from riotact.tournaments.tournament import Missing, Objection, Tournament

_DEFAULTS = {
    "description": None,
    "rounds": None,
    "cycles": 1,
    "seeding": "listed",
    "games_per_match": 2,
    "venue": model.ONLINE,
    "advance": "automatic",
    "published": False,
    "rematches": True,
    "dispute_seconds": 0,
    "no_shows": 0,
    "forces": None,
    "clock": {"seconds": 2 * 24 * 3600, "on_expiry": "forfeit"},
    "setup": False,
    "tiebreaks": tiebreaks.DEFAULT_ORDER,
}


def found(event: Tournament, document: Document, catalogue: Catalogue) -> list[Entrant]:
    """Fill an empty shelf from a tournament's document. Raises InvalidDocument."""
    spot = Findings().at(document)
    given = spot.load(NewTournamentSchema())
    scenarios = [
        _two_sided(spot / "scenarios" / index, catalogue)
        for index, scenario in enumerate(given.get("scenarios", []))
        if scenario is not None
    ]
    _check_system(given, spot)
    spot.findings.raise_errors()
    entrants, forbidden = given.pop("entrants", []), given.pop("forbidden", [])

    everyone_meets = given["system"] == model.ROUND_ROBIN
    scoring = ({"bye": 0} if everyone_meets else {}) | given.get("scoring", {})
    settings = {
        **_DEFAULTS,
        "seed": secrets.token_hex(16),
        "unplayed": tiebreaks.AS_PLAYED if everyone_meets else tiebreaks.OWN_POINTS,
        **given,
        "scoring": full_scoring(scoring, spot / "scoring"),
        "scenarios": [_billing(scenario) for scenario in scenarios],
    }
    event.shelf.put("settings", settings)
    event.shelf.put("head", TournamentState(event.now, names_indexed=True))
    event.draw.begin()
    for index, scenario in enumerate(scenarios):
        event.shelf.put(f"scenario/{index}", scenario)
    forces.check_defaults(event, spot / "forces" / "default")
    event.log("created", f"{settings['name']} was created.")

    entered = entry.admit(event, entrants, spot / "entrants")
    names = [entrant.name for entrant in entered]
    for index, pair in enumerate(forbidden):
        for place, name in enumerate(pair):
            if not event.find_entrant(name):
                no_such_entrant(spot / "forbidden" / index / place, name, names)
    spot.findings.raise_errors()
    for first, second in forbidden:
        draw.forbid(event, Document({"first": first, "second": second}))
    return entered


def amend(event: Tournament, document: Document) -> None:
    event.require_organiser()
    given = document.load(TournamentChangeSchema())
    changes = {name: value for name, value in given.items() if value != event.settings.get(name)}
    if "rounds" in changes:
        event.require_unfinished()
        event.require_swiss("a number of rounds")
        if changes["rounds"] < event.head.round:
            raise Objection("round_paired", f"Round {event.head.round} has been paired already.")
        if event.head.status == model.RUNNING:
            event.head.rounds = changes["rounds"]
    event.settings.update(cast(Settings, changes))
    if changes:
        event.log("settings", f"A change was made to {listed(list(changes))}.", changes=changes)


def appoint(event: Tournament, document: Document) -> str:
    """Gives the new referee's id."""
    event.require_organiser()
    name, head = document.load(NewRefereeSchema())["name"], event.head
    if len(head.referees) >= limits.REFEREES:
        raise Objection("too_many", f"An event has at most {limits.REFEREES} referees.")
    head.appointed += 1
    head.referees[f"r{head.appointed}"] = name
    event.log("referee_appointed", f"{name} is a referee.")
    return f"r{head.appointed}"


def dismiss(event: Tournament, referee_id: str) -> None:
    event.require_organiser()
    if referee_id not in event.head.referees:
        raise Missing("unknown_referee", f"There is no referee '{referee_id[:40]}'.")
    event.log("referee_dismissed", f"{event.head.referees.pop(referee_id)} is no longer a referee.")


def _two_sided(spot: ValidationContext, catalogue: Catalogue) -> Json:
    own = Findings().at(spot.document)  # or one scenario's faults would stop the others resolving
    scenario = resolve(own, catalogue, None, {}) or {}
    spot.findings.errors += own.findings.errors
    if len(scenario.get("sides", [])) > 2:
        sides = [side["id"] for side in scenario["sides"]]
        message = (
            f"{scenario['name']} has {counted(len(sides), 'side')}: {listed(sides)}. "
            "A tournament pairs two entrants, so its scenarios must have two."
        )
        spot.error("too_many_sides", message)
    return scenario


def _billing(scenario: Json) -> BilledScenario:
    """A side with no limit may spend what the scenario's own force costs."""
    sides: list[BilledSide] = [
        {
            "id": side["id"],
            "name": side.get("name", side["id"]),
            "role": side["role"],
            "points": side.get(
                "points", price(side["force"]["units"], scenario["ruleset"], None)["total"]
            ),
        }
        for side in scenario["sides"]
    ]
    return {"id": scenario.get("id"), "name": scenario["name"], "sides": sides}


def _check_system(given: Json, spot: ValidationContext) -> None:
    system = given.get("system")
    if given.get("cycles", 1) > 1 and system != model.ROUND_ROBIN:
        (spot / "cycles").error("invalid_value", "Only a round robin has cycles.")
    if given.get("forbidden") and system != model.SWISS:
        (spot / "forbidden").error("swiss_only", "Only a Swiss can keep two entrants apart.")
    if "bye" in given.get("scoring", {}) and system == model.KNOCKOUT:
        (spot / "scoring" / "bye").error("invalid_value", "In a knockout, a bye scores as a win.")
