"""`riotact import` and `riotact turn`: files from VASSAL, handed back to the referee."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import quote

import typer

from riotact.cli.adjudicate import show_refusal
from riotact.cli.options import (
    AsJson,
    RulesetFile,
    checked_scenario,
    file_argument,
    swapped_ruleset,
)
from riotact.cli.terminal import blaming, err, print_json, say, show_faults, stop
from riotact.cli.writing import Overwrite, check_writable, document_content, write_file, write_out
from riotact.data import limits
from riotact.data.records import OrderData
from riotact.data.rulings import RefusalData, Ruling
from riotact.scenarios.reader import Document
from riotact.scenarios.writer import as_yaml
from riotact.sources import file_content, open_file, read_logs

SideOption = Annotated[
    str | None,
    typer.Option(help="Whose log it is, if its stamp does not say."),
]


def import_file(
    files: Annotated[
        list[Path],
        file_argument(
            "FILE...", "A .vsav or .vlog; or one game's logs, or a ZIP or folder of them."
        ),
    ],
    kind: Annotated[
        Literal["scenario", "position", "record"] | None,
        typer.Option(
            "--kind",
            case_sensitive=False,
            help="A scenario for a save and a record for a log, if absent.",
        ),
    ] = None,
    scenario: Annotated[
        str | None,
        typer.Option(
            "--scenario",
            metavar="SCENARIO",
            help="The one that it was made from, unless that is in the library.",
        ),
    ] = None,
    side: SideOption = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write.")
    ] = None,
    ruleset: RulesetFile = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Turn a VASSAL save into a scenario or position, or logs into a record. Exits 1 on a fault."""
    from riotact.exporters.vassal.importing import import_game, import_run  # slow to load

    check_writable(output, overwrite)
    rules = swapped_ruleset(ruleset)
    source = Document(checked_scenario(scenario, rules)) if scenario else None
    file = files[0]
    with blaming(str(file) if len(files) == 1 else f"{len(files)} files"):
        logs = read_logs(files)
        if len(logs) == 1:
            imported = import_game(logs[0][1], kind, source, side, ruleset=rules)
        else:
            imported = import_run(logs, kind, source, ruleset=rules)
    document = imported["document"]
    if output:
        write_file(output, document_content(output, document))
    if as_json:
        print_json(imported)
    else:
        if output:
            say(f"Wrote {output}, a {imported['kind']}.")
        else:
            write_out(as_yaml(document).encode())
        _show_ignored(file, (it["message"] for it in imported["ignored"]))
        show_faults(str(output or file), imported["errors"], "error", err)
        # A record's warnings have the lines of its log.
        warned_of = file if imported["kind"] == "record" else output or file
        show_faults(str(warned_of), imported["warnings"], "warning", err)
        _show_refusals(file, imported["refusals"], document.get("orders", []))
    raise typer.Exit(0 if imported["valid"] else 1)


def turn(
    record: Annotated[Path, file_argument("RECORD", "The game. It is rewritten.")],
    log: Annotated[Path, file_argument("LOG", "A player's .vlog or .vsav.")],
    side: SideOption = None,
    replies: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER", help="Where the reply logs go. Beside the record, if absent."
        ),
    ] = None,
    ruleset: RulesetFile = None,
    as_json: AsJson = False,
) -> None:
    """Rule on a player's VASSAL log, and write each side's reply. Exits 1 if it is refused."""
    from riotact.exporters.vassal.post import deliver, reopen  # slow to load
    from riotact.exporters.vassal.reading import FILE_BYTES

    if record.suffix.lower() in (".vlog", ".vsav"):
        stop(record, "The game's record comes first, and then the player's log.")
    rules = swapped_ruleset(ruleset)
    with blaming(str(record)):
        before = reopen(open_file(record, limits.BATCH_BYTES), record.stem, rules)
    with blaming(str(log)):
        delivery = deliver(before, file_content(log, FILE_BYTES), side)
    ruling, orders = delivery.ruling, delivery.reading.orders
    ignored = delivery.reading.ignored
    folder = replies or record.parent
    files = {it: folder / f"{record.stem}-{quote(it, safe='')}.vlog" for it in delivery.replies}
    # The record last, so that a reply that cannot be written leaves the log to be sent again.
    for side_id, path in files.items():
        write_file(path, delivery.replies[side_id])
    if delivery.replies:
        write_file(record, document_content(record, ruling["record"]))

    if as_json:
        written = {side_id: str(path) for side_id, path in files.items()}
        news = {"orders": orders, "ignored": ignored, "replies": written}
        summary = {"status": ruling["status"], "state": ruling["state"], "result": ruling["result"]}
        print_json({**summary, "events": delivery.events, "refusals": delivery.refusals, **news})
    else:
        for event in delivery.events:
            say(f"{event['rule']:>5}  {event['text']}")
        _show_ignored(log, (it["message"] for it in ignored))
        _show_refusals(log, delivery.refusals, orders)
        say(_state_of_play(record, ruling), "bold")
        for side_id, path in files.items():
            say(f"Send {path} to {side_id}.")
    raise typer.Exit(0 if delivery.replies else 1)


def _state_of_play(record: Path, ruling: Ruling) -> str:
    if ruling["status"] == "needs_dice":
        return f"{record} is unchanged: its rolls have run out. {ruling['next_roll']['text']}"
    if ruling["status"] == "refused":
        return f"{record} is unchanged."
    if ruling["result"]:
        return f"{record}: the game is over."
    return f"{record}: turn {ruling['state']['turn']}, awaiting {ruling['state']['awaiting'][0]}."


def _show_ignored(file: Path, messages: Iterable[str]) -> None:
    for message in messages:
        say(f"{file}: ignored: {message}", "yellow", err)


def _show_refusals(file: Path, refusals: list[RefusalData], orders: list[OrderData]) -> None:
    for refusal in refusals:
        show_refusal(f"{file}: an order to {orders[refusal['order']]['type']}", refusal, err)
