"""`riotact adjudicate`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.options import AsJson, Brief, RulesetFile, swapped_ruleset
from riotact.cli.riot_reports import riot_standing, show_riot_events
from riotact.cli.terminal import out, print_json, progress_bar, say, show_faults
from riotact.engine.plain import Json
from riotact.records import adjudication
from riotact.scenarios import limits
from riotact.scenarios.faults import Fault, InvalidDocument
from riotact.scenarios.reader import Document
from riotact.sources import is_batch, open_file, records_in

_HEADINGS = {"turn": "bold", "player_turn": "bold dim"}


def adjudicate(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", readable=False, help="Each a record, a riot or a list of `records`."
        ),
    ],
    brief: Brief = False,
    ruleset: RulesetFile = None,
    as_json: AsJson = False,
) -> None:
    """Rule on game records, with the reason for every ruling. Exits 1 if one is refused."""
    rules = swapped_ruleset(ruleset)
    records = [record for path in files for record in _records(path)]
    refused = False
    # Rulings on the screen are progress enough, and a bar would be drawn over them.
    with progress_bar("Ruling", len(records), shown=not out.is_terminal) as progress:
        for done, (path, label, record) in enumerate(records, 1):
            try:
                if isinstance(record, InvalidDocument):
                    raise record
                ruling = adjudication.adjudicate_any(record, ruleset=rules)
            except InvalidDocument as error:
                ruling = adjudication.broken_ruling(error)
            refused |= ruling["status"] == "refused"
            if as_json:
                print_json(ruling)
            else:
                show_ruling(path, label, ruling, brief)
            progress(done)
    raise typer.Exit(1 if refused else 0)


def _records(path: Path) -> Iterator[tuple[Path, str, Document | InvalidDocument]]:
    try:
        document = open_file(path, limits.BATCH_BYTES)
    except InvalidDocument as error:
        yield path, str(path), error
        return
    if is_batch(document):
        for number, record in enumerate(records_in(document, path), 1):
            yield path, f"{path}, record {number}", record
    else:
        yield path, str(path), document


def show_ruling(path: Path, label: str, ruling: Json, brief: bool) -> None:
    events = [] if brief else ruling["events"]
    if _is_of_riot(ruling):
        show_riot_events(events)
        events = []
    for event in events:
        if event["type"] != "game_over":
            say(f"{event['rule']:>5}  {event['text']}", _HEADINGS.get(event["type"], ""))
    show_faults(str(path), [Fault(**fault) for fault in ruling.get("errors", [])], "error")
    for refusal in ruling["refusals"]:
        fate, colour = ("voided", "yellow") if refusal["voided"] else ("refused", "red")
        where = f"/orders/{refusal['order']}"
        say(f"{label}: {where} is {fate} by rule {refusal['rule']}. {refusal['message']}", colour)
    if "divergence" in ruling:
        say(
            f"{label}: this is not the game that was recorded. {ruling['divergence']['message']}",
            "red",
        )
    say(f"{label}: {_summary(ruling)}", "bold red" if ruling["status"] == "refused" else "bold")
    if ruling["result"] and not brief:
        for score in ruling["result"].get("score", []):
            say(f"  {score['side']}: {score['vp']} VP", "bold")
            for line in score["lines"]:
                say(f"  {line['vp']:>6}  {line['text']}")


def _is_of_riot(ruling: Json) -> bool:
    return "stage" in (ruling["state"] or {})


def _summary(ruling: Json) -> str:
    state = ruling["state"]
    if ruling["status"] == "finished":
        return f"finished. {ruling['result']['text']}"
    if ruling["status"] == "needs_dice":
        wanted = ruling["next_roll"]
        return " ".join(["needs dice.", *wanted.get("so_far", []), wanted["text"]])
    if ruling["status"] == "refused":
        return "refused."
    if _is_of_riot(ruling):
        return f"in progress. {riot_standing(state)}"
    awaited = state["awaiting"][0]
    return f"in progress. Turn {state['turn']}, {state['phase']} phase, awaiting {awaited}."
