"""Riots for the tests, and short ways to play them."""

import copy

from riotact.records.adjudication import adjudicate_any
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.reader import Document

EXAMPLE = {
    "cause": "persecution",
    "crowd": 600,
    "guards": 60,
    "agitators": {"count": 2, "skill": 5},
    "ordered_to_disperse": True,
    "distance": 50,
    "minutes": 60,
}
# Its chance is the base chance of 0 and +30 for its size, and its riot roll is at -10.
PLAIN = {"cause": "shortages", "crowd": 200, "guards": 10, "minutes": 600}
LINE = PLAIN | {"stage": "skirmish_line", "guards": 0}


def tables():
    return copy.deepcopy(LIBRARY.find("ruleset", "standard").document["riot"])


def play(riot, *rolls, **changes):
    """The ruling with these table dice."""
    return adjudicate_any(Document(riot | {"dice": {"rolls": list(rolls)}} | changes))


def events(ruling, kind):
    return [event for event in ruling["events"] if event["type"] == kind]


def first(ruling):
    return ruling["events"][0]
