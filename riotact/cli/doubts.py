"""What the commands tell an organiser about their files, and what they say back."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console

from riotact.cli.terminal import say, stop
from riotact.engine.plain import counted, did_you_mean, listed
from riotact.tournaments.collection.request import REASON_LENGTH
from riotact.tournaments.doubts import Cause, LeftOut, PassedOver
from riotact.tournaments.forum import status
from riotact.tournaments.standings import Standings

_MOST_SHOWN = 5


def acceptances(given: Sequence[str], files: Sequence[str]) -> dict[str, str]:
    """The reason for each record that `--accept FILE=REASON` names. Either part may have a `=`."""
    accepted = {}
    for text in given:
        splits = [(text[:at], text[at + 1 :].strip()) for at, it in enumerate(text) if it == "="]
        name, reason = next((it for it in splits if _meant(it[0], files)), [*splits, (text, "")][0])
        meant = _meant(name, files)
        if not reason or len(reason) > REASON_LENGTH:
            stop("--accept", f"Write FILE=REASON, with a reason of up to {REASON_LENGTH} letters.")
        if not meant:
            hint = did_you_mean(name, [*files, *(Path(file).name for file in files)])
            stop("--accept", f"'{name}' is not among the records.{hint}")
        if meant[1:]:
            stop("--accept", f"'{name}' may be {listed(meant, 'or')}. Give more of its path.")
        accepted[meant[0]] = reason
    return accepted


def _meant(name: str, files: Sequence[str]) -> list[str]:
    """A record goes by any path to it, or by the end of its path."""
    path = Path(name.strip())
    exact = [file for file in files if Path(file).resolve() == path.resolve()]
    return exact or [file for file in files if Path(file).parts[-len(path.parts) :] == path.parts]


def show_doubts(ranked: Standings, console: Console) -> None:
    say("", console=console)
    say(f"{counted(len(ranked['games']), 'game')} counted from records.", console=console)
    for game in ranked["games"]:
        if "accepted" in game:
            say(f"{game['file']}: accepted as played. Reason: {game['accepted']}", console=console)
    show_passed_over(ranked["passed_over"], console)
    if ranked["provisional"]:
        say("", console=console)
        say(status(ranked), "bold red", console)
    for omitted in ranked["left_out"]:
        _show_left_out(omitted, console)


def show_passed_over(files: Sequence[PassedOver], console: Console) -> None:
    for each in files:
        say(f"{each['file']}: passed over. {each['message']}", "dim", console)


def _show_left_out(omitted: LeftOut, console: Console) -> None:
    file, doubts = omitted["file"], omitted["doubts"]
    say("", console=console)
    for doubt in doubts[:_MOST_SHOWN]:
        say(f"{_place(file, doubt)} {doubt['message']}", console=console)
    if more := doubts[_MOST_SHOWN:]:
        say(f"{file}: and {len(more)} more, which --json lists.", console=console)
    option = f' --accept "{file}=REASON"' if omitted["acceptable"] else ""
    say(f"  {omitted['remedy']}{option}", "yellow", console)


def _place(file: str, doubt: Cause) -> str:
    """As compilers write it, so that an editor can jump to the line."""
    line = f":{doubt['line']}" if "line" in doubt else ""
    return f"{file}{line}:" + (f" /orders/{doubt['order']}:" if "order" in doubt else "")
