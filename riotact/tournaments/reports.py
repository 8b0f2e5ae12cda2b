"""What a report says of a game: a bare result, or a record that is replayed for its result."""

from riotact.data.records import Record
from riotact.data.rulings import Ruling
from riotact.data.scenarios import ResolvedScenario
from riotact.engine.plain import Json, listed
from riotact.engine.rules.victory import GRADES
from riotact.records.adjudication import adjudicate
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from riotact.scenarios.schemas.fields import normal_id
from riotact.tournaments import forces, model, scoring
from riotact.tournaments.model import Game, GameResult
from riotact.tournaments.tournament import Objection, Tournament


def read_report(
    tournament: Tournament, game: Game, document: Document, given: Json, catalogue: Catalogue
) -> tuple[GameResult, Record | None]:
    """The result that a report gives, and its complete record if it has one."""
    context = Findings().at(document)
    ways = [way for way in ("winner", "draw", "no_shows", "record") if given.get(way)]
    if len(ways) != 1:
        message = "Give just one of 'winner', 'draw', 'no_shows' and 'record'."
        context.error("invalid_value", message)
    if "grade" in given and "winner" not in given:
        (context / "grade").error("invalid_value", "A grade goes with a 'winner'.")
    for side in given.get("vp", {}):
        (context / "vp" / side).known("side", side, game.seats)
    if "vp" in given and (len(given["vp"]) < 2 or "record" in given or "no_shows" in given):
        (context / "vp").error("invalid_value", "Give both sides' VP, with a 'winner' or a 'draw'.")
    context.findings.raise_errors()

    record = None
    result: GameResult = {"winner": None, "grade": GRADES[0], "source": "report"}
    if "record" in given:
        _check_may_replay(tournament, game)
        ruling = _verified(tournament, game, context / "record", catalogue)
        assert ruling["result"]  # it is finished
        result, record = scoring.ruled(ruling["result"], "record"), ruling["record"]
    elif "no_shows" in given:
        absent = {
            _side(tournament, game, name, context / "no_shows" / index)
            for index, name in enumerate(given["no_shows"])
        }
        result = scoring.forfeit(game, list(absent), "report")
    elif "winner" in given:
        winner = _side(tournament, game, given["winner"], context / "winner")
        result |= {"winner": winner, "grade": given.get("grade", GRADES[1])}
    context.findings.raise_errors()
    if "vp" in given:
        result["vp"] = dict(sorted(given["vp"].items()))
    return result, record


def _side(tournament: Tournament, game: Game, name: str, context: ValidationContext) -> str:
    entrant = tournament.find_entrant(name)
    side = (entrant and game.side_of(entrant.id)) or normal_id(name)
    if side not in game.seats:
        seated = [f"{tournament.entrant(e).name} ({each})" for each, e in game.seats.items()]
        message = f"Game {game.id} is between {listed(seated)}, not '{name}'."
        context.error("unknown_entrant", message)
    return side


def _check_may_replay(tournament: Tournament, game: Game) -> None:
    """Refuse a record while units are secret, since a replay's refusals tell where they stand."""
    number, actor = game.place[0], tournament.actor
    if game.result is not None or not forces.may_hide_units(tournament, number):
        return
    if game.venue == model.ONLINE:
        message = (
            f"Game {game.id} is online, and may have hidden units that no other record knows of. "
            "Play it out there, or report the bare result."
        )
        raise Objection("sealed_force", message)
    for side, rival in {} if actor.officiates else game.seats.items():
        unheard = rival != actor.id and rival not in game.reports
        if unheard and forces.own_force(tournament, rival, number, side):
            message = (
                "Your opponent's force is sealed, so a record cannot be replayed until they have "
                "reported the game. Report the bare result, and let them send the record."
            )
            raise Objection("sealed_force", message)


def _verified(
    tournament: Tournament, game: Game, context: ValidationContext, catalogue: Catalogue
) -> Ruling:
    """The ruling on a record, which must be a whole game of this scenario with these forces."""
    document, scenario = context.document, forces.scenario_for(tournament, game)
    if not isinstance(document.data, dict):
        context.error("wrong_type", "Expected the record itself.")
    elif document.child("scenario").data is not None:
        named = resolve_scenario(document.child("scenario"), catalogue)
        if _essence(named) not in map(_essence, (scenario, tournament.scenario(game.place[0]))):
            message = f"Game {game.id} is {scenario['name']}, and this is not that scenario."
            (context / "scenario").error("wrong_scenario", message)
    if document.child("forces").data:
        message = "The game is played with the forces that the tournament holds. Leave these out."
        (context / "forces").error("wrong_forces", message)
    if normal_id(document.child("finish").data) == "bots":
        (context / "finish").error("unfinished", "The players must finish the game themselves.")
    context.findings.raise_errors()

    # A record's faults keep their paths and lines, though its scenario is now ours.
    whole: object = {**document.data, "scenario": scenario}
    for key in reversed(document.path):
        whole = {key: whole}
    ruling = adjudicate(Document(whole, lines=document.lines).child(*document.path))
    if ruling["status"] == "refused":
        refusal = ruling["refusals"][-1]
        message = f"This order is refused by rule {refusal['rule']}. {refusal['message']}"
        (context / "orders" / refusal["order"]).error(refusal["code"], message)
    elif "divergence" in ruling:
        context.error("divergence", ruling["divergence"]["message"])
    elif ruling["status"] != "finished":
        lack = "dice" if ruling["status"] == "needs_dice" else "orders"
        context.error("unfinished", f"Its {lack} run out in turn {ruling['state']['turn']}.")
    context.findings.raise_errors()
    return ruling


def _essence(scenario: ResolvedScenario) -> ResolvedScenario:
    """A scenario without the labels that make no difference to play."""
    return {**scenario, "id": "", "format": 0}
