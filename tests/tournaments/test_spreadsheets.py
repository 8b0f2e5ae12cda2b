"""Results, entrants and forces as people keep them: read rightly, or refused with the way out."""

import json
from pathlib import Path

import pytest

import riotact
from riotact.scenarios.csv_text import columns_of
from riotact.scenarios.faults import InvalidDocument
from riotact.tournaments.results import standings_from
from riotact.tournaments.schemas import NewEntrantsSchema
from riotact.tournaments.spreadsheets.entrants import read_entrants
from riotact.tournaments.spreadsheets.results import RESULTS
from tests.tournaments.events import CORNER
from tests.tournaments.test_commands import run

FILES = Path(__file__).parent / "spreadsheets"
HEAD = "round,first,second,score\n"


def content(source):
    """A file of the folder, or text with ` / ` between its lines."""
    is_file = source.endswith((".csv", ".txt"))
    return (FILES / source).read_bytes() if is_file else source.replace(" / ", "\n")


def ranked(source, **reading):
    return standings_from(content(source), {}, reading)


def each(table, field):
    return {item["name"]: item[field] for item in table["items"]}


def points(source, **reading):
    return each(ranked(source, **reading), "points")


def told(table):
    return [(warning["code"], warning["line"]) for warning in table["warnings"]]


def refusal(read, source, **options):
    with pytest.raises(InvalidDocument) as error:
        read(source, **options)
    return error.value.faults[0]


def entrants(source, column=()):
    return read_entrants(content(source), column).document.load(NewEntrantsSchema())["entrants"]


def names(source, **options):
    return [entrant["name"] for entrant in entrants(source, **options)]


def validated(tmp_path, text, name="list.csv"):
    (tmp_path / name).write_text(content(text), encoding="utf-8")
    return riotact.validate(tmp_path / name)


@pytest.mark.parametrize(
    ("file", "expected", "warnings"),
    [
        ("both-sides.csv", {"Ann": 1, "Cy": 0.5, "Di": 0.5, "Bo": 0}, [("both_sides", 3)]),
        ("bye-first.csv", {"Ann": 2, "Bo": 1, "Cy": 1}, []),
        ("bye-spellings.csv", {"Ann": 2, "Bo": 1, "Cy": 1}, []),
        ("round-headings.csv", {"Ann": 2, "Bo": 1, "Cy": 1, "Di": 0}, [("note_row", 8)]),
        ("double-loss.csv", {"Cy": 2, "Di": 1, "Ann": 0, "Bo": 0}, []),
        ("game-column.csv", {"Ann": 1, "Di": 1, "Bo": 0, "Cy": 0}, [("unused_column", 1)]),
    ],
)
def test_a_sheet_of_results_gives_the_right_points(file, expected, warnings):
    table = ranked(file)
    assert (each(table, "points"), told(table)) == (expected, warnings)


@pytest.mark.parametrize(
    "row",
    [
        *(f"Cy,{word},1-0" for word in ["BYE", "(Bye)", "--bye--", "Bye 1", "\u2013", "n/a"]),
        *["Cy,Freilos,1", "Cy,BYE,-", "Cy,BYE,W", "Cy,,bye", "Cy,,", "Cy (bye),,", "Bye: Cy,,"],
        *["BYE,Cy,0-1", "BYE,Cy,1", "\u2014,Cy,", "Cy,BYE,+ - -"],
    ],
)
def test_a_bye_is_one_however_it_is_spelt(row):
    table = ranked(f"{HEAD}1,Ann,Bo,1-0 / 1,{row} / 2,Cy,Ann,0-1")
    assert each(table, "points") == {"Ann": 2, "Cy": 1, "Bo": 0}
    assert each(table, "byes") == {"Ann": 0, "Cy": 1, "Bo": 0}


@pytest.mark.parametrize(
    ("row", "worth"),
    [("not paired,", 0), ("half-point bye,", 1), ("BYE,1-1", 1), ("absent,0", 0), ("bye,", 2)],
)
def test_a_bye_may_be_worth_less_than_a_win(row, worth):
    assert points(f"{HEAD}1,Ann,Bo,2-0 / 1,Cy,{row}")["Cy"] == worth


def test_somebody_called_bye_is_an_entrant_once_said_to_have_played():
    table = ranked("first,second,score,outcome / Bye,Ann,1-0,played / Bo,Bye,0-1,forfeit")
    assert (each(table, "points"), told(table)) == (
        {"Bye": 2, "Ann": 0, "Bo": 0},
        [("odd_name", 2)],
    )
    assert set(points("first,second,score / Byers,Na,1-0")) == {"Byers", "Na"}


@pytest.mark.parametrize(
    "sheet",
    [
        "first,second,score / Round 1 / A,B,1-0 / Round 2 (Sunday) / B,A,1-0",
        "first,second,score / --- R1 --- / A,B,1-0 / 2nd round,3 May / B,A,1-0",
        "first,second,score / Round one / A,B,1-0 / Final / B,A,1-0",
        "Round 1 / first,second,score / A,B,1-0 / Round 2 / first,second,score / B,A,1-0",
        f"{HEAD}Round 1 / ,A,B,1-0 / Round 2 / ,B,A,1-0 / Thanks to all who came",
        f"{HEAD}Round 1,A,B,1-0 / R2,B,A,1-0",
        f"{HEAD}1,C,D,1-0 / ,A,B,1-0 / 2,D,C,1-0 / ,B,A,1-0",
    ],
)
def test_rounds_come_from_headings_and_from_merged_cells(sheet):
    matches = each(ranked(sheet), "matches")
    assert [(match["round"], match["points"]) for match in matches["A"]] == [(1, 1), (2, 0)]
    assert set(matches) <= set("ABCD")


def test_a_lone_name_is_a_bye_or_a_note():
    sheet = "first,second,score / A,B,1-0 / Lunch / B,A,1-0"
    assert points(sheet, lone="note") == {"A": 1, "B": 1}
    assert points(sheet, lone="bye") == {"A": 1, "B": 1, "Lunch": 1}
    table = ranked("first,second,score / A,B,1-0 / C")
    assert (each(table, "points")["C"], told(table)) == (1, [("lone_name", 3)])


def test_return_games_can_still_be_listed():
    assert points("both-sides.csv", mirrored="twice") == {"Ann": 2, "Cy": 1, "Di": 1, "Bo": 0}
    returns = ranked(f"{HEAD}1,A,B,1-0 / 1,B,A,0-1 / 1,C,D,1-0 / 1,D,C,1-0")
    assert (each(returns, "points"), told(returns)) == ({"A": 2, "C": 1, "D": 1, "B": 0}, [])
    assert points("first,second,score / A,B,1-0 / A,C,1-0 / B,A,0-1")["A"] == 3


def test_games_from_both_sides_are_known_by_their_number_or_their_headings():
    rows = "".join(f"A{n},B{n},1-0\nB{n},A{n},0-1\n" for n in range(6))
    assert sum(points(f"first,second,score / {rows}").values()) == 6
    by_player = "Player,Opponent,Result / A,B,W / C,BYE,W / B,A,L / BYE,C,"
    assert points(by_player) == {"A": 1, "C": 1, "B": 0}
    assert points(f"{HEAD}1,A,B,1-0 / 1,B,A,0-1", mirrored="once") == {"A": 1, "B": 0}


def test_the_option_says_what_scores_are():
    won = points("victory-points.csv", scores="victory_points")
    assert won == {"Ann": 3, "Bo": 2, "Cy": 1, "Di": 0}
    assert points("victory-points.csv", scores="match_points")["Cy"] == 68


@pytest.mark.parametrize(
    ("scores", "total"),
    [("3-0 1-1 3-0", 7), ("3-1 2-2 W", 8), ("2-0 1.5-0.5 1-1", 4.5), ("12-8 20-0 10-10", 42)],
)
def test_match_points_of_any_system_are_added_up(scores, total):
    rows = "".join(f"A,B{n},{score}\n" for n, score in enumerate(scores.split()))
    assert points(f"first,second,score / {rows}")["A"] == total


def test_no_points_for_either_is_a_loss_for_both():
    table = ranked("double-loss.csv")
    assert each(table, "lost") == {"Ann": 2, "Bo": 2, "Cy": 0, "Di": 1}
    assert not any(each(table, "drawn").values())
    level = ranked("first,second,score / A,B,0-0", scores="victory_points")
    assert each(level, "drawn") == {"A": 1, "B": 1}


def test_a_double_loss_in_words_is_no_draw_among_victory_points():
    table = ranked("first,second,score / A,B,double loss / C,D,9-4", scores="victory_points")
    assert each(table, "points") == {"C": 1, "A": 0, "B": 0, "D": 0}


def test_blank_cells_that_change_the_answer_are_warned_of(tmp_path):
    assert told(ranked(f"{HEAD}1,A,B,1-0 / 1,C,D,1-0 / ,A,C,1-0")) == [("no_round", 4)]
    assert told(ranked(f"{HEAD}1,A,,1-0 / 1,C,,1-0")) == [("no_games", 2)]
    assert told(validated(tmp_path, "Unit,Qty / Patrol,2 / SWAT,")) == [("no_count", 3)]


def test_a_winner_column_counts():
    assert points("winner-column.csv", column=["Score="]) == {"Bo": 1, "Cy": 1, "Ann": 0, "Di": 0}
    sheet = "White,Black,Winner / A,Zoë,zoe / C,D,Draw / E,F,Black"
    assert points(sheet) == {"Zoë": 1, "F": 1, "C": 0.5, "D": 0.5, "A": 0, "E": 0}
    assert points("Winner,Loser / A,B / A,C") == {"A": 2, "B": 0, "C": 0}
    agreed = ranked("first,second,score,Winner / A,B,0-3,B / C,D,,C / E,F,3-0,Police")
    assert each(agreed, "points") == {"B": 3, "C": 3, "E": 3, "A": 0, "D": 0, "F": 0}
    assert told(agreed) == [("unknown_winner", 4)]


def test_a_round_of_chess():
    matches = each(ranked("chess-round.csv"), "matches")
    assert {name: (m["points"], m["outcome"]) for name, (m,) in matches.items()} == {
        "Ash, Ann": (1, "played"),
        "Birch, Bo": (0, "played"),
        "Cole, Cy": (1, "forfeit"),
        "Dunn, Di": (0, "forfeit"),
        "Elm, Ed": (0.5, "bye"),
    }


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        *((score, (1, 0, "forfeit")) for score in ["+/-", "+:-", "1F-0F", "1-0 (forfeit)"]),
        *((score, (0, 1, "forfeit")) for score in ["- - +", "-/+", "0-1 w/o"]),
        ("- - -", (0, 0, "forfeit")),
        *((score, (0.5, 0.5, "played")) for score in ["Draw", "=", "½", "1/2-1/2"]),
        *((score, (0, 1, "played")) for score in ["L", "bo", "00:01"]),
    ],
)
def test_a_result_in_signs_or_words(score, expected):
    matches = each(ranked(f"first,second,score / Ann,Bo,{score}"), "matches")
    (ann,), (bo,) = matches["Ann"], matches["Bo"]
    assert (ann["points"], bo["points"], ann["outcome"]) == expected


@pytest.mark.parametrize(
    ("sheet", "line", "words"),
    [
        ("victory-points.csv", 3, "--scores victory_points"),
        (f"{HEAD}1,A,B,2-0 / 1,C,D,2-1", 3, "--scores match_points"),
        (f"{HEAD}1,A,B,1-0 / 1,C,D,9-9", 3, "--scores"),
        ("winner-column.csv", 2, '--column "Score="'),
        ("first,second,winner / A,B,C", 2, "neither A nor B"),
        ("score-as-date.csv", 2, "made a date of this score: 'Jan-00'. Format the column as text"),
        *(
            (f"{HEAD}1,A,B,{date}", 2, "made a date")
            for date in ["02-Jan", "2. Feb", "1/2/2026", "2026-01-02", "01:00:00", "46024"]
        ),
        ("first,second,score / A,B,1-0 / Lunch / B,A,1-0", 3, "--lone note"),
        (f"{HEAD}1,A,B,1-0 / 1,B,A,0-1", 3, "--mirrored once"),
        (f"{HEAD}1,A,B,1-0 / 1,C,D,1-0 / 1,B,A,0-1", 4, "--mirrored once"),
        ("Player,Opponent,Result / A,B,W / B,A,L / C,D,W / D,C,W", 5, "--mirrored twice"),
        (f"{HEAD}1,A,BYE,0-1", 2, "has a score, but no name"),
        (f"{HEAD}1,A,B,--", 2, "Expected a score"),
        ("first,second,score / A,B,1-0 / Total,,1 / Entered by Pat", 3, "row of totals"),
        ("Heim,Gast,score / A,B,1-0", 1, '--column "HEADING=first"'),
        ("first,Score,second,Score / A,1,B,0", 1, '--column "Score#2="'),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line_and_the_way_out(sheet, line, words):
    fault = refusal(ranked, sheet)
    assert (fault.line, words in fault.message) == (line, True), fault


def test_a_looser_heading_gives_way_to_an_exact_one():
    table = ranked("first,second,score,White,VP 1,VP 2 / A,B,1-0,B,3,40")
    assert (each(table, "points"), len(told(table))) == ({"A": 1, "B": 0}, 3)
    assert names("Players / Name,First name / Ash,Ann") == ["Ash"]


def test_headings_can_be_given_their_columns():
    sheet = "Heim,Pts,Gast,Pts,first,Outcom / A,0,B,1,x,y"
    column = ["heim=first", "Gast=second", "Pts=first_score", "Pts#2=second score", "Outcom="]
    assert points(sheet, column=column) == {"B": 1, "A": 0}
    taken = columns_of(content(sheet), RESULTS.choosing(column))
    assert [(use["heading"], use["column"]) for use in taken] == [
        *[("Heim", "first"), ("Pts", "first_score"), ("Gast", "second")],
        *[("Pts#2", "second_score"), ("first", None), ("Outcom", None)],
    ]
    unassigned = columns_of("Cup\nHeim;Gast;Result\n", RESULTS)
    assert [use["column"] for use in unassigned] == [None, None, "score"]
    assert "no heading 'Scor'" in refusal(ranked, "bye-first.csv", column=["Scor="]).message
    assert "names no column" in refusal(ranked, "bye-first.csv", column=["score=x"]).message
    assert names("Vorname,Name / Ann,Ash", column=["Vorname=first_name"]) == ["Ann Ash"]


def test_the_commands_take_the_options(tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("Heim,Gast,score\nA,B,9-8\nC,D,1-30\n")
    options = "--column", "Heim=first", "--column", "Gast=second", "--scores", "victory_points"
    table = json.loads(run("standings", str(sheet), *options, "--json").stdout)
    assert each(table, "points") == {"A": 1, "D": 1, "B": 0, "C": 0}
    assert "a valid list of results" in run("validate", str(sheet), *options).stdout
    assert "HEADING=first" in run("validate", str(sheet), exits=1).stdout
    assert "HEADING=COLUMN" in run("standings", str(sheet), "--column", "Heim", exits=1).output
    sheet.write_text("Einheit,Anzahl\nSWAT,2\n")
    options = "--column", "Einheit=type", "--column", "Anzahl=count"
    assert "2 x SWAT" in run("validate", str(sheet), *options).stdout


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("sign-up-form.csv", ["Ann Ash", "Bo Birch"]),
        ("names.txt", ["Ann Ash", "Bo Birch", "Cy Cole"]),
        ("windows-1250.csv", ["Łukasz Wójcik", "Jiří Dvořák", "Ann Ash"]),
        ("windows-1251.csv", ["Иван Петров", "Ольга Смирнова"]),
    ],
)
def test_a_list_of_entrants_is_read_and_known_for_one(file, expected):
    assert names(file) == expected
    assert "a valid list of entrants" in run("validate", str(FILES / file)).stdout


@pytest.mark.parametrize(
    "text",
    [
        "1. Ann Ash / 2) Bo",
        "- Ann Ash / - Bo",
        'Ann Ash <ann@example.org> / "Bo", bo@example.org / Entered by Pat',
        "Spring Cup / Participants / Ann Ash / Bo",
        "What is your name?,Elo (if any) / Ann Ash,1 / Bo / Exported on 2 May",
        "Surname;Given name / Ash;Ann / ;Bo",
    ],
)
def test_names_as_people_list_them(text):
    assert names(text) == ["Ann Ash", "Bo"]


@pytest.mark.parametrize("text", ["Ann,1700 / Bo,1500", "Spring Cup /  / Ann / Bo", "list.xlsx"])
def test_a_list_that_is_more_than_names_needs_a_heading(text):
    fault = refusal(entrants, text)
    assert (fault.code, fault.line) == ("missing_column", 1)


def test_ratings_as_people_type_them():
    assert [each.get("rating") for each in entrants("ratings.csv")] == [1700, None]
    typed = ["1 700", "1.700", "1'700", "1700P", "~1700", "(1700)", "1700?", "1699,6", "1700.0"]
    blank = ["-", "n/a", "UNR", "?", "none"]
    sheet = "name;rating\n" + "".join(f"P{n};{cell}\n" for n, cell in enumerate(typed + blank))
    assert [each.get("rating") for each in entrants(sheet)] == [1700] * 9 + [None] * 5
    for cell in ("1.700", "17OO", "1600-1700"):
        assert refusal(entrants, f"name,rating / Ann,1500 / Bo,{cell}").line == 3


def test_one_person_entered_twice_is_warned_of(tmp_path):
    assert told(riotact.validate(FILES / "entered-twice.csv")) == [
        ("same_email", 4),
        ("similar_name", 4),
    ]
    sheet = 'name,email / Ann Ash,none / "Ash, Ann",none / Łuk,L@x.org / Luk / Bo,l@X.org'
    expected = [("similar_name", 3), ("similar_name", 5), ("same_email", 6)]
    assert told(validated(tmp_path, sheet)) == expected


def test_a_force_by_the_names_on_its_counters(tmp_path):
    assert riotact.validate(FILES / "force-by-names.csv")["points"]["total"] == 95
    sheet = "Counter,Amount,Equipment / Police-Riot,1,Gas-Gun / riot squads,2, / Entered by Pat"
    bought = validated(tmp_path, sheet)["points"]["items"]
    assert {item["type"]: item["count"] for item in bought} == {"police_riot": 3, "gas_gun": 1}
    headless = validated(tmp_path, "Riot Squad / SWAT")
    assert "has 'type'" in headless["errors"][0]["message"]


def test_a_force_by_names_plays_as_one_by_ids():
    def ruling(name):
        forces = {"police": {"units": [{"type": name}]}}
        return riotact.adjudicate({"scenario": CORNER, "forces": forces, "dice": {"seed": "a"}})

    assert ruling("Riot Squad") == ruling("Police-Riot") == ruling("police_riot")


def test_a_name_that_two_counters_have_is_refused():
    rules = {"extends": "standard", "units": {"police_patrol": {"name": "Riot Squad"}}}
    (error,) = riotact.validate({"ruleset": rules, "units": [{"type": "Riot Squad"}]})["errors"]
    assert "could be police_patrol or police_riot" in error["message"]
