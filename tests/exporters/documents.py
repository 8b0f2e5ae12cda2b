"""Resolved scenarios to export."""

from copy import deepcopy
from functools import cache

from scenarios.catalogue import LIBRARY
from scenarios.reader import Document
from scenarios.validation import resolve_scenario

NASTY = [
    "Émeute à Zürich",
    "a;b/c\\d,e&f<g|h:i",
    "tab\there\x1bescape\x00",
    "{1+1}",
    "$PlayerName$ $",
    "<html><b>bold</b>",
    "'quoted'",
    "\\both ends\\",
    "!- 暴動 🔥",
]


@cache
def _library(scenario_id):
    return resolve_scenario(Document(scenario_id), LIBRARY)


def library(scenario_id):
    return deepcopy(_library(scenario_id))


def side(side_id, role, *units):
    """Each unit is its id, type and square."""
    force = [{"id": unit_id, "type": kind, "at": at} for unit_id, kind, at in units]
    return {"id": side_id, "role": role, "force": {"units": force}}


def skirmish(rows=("....", "....", "...."), **changes):
    """A crowd at A1 and a riot squad at B1, under the standard ruleset."""
    return {
        "name": "Skirmish",
        "turns": 3,
        "ruleset": library("demonstration")["ruleset"],
        "map": {"rows": list(rows)},
        "sides": [
            side("mob", "mob", ("m1", "crowd_untrained", "A1")),
            side("police", "police", ("p1", "police_riot", "B1")),
        ],
        **changes,
    }


def named_throughout(name):
    """A scenario in which everything that a user can name has this name."""
    document = skirmish(name=name, briefing=name, zones={name: ["A1"]})
    document["ruleset"]["name"] = name
    document["ruleset"]["units"]["crowd_untrained"]["name"] = name
    document["sides"][0]["name"] = name
    return document
