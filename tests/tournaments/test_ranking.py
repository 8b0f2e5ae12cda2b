"""Unplayed games, knockouts and sides: the cases that an entrant would query."""

from collections import Counter, defaultdict
from itertools import permutations
from pathlib import Path

import pytest
import yaml

from riotact.cli.standings import show_standings
from riotact.engine.budget import Budget, OverBudget
from riotact.scenarios.reader import Document
from riotact.tournaments import entry, progress, rulings, scoring
from riotact.tournaments.pairing import round_robin
from riotact.tournaments.results import standings_from, standings_of
from riotact.tournaments.standings import as_csv
from tests.tournaments.events import Kept
from tests.tournaments.test_standings import CLEAN, column, fault, ranked

FILES = Path(__file__).parent / "ranking"
EARLY = {"reason": "The hall closes."}


def from_file(name, **ranking):
    return ranked((FILES / name).read_bytes(), **ranking)


def started(name, **changes):
    settings = yaml.safe_load((FILES / f"{name}.yaml").read_text("utf-8"))
    return Kept(**settings | changes).start()


def game_of(kept, name):
    games = [game for pairing in kept.round()["pairings"] for game in pairing["games"]]
    return next(game["id"] for game in games if name in game["seats"].values())


def win(kept, *names):
    for name in names:
        kept.report(game_of(kept, name), winner=name)


def stay_away(kept, *names):
    kept.report(game_of(kept, names[0]), no_shows=list(names))


def line(table, name):
    return next(item for item in table["items"] if item["name"] == name)


def table_of(kept):
    """An event's standings, which its exported results must give too."""
    table = kept.table()
    again = standings_of(Document(scoring.results_document(kept.open())), {})["items"]
    assert again == [
        {key: item[key] for key in item.keys() - {"id", "withdrawn"}} for item in table["items"]
    ]
    return table


@pytest.mark.parametrize("system", ["swiss", "round_robin", "knockout"])
def test_fide_is_the_default(system):
    assert Kept(4, system=system).view()["unplayed"] == "fide"
    assert ranked(CLEAN, system=system)["unplayed"]["rule"] == "fide"


def test_the_rounds_after_an_opponent_left_count_as_draws():
    table = from_file("withdrawn-opponent.csv")
    assert line(table, "Ann")["working"]["buchholz"] == (
        "1 (Bo, 0 with the last unplayed rounds as draws) + 2 (Cy) + 1 (Di) = 4"
    )
    assert line(table, "Cy")["working"]["buchholz"] == (
        "1 (Di) + 3 (Ann) + 1.5 (for a bye: own points, limited to a draw in every round) = 5.5"
    )
    assert column(table, "buchholz")["Ann"] == 4
    assert (
        column(from_file("withdrawn-opponent.csv", unplayed="own_points"), "buchholz")["Ann"] == 3
    )


def test_a_missed_round_is_a_match_against_ones_own_points():
    table = from_file("own-missed-round.csv")
    assert column(table, "buchholz").items() >= {"Ed": 4, "Flo": 3}.items()
    assert column(table, "buchholz_cut_1").items() >= {"Ed": 3, "Flo": 2}.items()
    assert line(table, "Ed")["working"]["buchholz_cut_1"] == (
        "1 (Flo) + 2 (Cy) = 3, leaving out 1 (own points, for missing round 2)"
    )


def test_cut_1_drops_a_forfeit_before_a_lower_term():
    assert column(from_file("cut-forfeit.csv"), "buchholz_cut_1")["Bo"] == 3


def test_a_penalty_changes_nobody_elses_tiebreaks():
    table = from_file("penalty-buchholz.yaml")
    assert column(table, "buchholz") == {"Ann": 1, "Bo": 3, "Cy": 0, "Di": 4, "Ed": 1, "Flo": 3}
    assert line(table, "Bo")["working"]["buchholz"] == "1 (Ed) + 2 (Ann, before a penalty) = 3"


def test_with_no_scoring_a_draw_is_worth_what_draws_scored():
    table = ranked("round,first,second,score\n1,A,B,3-0\n1,C,D,1-1\n2,A,C,3-0")
    assert column(table, "buchholz")["A"] == 1 + 1


def test_a_round_listed_as_two_games_is_missed_twice():
    rows = "1,A,B,1-0\n1,B,A,0-1\n2,A,C,1-0\n2,C,A,0-1"
    table = standings_from(f"round,first,second,score\n{rows}", {}, {"mirrored": "twice"})
    assert column(table, "buchholz")["A"] == 1 + 1 + 0 + 0


def test_a_match_in_play_or_abandoned_is_not_a_missed_round():
    kept = Kept("Ann Bo Cy Di", rounds=3, games_per_match=1).start()
    win(kept, "Ann", "Bo", "Ann")
    in_play = table_of(kept)
    assert column(in_play, "buchholz") == {"Ann": 1, "Bo": 2, "Cy": 2, "Di": 1}
    assert in_play["winners"] == []
    kept.do(progress.finish, EARLY)
    assert (table_of(kept)["items"], kept.table()["winners"]) == (in_play["items"], ["Ann"])


def test_a_forfeited_match_adds_no_grades():
    for rule, grades in ("fide", 0), ("own_points", 3):
        kept = Kept("Ann Bo", games_per_match=1, unplayed=rule).start()
        stay_away(kept, "Bo")
        assert column(table_of(kept), "grades") == {"Ann": grades, "Bo": -grades}


def test_missed_rounds_are_charged_to_the_budget():
    rows = "\n".join(f"{n},A{n},B{n},1-0" for n in range(1, 300))
    with Budget(500_000):
        ranked(f"round,first,second,score\n{rows}", unplayed="own_points")
    with pytest.raises(OverBudget), Budget(500_000):
        ranked(f"round,first,second,score\n{rows}")


def test_whoever_leaves_a_round_robin_early_is_left_out():
    kept = started("rr-dropout")
    win(kept, "Ann", "Bo")
    kept.change("Di", withdrawn=True)
    kept.do(progress.advance)
    kept.report(game_of(kept, "Ann"), draw=True)
    kept.do(progress.advance)
    win(kept, "Ann")
    kept.do(progress.advance)
    table = table_of(kept)
    assert column(table, "rank") == {"Ann": 1, "Bo": 1, "Cy": 3, "Di": 4}
    assert column(table, "points") == {"Ann": 1.5, "Bo": 1.5, "Cy": 0, "Di": 0}
    assert table["winners"] == ["Ann", "Bo"]
    assert line(table, "Ann")["working"]["points"] == (
        "0.5 (Bo) + 1 (Cy) = 1.5, leaving out 1 (Di) against whoever left early"
    )
    assert line(table, "Di")["placing"].startswith("Left after playing 1 of 3 matches")


def test_whoever_played_half_of_a_round_robin_stays_in_it():
    kept = Kept(3, system="round_robin", games_per_match=1, advance="manual").start()
    win(kept, "P3")
    kept.change("P3", withdrawn=True)
    for _ in range(3):
        kept.do(progress.advance)
        kept.play_round()
    table = table_of(kept)
    assert column(table, "points") == {"P1": 2, "P3": 1, "P2": 0}
    assert line(table, "P1")["working"]["sonneborn_berger"] == "0 (P2) + 1 (P3, forfeit) = 1"


def test_a_late_entrants_half_is_of_the_matches_left_to_them():
    kept = Kept(3, system="round_robin", games_per_match=1, advance="manual").start()
    kept.do(entry.enter, {"name": "Late"})
    kept.play_round()
    kept.do(progress.advance)
    kept.play_round()
    kept.change("Late", withdrawn=True)
    assert not line(table_of(kept), "Late")["left_out"]


@pytest.mark.parametrize("rule", ["fide", "own_points"])
def test_two_no_shows_do_not_outrank_a_player_who_came(rule):
    kept = started("no-shows", unplayed=rule)
    stay_away(kept, "Ann", "Di")
    win(kept, "Bo")
    table = table_of(kept)
    assert column(table, "rank") == {"Bo": 1, "Cy": 2, "Ann": 3, "Di": 3}
    assert line(table, "Ann")["placing"] == "Did not come to round 1; Cy lost in round 1."
    assert table["winners"] == ["Bo"]


@pytest.mark.parametrize(("docked", "points"), [("Bo", -1), ("Ann", -5), ("Cy", 5)])
def test_a_penalty_does_not_change_who_won_a_knockout(docked, points, capsys):
    kept = started("knockout-penalty")
    win(kept, "Ann", "Bo")
    kept.do(rulings.adjust, {"entrant": docked, "points": points, "reason": "Rude."})
    win(kept, "Ann")
    table = table_of(kept)
    assert list(column(table, "rank").items())[:2] == [("Ann", 1), ("Bo", 2)]
    assert column(table, "reached") == {"Ann": 3, "Bo": 2, "Cy": 1, "Di": 1}
    assert as_csv(table).decode().splitlines()[1].endswith(",3")
    show_standings(table, False, "text")
    said = capsys.readouterr().out
    assert "Won by Ann." in said and "Bo (lost in the final)" in said


@pytest.mark.parametrize(
    ("winners", "ranks"),
    [([], [1, 1, 1, 1]), (["Ann"], [1, 2, 2, 4]), (["Ann", "Bo"], [1, 1, 3, 3])],
)
def test_a_knockout_that_is_ended_early_crowns_nobody(winners, ranks, capsys):
    kept = started("knockout-penalty")
    win(kept, *winners)
    kept.do(progress.finish, EARLY)
    table = table_of(kept)
    assert (list(column(table, "rank").values()), table["winners"]) == (ranks, [])
    show_standings(table, False, "text")
    assert "It is over, with no winner." in capsys.readouterr().out


def test_nobody_wins_a_final_that_neither_came_to_or_an_event_with_no_result():
    kept = started("knockout-penalty")
    win(kept, "Ann", "Bo")
    stay_away(kept, "Ann", "Bo")
    assert (kept.table()["final"], table_of(kept)["winners"]) == (True, [])
    kept = Kept(5).start()
    kept.do(progress.finish, EARLY)
    assert table_of(kept)["winners"] == []


def test_a_finalist_who_withdraws_keeps_the_round_reached():
    kept = started("knockout-penalty", advance="manual")
    win(kept, "Ann", "Bo")
    kept.change("Ann", withdrawn=True)
    kept.do(progress.advance)
    kept.do(progress.advance)
    table = table_of(kept)
    assert (table["winners"], column(table, "rank")["Ann"]) == (["Bo"], 2)


def test_a_knockout_from_elsewhere_may_have_a_match_for_third_place():
    rows = "round,first,second,score\n1,A,D,1-0\n1,B,C,1-0\n2,A,B,0-1\n2,C,D,0-1"
    assert column(ranked(rows, system="knockout"), "rank") == {"B": 1, "A": 2, "D": 3, "C": 4}


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"withdrawn": ["Anna"]}, "Did you mean 'Ann'?"),
        ({"undecided": [{"round": 1, "first": "Cy", "second": "ann"}]}, "Ann already has a match"),
        ({"system": "knockout"}, "each result needs its 'round'"),
    ],
)
def test_what_a_document_says_of_its_event_is_checked(more, words):
    result = {"first": "Ann", "second": "Bo", "score": [1, 0]}
    assert words in fault({"results": [result | {"round": 1}, result], **more}).message


def test_a_rematch_swaps_the_sides():
    kept = started("rematch-sides")
    win(kept, "Cy", "Bo", "Bo", "Ann", "Bo", "Di")
    assert ("Cy", "Di") in kept.pairs(3) and ("Di", "Cy") in kept.pairs(4)
    earlier = {pair for number in (1, 2, 3) for pair in kept.pairs(number)}
    assert {(second, first) for first, second in kept.pairs(4)} <= earlier


def has_one_side_thrice(pairs):
    sides = defaultdict(str)
    for first, second in pairs:
        if second is not None:
            sides[first] += "1"
            sides[second] += "2"
    return any("111" in each or "222" in each for each in sides.values())


@pytest.mark.parametrize("cycles", range(1, 9))
def test_no_round_robin_gives_one_side_three_times_running(cycles):
    for size in range(2, 21):
        numbers = range(1, round_robin.rounds_needed(size) * cycles + 1)
        order = [round_robin.swapped(size, number, cycles) for number in numbers]
        assert sorted(order) == list(numbers)
        assert not has_one_side_thrice(p for n in order for p in round_robin.berger(size, n))


@pytest.mark.parametrize("size", [4, 5, 6])
def test_a_double_round_robin_of_single_games_swaps_two_rounds(size):
    kept = Kept(size, system="round_robin", cycles=2, games_per_match=1).start()
    pairs = []
    while kept.view()["status"] == "running":
        pairs += [pair for pair in kept.pairs() if pair[1]]
        kept.play_round()
    assert Counter(pairs) == Counter(permutations(kept.points(), 2))
    assert not has_one_side_thrice(pairs)
