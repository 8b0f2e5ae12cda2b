"""An event as release 0.1.0 laid it out goes on, and keeps its secrets."""

import json

from riotact.tournaments import draw, rulings
from tests.tournaments.events import PUBLIC, Kept
from tests.tournaments.test_forces import PATROL, SLINGS, seen, submit

LATER_FIELDS = "seated", "forces_lacking", "tables_opened", "switching"


def lay_out_as_at_first(kept):
    parts = {name: json.loads(text) for name, text in kept.parts.items()}
    lists = ("seeding", "forbidden", "manual", "adjustments")
    parts["draw"] = {name: parts.pop(f"draw/{name}")["items"] for name in lists}
    for adjustment in parts["draw"]["adjustments"]:
        del adjustment["by"]
    kept.parts = {
        name: json.dumps({key: part[key] for key in part if key not in LATER_FIELDS})
        for name, part in parts.items()
        if not name.startswith("seats/")
    }


def test_it_goes_on_from_a_round_that_waits_for_forces():
    kept = Kept("Ana Bo Cy Di", rounds=2, games_per_match=1, forces={}).start()
    kept.do(draw.forbid, {"first": "Ana", "second": "Bo"})
    kept.do(rulings.adjust, {"entrant": "Di", "points": -1, "reason": "Rude."})
    submit(kept, "Ana", "mob", SLINGS)
    lay_out_as_at_first(kept)

    assert kept.view()["waiting_for"]["message"] == "Round 1 is waiting for 3 forces."
    assert "Rude" not in str(kept.log("Ana"))
    submit(kept, "Cy", "police", PATROL)
    assert kept.view()["waiting_for"]["message"] == "Round 1 is waiting for 2 forces."
    kept.change("Bo", "Bo", withdrawn=True)
    assert seen(kept, PUBLIC)["force"] == SLINGS
    kept.play_round()
    assert "draw" not in kept.parts
    assert (kept.view()["forbidden"], kept.points()["Di"]) == ([["Ana", "Bo"]], 0)
