"""A save is written for one scenario, and opened in a module that holds others too."""

from itertools import product

from riotact.data import limits
from riotact.exporters.art.counters import Livery
from riotact.exporters.vassal.namesakes import namesakes
from riotact.exporters.vassal.seats import Phases
from riotact.scenarios.catalogue import LIBRARY
from tests.exporters.documents import library, resolved, skirmish


def test_a_phase_has_the_same_number_whatever_else_the_module_holds():
    orders = [
        [Livery(role, roles[:n].count(role)) for n, role in enumerate(roles)]
        for roles in product(("mob", "police"), repeat=limits.SIDES)
    ]
    shared = Phases(orders).names
    for order in orders:
        alone = Phases([order]).names
        assert alone == shared[: len(alone)]


def test_namesakes_are_reported_only_if_they_look_different():
    dearer, stronger = skirmish(), skirmish()
    dearer["ruleset"]["units"]["police_riot"]["points"] += 1
    stronger["ruleset"]["units"]["police_riot"]["shock"] += 1
    first, *others = map(resolved, (skirmish(), dearer, stronger, skirmish(rows=["..."])))

    same, counters, board = (namesakes([first, other]) for other in others)

    assert same == namesakes(map(library, LIBRARY.ids("scenario"))) == []
    assert [it.split(" are")[0] for it in counters + board] == ["Two rulesets", "Two scenarios"]
