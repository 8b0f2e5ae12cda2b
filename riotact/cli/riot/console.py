"""A riot played a step at a time at a terminal."""

import re
from typing import cast

from riotact.cli.riot_reports import show_riot_events
from riotact.cli.terminal import say
from riotact.data.riots import RiotMove, RiotRecord, RiotRuling
from riotact.engine.plain import Json, did_you_mean, listed
from riotact.engine.riot.sequence import MOST_ROLLS
from riotact.records.riots.adjudication import rule_on
from riotact.records.riots.stepping import MoveRefused, make_move, trimmed_record
from riotact.scenarios.claims import without_claims
from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.riot import RiotMoveSchema

HELP = """\
  Enter, or roll N   take the next step, or N of them
  play               play on to the end
  order              the authorities order the crowd to disperse
  attack             they attack it
  hold               they do neither
  guards N           they have N guards from now on
  horses, dismount   they bring up horses or vehicles, or withdraw them
  incite, quiet      the agitators incite the crowd, or stop
  direct N RESULT    an agitator tries cluster N; Enter lets each try for the worst
  pass               the agitators try no more clusters in this period
  quit               stop here"""

# Each word's order, and the fields that the words after it fill.
_WORDS: dict[str, tuple[Json, list[str]]] = {
    "roll": ({"type": "roll"}, ["steps"]),
    "play": ({"type": "roll", "steps": MOST_ROLLS}, []),
    "order": ({"type": "respond", "ordered_to_disperse": True, "attacked": False}, []),
    "attack": ({"type": "respond", "attacked": True}, []),
    "hold": ({"type": "respond", "ordered_to_disperse": False, "attacked": False}, []),
    "guards": ({"type": "respond", "guards": ""}, ["guards"]),
    "horses": ({"type": "respond", "mounted": True}, []),
    "dismount": ({"type": "respond", "mounted": False}, []),
    "incite": ({"type": "incite", "inciting": True}, []),
    "quiet": ({"type": "incite", "inciting": False}, []),
    "direct": ({"type": "direct"}, ["cluster", "result"]),
    "pass": ({"type": "pass"}, []),
}


def split_rolls(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


class RiotConsole:
    """Each answer is added to the record, and kept if the record can still be ruled on."""

    def __init__(self, record: RiotRecord, source: Document) -> None:
        self.ruling = rule_on({**without_claims(record), "finish": "stop"}, source)

    def play(self) -> RiotRuling:
        say("Press Enter for each step. Type `help` for the orders.", "dim")
        show_riot_events(self.ruling["events"])
        while self.ruling["status"] in ("in_progress", "needs_dice"):
            try:
                words = split_rolls(input(self._prompt()).lower())
            except (EOFError, KeyboardInterrupt):
                print()
                break
            if words[:1] in (["quit"], ["q"], ["exit"]):
                break
            try:
                self._answer(words)
            except MoveRefused as error:
                say(error.fault.message, "red")
            except InvalidDocument as error:
                say(" ".join(fault.message for fault in error.faults), "red")
                if error.faults[0].code == "wrong_die":  # left in, it would bar every step
                    self._drop_unused_rolls()
        return self.ruling

    def _drop_unused_rolls(self) -> None:
        if unused := self.ruling.get("unused_rolls"):
            self.ruling = rule_on(trimmed_record(self.ruling))
            say(f"Set aside, unused: {', '.join(map(str, unused))}.", "yellow")

    def _prompt(self) -> str:
        if self.ruling["status"] == "needs_dice":
            return f"{self.ruling['next_roll']['text']} > "
        state = self.ruling["state"]
        if directing := state.get("directing"):
            clusters = listed([str(each) for each in directing["clusters"]], "or")
            say(
                f"An agitator may direct {clusters} to {listed(directing['results'], 'or')}.", "dim"
            )
        return f"{state['awaiting'][0]} > "

    def _answer(self, words: list[str]) -> None:
        word, *details = words or ["roll"]
        if word in ("help", "?"):
            print(HELP)
        elif self.ruling["status"] == "needs_dice":
            self._add({"rolls": words or [""]})
        elif word not in _WORDS:
            say(
                f"There is no order '{word}'.{did_you_mean(word, _WORDS) or ' Type `help`.'}", "red"
            )
        elif len(details) > len(_WORDS[word][1]):
            say(f"That is more than '{word}' takes. Type `help`.", "red")
        else:
            order, fields = _WORDS[word]
            self._add({"orders": [order | dict(zip(fields, details, strict=False))]})

    def _add(self, typed: Json) -> None:
        move = cast(RiotMove, Document(typed).load(RiotMoveSchema()))
        ruling = make_move(self.ruling["record"], move)
        show_riot_events(ruling["events"][len(self.ruling["events"]) :])
        self.ruling = ruling
