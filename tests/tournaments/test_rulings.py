"""Reports, records, disputes and corrections."""

import pytest

import riotact
from riotact.scenarios.faults import InvalidDocument
from riotact.tournaments import administration, bots, progress, rulings
from riotact.tournaments.model import Actor
from riotact.tournaments.tournament import NotAllowed, Objection
from tests.tournaments.events import CORNER, PUBLIC, Kept

MARCH = [
    {"side": "mob", "type": "move", "unit": "mob-1", "to": "C2"},
    *[{"side": side, "type": "end_turn"} for side in ("mob", "police") * 2],
]


@pytest.fixture
def kept():
    return Kept("Ana Bo Cy Di", games_per_match=1).start()  # Ana v Cy, and Di v Bo


def test_an_entrants_report_stands_when_the_opponent_agrees(kept):
    with pytest.raises(NotAllowed):
        kept.report("1-1-1", by="Bo", winner="Ana")
    kept.report("1-1-1", by="Ana", winner="Ana", grade="substantial")
    assert kept.game("1-1-1")["result"] is None
    kept.report("1-1-1", by="Cy", winner="mob", grade="substantial")
    assert kept.game("1-1-1")["result"]["text"] == "Ana wins a Substantial victory as mob."


def test_reports_that_differ_open_a_dispute_until_they_agree(kept):
    kept.report("1-1-1", by="Ana", winner="Ana")
    kept.report("1-1-1", by="Cy", draw=True)
    assert kept.waiting() == "dispute"
    kept.report("1-1-1", by="Ana", draw=True)
    assert (kept.waiting(), kept.points()["Cy"]) == ("games", 0.5)


def test_the_first_ending_stands(kept):
    kept.report("1-1-1", winner="Cy")
    with pytest.raises(Objection, match="has its result"):
        kept.report("1-1-1", no_shows=["Cy"])
    late = {"winner": "mob", "grade": "decisive", "source": "played"}
    kept.do(lambda event: rulings.played(event, event.game("1-1-1"), late, None))
    kept.change("Cy", withdrawn=True)
    assert kept.game("1-1-1")["result"]["winner_name"] == "Cy"


def test_a_dispute_holds_the_round_until_a_referee_corrects_it(kept):
    referee = Actor("referee", kept.do(administration.appoint, {"name": "Rae"}))
    kept.report("1-1-1", winner="Ana")
    kept.on_game(rulings.dispute, "1-1-1", by="Cy", reason="The last turn was not played.")
    kept.report("1-2-1", winner="Bo")
    assert (kept.view()["round"], kept.waiting()) == (1, "dispute")
    assert kept.game("1-1-1", PUBLIC)["dispute"]["reason"] is None
    with pytest.raises(Objection, match="must rule on game 1-1-1"):
        kept.do(progress.advance)
    with pytest.raises(NotAllowed):
        kept.correct("1-1-1", by="Cy", winner="Cy", reason="I won.")
    with pytest.raises(InvalidDocument, match="'reason' is required"):
        kept.correct("1-1-1", by=referee, winner="Cy")

    kept.correct("1-1-1", by=referee, winner="Cy", reason="Played out since.")
    assert set(kept.pairs(2)[0]) == {"Bo", "Cy"}
    entry = next(entry for entry in kept.log("Ana") if entry["type"] == "correction")
    assert (entry["by"], entry["reason"]) == (
        {"role": "referee", "name": "Rae"},
        "Played out since.",
    )
    assert "It had been: Ana wins a Marginal victory" in entry["text"]


def test_a_dispute_may_be_dismissed(kept):
    kept.on_game(rulings.dispute, "1-1-1", by="Cy", reason="Noise.")
    kept.play_round()
    kept.on_game(rulings.resolve, "1-1-1", reason="The result stands.")
    assert kept.view()["round"] == 2


def test_a_round_can_stay_open_for_disputes():
    kept = Kept(4, dispute_seconds=60).start()
    kept.play_round()
    kept.wait(59)
    assert (kept.waiting(), progress.due_at(kept.open())) == ("objections", kept.now + 1)
    kept.wait(1)
    assert kept.view()["round"] == 2


def test_a_correction_after_the_end_changes_the_standings():
    kept = Kept(2, games_per_match=1).start()
    kept.play_round()
    kept.correct("1-1-1", winner="P2", reason="Entered the wrong way round.")
    assert kept.points() == {"P2": 1, "P1": 0}


def test_in_a_knockout_a_correction_changes_who_goes_through_only_in_time():
    kept = Kept(4, system="knockout", games_per_match=1, forces={}).start()
    kept.do(progress.advance)
    kept.play_round()
    kept.correct("1-1-1", winner="P4", reason="Miscounted.")
    assert set(kept.pairs()[0]) == {"P4", "P2"}
    kept.do(progress.advance)
    kept.report("2-1-1", winner="P4")
    with pytest.raises(Objection, match="round 2 has started"):
        kept.correct("1-1-1", winner="P1", reason="Miscounted again.")
    assert kept.game("1-1-1")["result"]["winner_name"] == "P4"


@pytest.mark.parametrize("scenario", [None, CORNER])
def test_a_record_from_a_table_is_replayed_for_its_result(kept, scenario):
    kept.report("1-1-1", record={"scenario": scenario, "orders": MARCH})
    result = kept.game("1-1-1")["result"]
    assert (result["winner_name"], result["vp"]) == ("Ana", {"mob": 6, "police": 0})
    assert riotact.adjudicate(kept.records["0"])["result"]["grade"] == result["grade"]


@pytest.mark.parametrize(
    ("record", "code", "path"),
    [
        ({"orders": MARCH[:-1]}, "unfinished", "/record"),
        ({"finish": "bots", "dice": {"seed": "x"}}, "unfinished", "/record/finish"),
        ({"orders": MARCH[2:]}, "not_your_turn", "/record/orders/0"),
        ({"orders": [{"side": "mob"}]}, "missing_field", "/record/orders/0/type"),
        (
            {"orders": MARCH, "scenario": {**CORNER, "turns": 1}},
            "wrong_scenario",
            "/record/scenario",
        ),
        ({"orders": MARCH, "trail": "0000" * 5}, "divergence", "/record"),
    ],
)
def test_a_record_that_is_not_this_game_played_out_is_refused(kept, record, code, path):
    with pytest.raises(InvalidDocument) as error:
        kept.report("1-1-1", record=record)
    assert (error.value.faults[0].code, error.value.faults[0].path) == (code, path)


def test_a_game_that_the_server_cannot_play_goes_to_the_referees():
    kept = Kept([{"name": name, "bot": "random"} for name in "AB"]).start()
    kept.do(lambda event: rulings.unplayable(event, event.game("1-1-1"), "KeyError"))
    assert (kept.waiting(), [game.id for game in bots.due(kept.open())]) == ("dispute", ["1-1-2"])
    kept.on_game(rulings.resolve, "1-1-1", reason="Try again.")
    assert len(bots.due(kept.open())) == 2


AHEAD, BEHIND = {"vp": {"mob": 9, "police": 3}}, {"vp": {"mob": 3, "police": 9}}


@pytest.mark.parametrize("other", [AHEAD, {}])
def test_a_knockout_is_not_left_to_the_seeds_when_reports_differ_in_vp(other):
    kept = Kept("Ann Bo", system="knockout", games_per_match=1).start()
    kept.report("1-1-1", "Bo", draw=True, **BEHIND)
    kept.report("1-1-1", "Ann", draw=True, **other)
    game = kept.game("1-1-1")
    assert game["result"] is None
    assert "victory points" in game["dispute"]["reason"]
    kept.report("1-1-1", "Ann", draw=True, **BEHIND)
    assert kept.table()["winners"] == [game["seats"]["police"]]


@pytest.mark.parametrize(
    ("system", "games", "ending", "stands"),
    [
        ("swiss", 1, {"draw": True}, True),
        ("knockout", 1, {"winner": "Bo"}, True),
        ("knockout", 2, {"winner": "Bo"}, False),
    ],
)
def test_vp_must_agree_only_where_they_may_decide(system, games, ending, stands):
    kept = Kept("Ann Bo", system=system, games_per_match=games).start()
    kept.report("1-1-1", "Bo", **ending, **BEHIND)
    kept.report("1-1-1", "Ann", **ending, **AHEAD)
    assert bool(kept.game("1-1-1")["result"]) == stands


def test_whoever_never_came_to_a_swiss_is_not_ranked_above_those_who_lost():
    kept = Kept("Ann Bo Cy", rounds=1, review_pairings=True).start()
    kept.change("Cy", withdrawn=True)
    kept.do(progress.advance)
    kept.play_round()
    assert [(each["rank"], each["name"]) for each in kept.table()["items"]] == [
        (1, "Ann"),
        (2, "Bo"),
    ]


def test_only_the_organiser_clears_an_email():
    kept = Kept([{"name": "Ann", "email": "ann@example.org"}, {"name": "Bo"}])
    for name in "Ann", "Bo":
        with pytest.raises(NotAllowed):
            kept.change("Ann", name, clear=["email"])
    kept.change("Ann", clear=["email"])
    assert kept.open().entrant_called("Ann").email is None


def test_a_result_names_the_side_as_its_scenario_does():
    kept = Kept("Ann Bo", scenarios=["warsaw-1944"]).start()
    kept.report("1-1-1", winner="police")
    assert kept.game("1-1-1")["result"]["text"].endswith(" victory as Germans.")


def test_a_match_won_on_one_games_vp_says_that_the_others_are_missing():
    kept = Kept("Ann Bo", system="knockout").start()
    kept.report("1-1-1", winner="mob")
    kept.report("1-1-2", winner="mob", **AHEAD)
    text = kept.round()["pairings"][0]["result"]["text"]
    assert text.endswith("wins by 6 VP, with none given for game 1-1-1.")
