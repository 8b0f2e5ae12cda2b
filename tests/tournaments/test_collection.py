"""From records and rows to matches: what counts, and what is left out."""

import json
from itertools import permutations

import pytest

import riotact
from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.reader import read
from riotact.tournaments.collection.request import standings_of_request
from tests.tournaments.played import amended, played, resigned

# In the games of these seeds the Mob wins: Substantially, and Marginally.
BY_TWO, BY_ONE = "a", "b"


def ranked(*records, ranking=None, **rest):
    named = [{**record, "name": f"g{number}"} for number, record in enumerate(records, 1)]
    return standings_of_request(read(json.dumps({"records": named, **rest})), ranking or {})


def scores(table):
    return {it["name"]: (it["points"], it["tiebreaks"]["grades"]) for it in table["items"]}


def left_out(table):
    assert table["provisional"] == bool(table["left_out"])
    return {each["file"]: each["doubts"][0]["code"] for each in table["left_out"]}


def codes(table):
    return [warning["code"] for warning in table["warnings"]]


def row(first, second, score, number=1, **rest):
    return {"round": number, "first": first, "second": second, "score": score, **rest}


def test_two_games_with_the_sides_swapped_are_one_match_won_on_grades():
    table = ranked(played(BY_ONE, "North", "East"), played(BY_TWO, "east", "NORTH"))
    assert scores(table) == {"East": (1, 1), "North": (0, -1)}
    assert (left_out(table), codes(table)) == ({}, [])
    assert [game["grade"] for game in table["games"]] == ["marginal", "substantial"]


def test_a_match_that_is_level_on_grades_is_drawn():
    table = ranked(resigned("North", "East"), resigned("East", "North"))
    assert scores(table) == {"North": (0.5, 0), "East": (0.5, 0)}


def test_a_single_game_among_matches_of_two_counts_with_a_warning():
    match = resigned("North", "East"), resigned("East", "North")
    table = ranked(*match, resigned("South", "West"))
    assert (scores(table)["South"], codes(table)) == ((1, 3), ["single_game"])


GAME = resigned("South", "West")
THREE_SIDES = {
    "name": "Three",
    "turns": 1,
    "map": {"rows": ["....."]},
    "sides": [
        {"id": side, "role": role, "force": {"units": [{"type": kind, "at": at}]}}
        for side, role, kind, at in [
            ("mob", "mob", "crowd_trained", "A1"),
            ("rivals", "mob", "crowd_trained", "C1"),
            ("police", "police", "police_riot", "E1"),
        ]
    ],
}
PASSES = [{"side": side["id"], "type": "end_turn"} for side in THREE_SIDES["sides"]]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"scenario": "nowhere"}, "unknown_scenario"),
        ({"orders": [{"side": "police", "type": "end_turn"}]}, "refused"),
        ({"orders": []}, "unfinished"),
        ({"finish": "Bots", "dice": {"seed": "a"}, "orders": []}, "unfinished"),
        ({"players": None}, "no_players"),
        ({"players": {"mob": "South"}}, "no_players"),
        ({"players": {"mob": "South", "police": "south "}}, "same_entrant"),
        ({"round": None}, "no_round"),
        ({"result": {"winner": "police"}}, "wrong_result"),
        (amended(GAME), "amendment"),
        ({"scenario": THREE_SIDES, "orders": PASSES}, "too_many_sides"),
    ],
)
def test_a_doubtful_record_is_left_out_and_spoils_no_other(change, code):
    table = ranked(resigned("North", "East"), {**GAME, **change})
    assert left_out(table) == {"g2": code}
    waiting = {} if code in ("no_players", "same_entrant") else {"South": (0, 0), "West": (0, 0)}
    assert scores(table) == {"North": (1, 3), "East": (0, -3), **waiting}


def test_accepting_lifts_warnings_and_nothing_else():
    records = amended(resigned("North", "East")), amended({**GAME, "orders": []})
    assert [it["acceptable"] for it in ranked(*records)["left_out"]] == [True, False]
    table = ranked(*records, accept={"g1": "Both agree", "g2": "Why not"})
    assert left_out(table) == {"g2": "unfinished"}
    assert [(game["file"], game["accepted"]) for game in table["games"]] == [("g1", "Both agree")]
    with pytest.raises(InvalidDocument, match="g3"):
        ranked(*records, accept={"g3": "There is none"})


def test_records_of_one_name_go_by_their_places():
    records = [{**amended(it), "name": "Final"} for it in (GAME, resigned("North", "East"))]
    body = {"records": [*records, 7], "accept": {"record 2": "Agreed"}}
    table = standings_of_request(read(json.dumps(body)), {})
    assert left_out(table) == {"record 1": "amendment", "record 3": "wrong_type"}


@pytest.mark.parametrize(
    "change", [{"orders": []}, {"orders": 5}, {"finish": "bots"}, {"result": {"grade": "draw"}}]
)
def test_half_a_match_waits_for_the_other_half(change):
    table = ranked(resigned("North", "East"), {**resigned("East", "North"), **change})
    assert left_out(table)["g1"] == "awaits_return_game"
    assert scores(table) == {"North": (0, 0), "East": (0, 0)}


def test_a_match_that_is_left_out_is_not_a_missed_round_in_the_tie_breaks():
    first = [row("North", "East", [1, 0]), row("South", "West", [1, 0])]
    rows = [*first, row("North", "South", [1, 0], 2)]
    table = ranked({**resigned("East", "West", 2), "orders": []}, results=rows)
    undecided = [{"round": 2, "first": "East", "second": "West"}]
    assert table["items"] == ranked(results=rows, undecided=undecided)["items"]
    assert table["items"] != ranked(results=rows)["items"]


def test_a_game_that_both_players_sent_counts_once():
    game = played(BY_TWO, "North", "East")
    complete = riotact.adjudicate(game)["record"]
    table = ranked(game, complete, {**game, "round": None})
    assert left_out(table) == {"g2": "copy", "g3": "copy"}
    assert scores(table)["North"] == (1, 2)


@pytest.mark.parametrize(
    "place", [("South", "West", 1), ("East", "North", 1), ("North", "East", 2)]
)
def test_neither_a_game_nor_its_copy_in_another_place_counts_even_if_accepted(place):
    table = ranked(played(BY_TWO, "North", "East"), played(BY_TWO, *place), accept={"g2": "Yes"})
    assert left_out(table) == {"g1": "copy", "g2": "copy"}
    assert scores(table) == dict.fromkeys(("North", "East", *place[:2]), (0, 0))


def test_two_records_of_one_game_that_differ_are_both_left_out():
    rival = amended(resigned("North", "East", by="mob"))
    table = ranked(resigned("North", "East"), rival)
    assert left_out(table) == {"g1": "two_records", "g2": "two_records"}


def test_someone_in_two_matches_of_a_round_loses_both_in_any_order():
    games = resigned("North", "East"), resigned("South", "North"), resigned("West", "Centre")
    for records in permutations(games):
        table = ranked(*records)
        assert list(left_out(table).values()) == ["two_matches"] * 2
        waiting = dict.fromkeys(("North", "East", "South"), (0, 0))
        assert scores(table) == {"West": (1, 3), "Centre": (0, -3), **waiting}


def test_with_no_rounds_a_pair_may_have_one_match_or_games_on_the_same_sides():
    there, back = resigned("North", "East", None), resigned("East", "North", None)
    again = played(BY_ONE, "North", "East", None)
    assert scores(ranked(there, back, resigned("North", "West", None)))["North"] == (1.5, 3)
    assert scores(ranked(there, again))["North"] == (2, 4)
    assert set(left_out(ranked(there, back, again)).values()) == {"two_matches"}
    assert left_out(ranked(there, ranking={"system": "knockout"})) == {"g1": "no_round"}


def test_a_record_with_its_own_version_of_the_scenario_needs_accepting():
    changed = riotact.adjudicate(GAME)["record"]["scenario"]
    changed["sides"][0]["handicap"] = 99
    games = resigned("North", "East"), resigned("Up", "Down"), {**GAME, "scenario": changed}
    assert left_out(ranked(*games)) == {"g3": "other_scenario"}
    assert left_out(ranked(*games, accept={"g3": "A beginner's handicap"})) == {}


def test_names_that_are_nearly_the_same_get_a_warning_across_records_and_rows():
    table = ranked(resigned("North-West", "East"), results=[row("North West", "East", [1, 0], 2)])
    assert [(it["code"], it["file"]) for it in table["warnings"]] == [("similar_name", "g1")]


@pytest.mark.parametrize("number", [1, None])
def test_a_row_for_a_recorded_match_counts_once(number):
    rows = [row("east", "North", [0, 1], number), {"round": 1, "first": "South"}]
    table = ranked(resigned("North", "East"), results=rows)
    assert scores(table) == {"North": (1, 3), "South": (1, 0), "east": (0, -3)}
    assert (left_out(table), codes(table)) == ({}, ["counted_once"])


@pytest.mark.parametrize(
    ("rival", "code"),
    [
        (row("North", "East", [0, 1]), "results_differ"),
        (row("North", "East", [1, 0], grade="marginal"), "results_differ"),
        (row("North", "East", [1, 0], outcome="forfeit"), "results_differ"),
        (row("North", "East", [0, 1], None), "no_round"),
        ({"round": 1, "first": "North"}, "two_matches"),
    ],
)
def test_a_row_and_a_record_that_disagree_are_both_left_out(rival, code):
    table = ranked(resigned("North", "East"), results=[rival])
    assert left_out(table) == {"g1": code, "results": code}
    assert not any(item["points"] for item in table["items"])


def test_a_return_game_with_no_record_is_a_second_row():
    rows = [row("North", "East", [1, 0]), row("East", "North", [1, 0], grade="substantial")]
    table = ranked(resigned("North", "East"), results=rows)
    assert scores(table) == {"North": (1, 1), "East": (0, -1)}


def test_scoring_and_adjustments_reach_the_records_players():
    late = [{"entrant": "north", "points": -1, "reason": "Late"}]
    table = ranked(resigned("North", "East"), scoring={"win": 3}, adjustments=late)
    assert scores(table)["North"] == (2, 3)


def test_scores_on_another_scale_do_not_join_those_of_records():
    table = ranked(resigned("North", "East"), results=[row("South", "West", [3, 0])])
    assert left_out(table) == {"results": "other_scoring"}
