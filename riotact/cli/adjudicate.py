"""`riotact adjudicate`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeGuard, cast

import typer
from rich.console import Console

from riotact.cli.options import AsJson, Brief, RulesetFile, file_argument, swapped_ruleset
from riotact.cli.riot_reports import riot_standing, show_riot_events
from riotact.cli.terminal import out, print_json, progress_bar, say, show_faults, warn_of_encoding
from riotact.data import limits
from riotact.data.riots import RiotRuling
from riotact.data.rulings import RefusalData, Ruling
from riotact.records import adjudication
from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.reader import Document
from riotact.sources import is_batch, open_file, records_in

_HEADINGS = {"turn": "bold", "player_turn": "bold dim"}


def adjudicate(
    files: Annotated[
        list[Path], file_argument("FILE...", "Each a record, a riot or a list of `records`.")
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
                refused = True
                _show_broken(path, label, error, as_json)
            else:
                refused |= ruling["status"] == "refused"
                if as_json:
                    print_json(ruling)
                else:
                    show_ruling(label, ruling, brief)
            progress(done)
    raise typer.Exit(1 if refused else 0)


def _records(path: Path) -> Iterator[tuple[Path, str, Document | InvalidDocument]]:
    try:
        document = open_file(path, limits.BATCH_BYTES)
    except InvalidDocument as error:
        yield path, str(path), error
        return
    if is_batch(document):
        listed = enumerate(records_in(document, path), 1)
        records = {f"{path}, record {number}": record for number, record in listed}
    else:
        records = {str(path): document}
    read = (each for each in (document, *records.values()) if isinstance(each, Document))
    warn_of_encoding(path, (warning for each in read for warning in each.warnings))
    for label, record in records.items():
        yield path, label, record


def _show_broken(path: Path, label: str, error: InvalidDocument, as_json: bool) -> None:
    if as_json:
        print_json(adjudication.broken_ruling(error))
    else:
        show_faults(str(path), error.faults, "error")
        say(f"{label}: refused.", "bold red")


def show_ruling(label: str, ruling: Ruling | RiotRuling, brief: bool) -> None:
    if not _is_of_street(ruling):
        show_riot_events([] if brief else cast(RiotRuling, ruling)["events"])
    elif not brief:
        for event in ruling["events"]:
            if event["type"] != "game_over":
                say(f"{event['rule']:>5}  {event['text']}", _HEADINGS.get(event["type"], ""))
    for refusal in ruling["refusals"]:
        show_refusal(f"{label}: /orders/{refusal['order']}", refusal)
    if divergence := ruling.get("divergence"):
        say(f"{label}: this is not the game that was recorded. {divergence['message']}", "red")
    say(f"{label}: {_summary(ruling)}", "bold red" if ruling["status"] == "refused" else "bold")
    if _is_of_street(ruling) and ruling["result"] and not brief:
        for score in ruling["result"]["score"]:
            say(f"  {score['side']}: {score['vp']} VP", "bold")
            for line in score["lines"]:
                say(f"  {line['vp']:>6}  {line['text']}")


def show_refusal(order: str, refusal: RefusalData, console: Console = out) -> None:
    fate, colour = ("voided", "yellow") if refusal["voided"] else ("refused", "red")
    say(f"{order} is {fate} by rule {refusal['rule']}. {refusal['message']}", colour, console)


def _is_of_street(ruling: Ruling | RiotRuling) -> TypeGuard[Ruling]:
    return "stage" not in ruling["state"]


def _summary(ruling: Ruling | RiotRuling) -> str:
    if ruling["status"] == "refused":
        return "refused."
    if ruling["status"] == "needs_dice":
        so_far = ruling["next_roll"]["so_far"] if _is_of_street(ruling) else []
        return " ".join(["needs dice.", *so_far, ruling["next_roll"]["text"]])
    if ruling["result"]:
        return f"finished. {ruling['result']['text']}"
    if not _is_of_street(ruling):
        return f"in progress. {riot_standing(cast(RiotRuling, ruling)['state'])}"
    state = ruling["state"]
    awaited = state["awaiting"][0]
    return f"in progress. Turn {state['turn']}, {state['phase']} phase, awaiting {awaited}."
