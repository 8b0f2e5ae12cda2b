"""The quick comparison of positions agrees with a comparison of their dumps."""

import random

import pytest

from riotact.engine.differences import changed_markers, changed_units, lost_units
from riotact.engine.model.dice import SeededDice
from riotact.engine.referee import new_game
from riotact.engine.snapshot import dump, dump_markers
from riotact.engine.submission import Adjudicator
from riotact.engine.view import view
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable, resolve_scenario
from tests.engine.arenas import arena
from tests.engine.invariants import random_orders


@pytest.mark.parametrize("seed", range(12))
def test_the_differences_are_those_of_the_dumps(seed):
    game = new_game(playable(resolve_scenario(Document(arena(seed)))), SeededDice(str(seed)))
    adjudicator, before = Adjudicator(game), view(game.position, 0).clone()
    for order in random_orders(game, random.Random(seed), 12):
        adjudicator.apply([order])
        after = view(game.position, 0).clone()
        old, new = dump(before), dump(after)
        changed = [unit["id"] for unit in new["units"] if unit not in old["units"]]
        assert [unit.id for unit in changed_units(before, after)] == changed
        lost = {unit["id"] for unit in old["units"]} - {unit["id"] for unit in new["units"]}
        assert {unit.id for unit in lost_units(before, after)} == lost
        assert after.known == len(new["units"])

        placed, removed = (dump_markers(after, each) for each in changed_markers(before, after))
        assert placed == [each for each in new["markers"] if each not in old["markers"]]
        places = [(each["type"], each["at"]) for each in new["markers"]]
        assert removed == [it for it in old["markers"] if (it["type"], it["at"]) not in places]
        before = after
