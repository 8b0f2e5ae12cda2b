"""What must hold in every game, checked under random play. benchmarks/random_play.py shares it."""

import json
import random

from riotact.engine.model.board import NOWHERE
from riotact.engine.model.dice import SeededDice
from riotact.engine.model.game import FINISHED, FIRE, MOVEMENT, Game
from riotact.engine.model.markers import NOBODY
from riotact.engine.model.refusals import Refused
from riotact.engine.orders.base import ANY_TIME
from riotact.engine.orders.move import Move
from riotact.engine.referee import legal_orders, new_game, read_order, unit_orders
from riotact.engine.rules.paths import standing_cost
from riotact.engine.rules.sight import sees_unit
from riotact.engine.rules.victory import Outcome
from riotact.engine.snapshot import dump, starting_position
from riotact.engine.submission import Adjudicator
from riotact.engine.view import all_events, view
from riotact.records.adjudication import adjudicate
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable, resolve_scenario
from riotact.scenarios.schemas.orders import ORDER_SCHEMAS
from tests.engine.arenas import ADDED, standing_orders
from tests.engine.sentences import check_event, check_refusal, check_result

_FIELDS = {name: set(schema().fields) for name, schema in ORDER_SCHEMAS.items()}


def random_orders(game, chance, busy):
    """Legal orders until the game ends, each to be carried out before the next is drawn. In a
    phase `busy` units may act, besides any added for an optional rule. Unlike the `random`
    bot, it gives every kind of order."""
    while game.position.phase != FINISHED:
        position = game.position
        moment = position.turn, position.active
        side = game.side_id(position.active)
        if not position.begun:
            for each in range(len(position.players)):
                yield from _unit_orders(game, chance, busy, each, ANY_TIME)
        if chance.random() < 0.3:
            unit = chance.choice(position.players[position.active].units)
            subject = chance.choice([{}, {"unit": unit.id}])
            yield {"side": side, "type": "standing", **subject, **standing_orders(chance)}
        if (
            chance.random() < 0.15
            and position.players[position.active].level < game.ruleset.top_level
        ):
            yield {"side": side, "type": "escalate"}
        for phase in (FIRE, MOVEMENT):
            if _is_still(game, moment):
                yield from _unit_orders(game, chance, busy, position.active, phase)
        if _is_still(game, moment):
            ending = chance.choices(["end_turn", "timeout", "resign"], [200, 10, 1])[0]
            yield {"side": side, "type": ending}


def _is_still(game, moment):
    position = game.position
    return position.phase != FINISHED and (position.turn, position.active) == moment


def _unit_orders(game, chance, busy, side, phase):
    position = game.position
    moment, units = (position.turn, position.active), position.players[side].units
    kinds = [kind for kind in game.scenario.order_types.values() if kind.phase == phase]
    others = [unit for unit in units if not unit.id.startswith(ADDED)]
    acting = [unit for unit in units if unit not in others]
    acting += chance.sample(others, min(len(others), busy))
    enemies = [unit.at for unit in position.units if unit.side != side and unit.is_in_view()]
    goal = chance.choice(enemies or [0])
    for unit in chance.sample(acting, len(acting)):
        if not _is_still(game, moment) or position.players[side].conceded:
            return
        if chance.random() < (0.5 if unit.hidden or phase == ANY_TIME else 0.1):
            continue
        seen = view(position, side)
        for kind in chance.sample(kinds, len(kinds)):
            if orders := unit_orders(seen, seen.units[unit.index], kind):
                yield _boldest(seen, goal, chance.choices(orders, k=3))
                break


def _boldest(seen, goal, orders):
    """The one aimed nearest to the goal, or on a big map the sides would never meet."""

    def distance(order):
        square = order.to if isinstance(order, Move) else getattr(order, "square", goal)
        return seen.board.distance(square, goal)

    return min(orders, key=distance).to_json(seen)


def check_units(position, units):
    for unit in units:
        places = [unit.at != NOWHERE, unit.eliminated, unit.exited, unit.due, unit.aboard != NOBODY]
        assert sum(places) == 1, f"{unit.id} is in {sum(places)} places"
        assert min(unit.gas, unit.molotovs, unit.barriers) >= 0, unit.id
        assert unit.eliminated or unit.wia + unit.kia < unit.type.losses, unit.id
        assert not unit.hidden or (unit.at != NOWHERE and not unit.suppressed), unit.id
        assert len(position.passengers(unit)) <= unit.type.carries, unit.id
        if unit.aboard != NOBODY:
            assert position.units[unit.aboard].is_in_view() or position.units[unit.aboard].due
        if unit.at != NOWHERE:
            assert standing_cost(position, unit, unit.at), f"{unit.id} cannot stand there"
            assert unit in position.stacks[unit.at]
            friends = [other for other in position.stacks[unit.at] if other.side == unit.side]
            assert sum(each.type.stacking for each in friends) <= position.ruleset.stacking_limit
            sides = {other.side for other in position.stacks[unit.at] if other.type.holds_ground}
            awaiting_shock = position.phase != FIRE and len(sides) == 2 and not unit.hidden
            assert len(sides) < 2 or awaiting_shock, f"{unit.id} shares its square"


def check_position(position):
    check_units(position, position.units)
    suffered = sum(unit.wia + unit.kia for unit in position.units)
    assert suffered == sum(sum(each.wia_caused) + sum(each.kia_caused) for each in position.players)


def refusal_of(seen, side, order):
    try:
        read_order(seen, side, order)
    except Refused as error:
        return error.refusal.to_json(0, False)
    return None


def guesses(seen, side, chance, count):
    """Well-formed orders for the side's units, most of them illegal."""
    board, names = seen.board, [unit.id for unit in seen.units if not unit.unknown]
    units = seen.players[side].units
    for kind in chance.choices(sorted(_FIELDS.keys() - {"standing", "amend"}), k=count):
        unit = chance.choice(units)
        near = board.within(unit.at, chance.choice([1, 3])) if unit.at != NOWHERE else [0]
        square, other = board.name(chance.choice(near)), chance.choice(names)
        fields = {"unit": unit.id, "target": other, "vehicle": other}
        fields |= dict.fromkeys(["square", "to", "at"], square)
        if "unit" in _FIELDS[kind]:
            order = {key: value for key, value in fields.items() if key in _FIELDS[kind]}
            yield {"side": seen.scenario.sides[side].id, "type": kind, **order}


def check_listing(position, chance):
    """Every listed order is accepted, and no other order to a unit is."""
    side = chance.randrange(len(position.players)) if chance.random() < 0.2 else position.active
    seen = view(position, side)
    listed = [order.to_json(seen) for order in legal_orders(seen, side)]
    assert side != position.active or listed, "a dead end"
    for order in chance.sample(listed, min(len(listed), 60)):
        assert refusal_of(seen, side, order) is None, order
    without_paths = [{key: order[key] for key in order.keys() - {"path"}} for order in listed]
    for order in guesses(seen, side, chance, 60):
        refusal = refusal_of(seen, side, order)
        unit = seen.units[seen.scenario.counter_named[order["unit"]].index]
        stays = order["type"] == "place" and seen.board.square(order["at"]) == unit.at
        assert stays or (refusal is None) == (order in without_paths), (order, refusal)
        if refusal:
            check_refusal(refusal)


def check_sight(position, chance):
    present = [unit for unit in position.units if unit.at != NOWHERE]
    for _ in range(30 if present else 0):
        one, other = chance.choices(present, k=2)
        assert sees_unit(position, one, other) == sees_unit(position, other, one)


def resumed(game, seed):
    """The same game, from its position written as JSON and read as a scenario's `start`."""
    state = json.loads(json.dumps(dump(game.position)))
    scenario = resolve_scenario(Document({**game.scenario.document, "start": state}))
    position = starting_position(playable(scenario))
    assert dump(position) == state
    dice = SeededDice(seed)
    while dice.used < game.dice.used:
        dice.roll()
    return Game(position, dice, narrating=True)


def _give(adjudicator, order):
    adjudicator.apply([order])
    assert not adjudicator.refusals, (order, adjudicator.refusals)


def play(scenario, seed, busy=8, thorough=False):
    """Play a resolved scenario at random to its end. Gives the orders and the events. `thorough`
    adds the dearer checks: the listing of orders, a resumed copy of the game, and its replay."""
    chance = random.Random(seed)
    game = new_game(playable(scenario), SeededDice(seed))
    adjudicator, twin, told = Adjudicator(game), None, 0
    turns, sides = game.scenario.turns, len(game.scenario.sides)
    pause = chance.randrange(turns * sides * 3)
    for count, order in enumerate(random_orders(game, chance, busy)):
        assert count < turns * (3 * len(game.position.units) + 3 * sides), "the game does not end"
        if count == pause:
            check_sight(game.position, chance)
            if thorough:
                check_listing(game.position, chance)
                twin, told = Adjudicator(resumed(game, seed)), len(game.events)
        _give(adjudicator, order)
        if "unit" in order and not thorough:
            counter = game.scenario.counter_named[order["unit"]]
            check_units(game.position, [game.position.units[counter.index]])
        else:
            check_position(game.position)
        if twin:
            _give(twin, order)

    check_position(game.position)
    events, state = all_events(game), dump(game.position)
    result = Outcome(game.position).to_json()
    for event in events:
        check_event(event)
    check_result(result, scenario)
    assert events[-1]["type"] == "game_over" and game.position.turn <= turns
    assert not legal_orders(game.position, 0)
    if twin:
        assert dump(twin.game.position) == state
        assert [event.text for event in twin.game.events] == [
            each["text"] for each in events[told:]
        ]
    if thorough:
        resumed(game, seed)
        _check_replay(
            scenario, seed, adjudicator, {"state": state, "events": events, "result": result}
        )
    return adjudicator.orders, events


def _check_replay(scenario, seed, adjudicator, expected):
    trail = "".join(f"{step:04x}" for step in adjudicator.trail)
    record = {"scenario": scenario, "dice": {"seed": seed}, "orders": adjudicator.orders}
    ruling = adjudicate(Document(json.loads(json.dumps({**record, "trail": trail}))))
    assert (ruling["status"], ruling["refusals"], ruling.get("divergence")) == (
        "finished",
        [],
        None,
    )
    assert {key: ruling[key] for key in expected} == expected
