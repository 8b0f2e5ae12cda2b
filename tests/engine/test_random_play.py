"""Seeded random play, with the invariants. benchmarks/random_play.py plays many more games."""

import random

import pytest

import riotact
from riotact.engine.special.catalogue import OPTIONS
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from riotact.scenarios.schemas.orders import ORDER_SCHEMAS
from tests.engine.arenas import VARIANTS, arena, with_options
from tests.engine.invariants import play


@pytest.mark.parametrize("name", LIBRARY.ids("scenario"))
def test_a_library_scenario_finishes_with_each_optional_rule_and_with_all(name):
    for variant, options in VARIANTS.items():
        print(variant)  # shown if it fails
        everything = variant == "all"
        busy = 8 if everything else 1
        play(with_options(name, options), f"{name}/{variant}", busy, thorough=everything)


def test_small_crowded_games_keep_the_invariants_and_use_every_order():
    """Thirty games, and more for as long as some kind of order has not come up."""
    unused = ORDER_SCHEMAS.keys() - {"amend", "resign"}
    for seed in range(200):
        if seed >= 30 and not unused:
            break
        print(seed)
        orders, _ = play(resolve_scenario(Document(arena(seed))), str(seed), 12, thorough=True)
        unused -= {order["type"] for order in orders}
    assert not unused


@pytest.mark.parametrize("seed", range(8))
def test_a_record_replays_to_the_same_ruling_whatever_became_of_its_orders(seed):
    """A game's orders, sent with other dice and with the paths left to the referee."""
    chance, scenario = random.Random(seed), resolve_scenario(Document(arena(seed)))
    orders, _ = play(scenario, str(seed))
    orders = [{key: order[key] for key in order.keys() - {"path"}} for order in orders]
    rolls = {"rolls": chance.choices(range(1, 7), k=20)}
    for dice, on_illegal in [({"seed": "other"}, "stop"), (rolls, "skip")]:
        record = {"scenario": scenario, "orders": orders, "dice": dice, "on_illegal": on_illegal}
        ruling = riotact.adjudicate(record)
        assert riotact.adjudicate(ruling["record"]) == ruling


@pytest.mark.parametrize("seed", range(8))
def test_bots_finish_any_game_with_legal_orders_and_it_replays_without_them(seed):
    scenario = arena(seed, OPTIONS)
    bots = {scenario["sides"][seed % 2]["id"]: "random"}
    record = {"scenario": scenario, "dice": {"seed": seed}, "finish": "bots", "bots": bots}
    ruling = riotact.adjudicate(record)
    assert (ruling["status"], ruling["record"]["finish"]) == ("finished", "stop")
    assert riotact.adjudicate(ruling["record"]) == ruling
