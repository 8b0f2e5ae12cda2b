import json

import pytest

from riotact.scenarios.faults import InvalidDocument
from riotact.tournaments.results import standings_from
from riotact.tournaments.standings import as_csv

CLEAN = """\
round,first,second,score,outcome
1,Ana,Bo,1-0,
1,Cé,Di,0.5-0.5,
1,Ed,,1-0,bye
2,Ed,Ana,0-1,
2,Bo,Cé,1-0,forfeit
2,Di,,1-0,bye
3,Ana,Di,0.5-0.5,
3,Bo,Ed,0-1,
3,Cé,,1-0,bye
"""


def ranked(source, **ranking):
    return standings_from(
        source if isinstance(source, str | bytes) else json.dumps(source), ranking
    )


def column(table, name):
    return {i["name"]: i[name] if name in i else i["tiebreaks"][name] for i in table["items"]}


def results(*lines):
    return "first,second,score\n" + "\n".join(",".join(line.split()) for line in lines)


def fault(source):
    with pytest.raises(InvalidDocument) as error:
        ranked(source)
    return error.value.faults[0]


def test_the_figures_are_those_worked_out_on_paper():
    table = ranked(CLEAN, unplayed="own_points")
    assert column(table, "points") == {"Ana": 2.5, "Di": 2, "Ed": 2, "Cé": 1.5, "Bo": 1}
    assert column(table, "buchholz") == {"Ana": 5, "Di": 6, "Ed": 5.5, "Cé": 5, "Bo": 5.5}
    assert column(table, "sonneborn_berger") == {"Ana": 4, "Di": 4, "Ed": 3, "Cé": 2.5, "Bo": 1}
    assert column(table, "buchholz_cut_1") == {"Ana": 4, "Di": 4.5, "Ed": 4.5, "Cé": 3.5, "Bo": 4.5}
    assert column(table, "wins") == {"Ana": 2, "Di": 0, "Ed": 1, "Cé": 0, "Bo": 0}
    assert list(column(table, "rank").items()) == [
        ("Ana", 1),
        ("Di", 2),
        ("Ed", 3),
        ("Cé", 4),
        ("Bo", 5),
    ]


def test_the_working_is_shown():
    ed = ranked(CLEAN, unplayed="own_points")["items"][2]
    assert ed["working"]["points"] == "1 (bye) + 0 (Ana) + 1 (Bo) = 2"
    assert ed["working"]["buchholz"] == "2 (own points, for a bye) + 2.5 (Ana) + 1 (Bo) = 5.5"
    assert ed["placing"] == "Level with Di on points; behind on Buchholz, 5.5 to 6."


def test_the_organiser_chooses_the_order_and_how_unplayed_games_count():
    assert list(column(ranked(CLEAN, tiebreaks=["wins"]), "rank"))[1:3] == ["Ed", "Di"]
    table = ranked(CLEAN, unplayed="as_played")
    assert column(table, "buchholz") == {"Ana": 5, "Di": 4, "Ed": 3.5, "Cé": 3, "Bo": 6}
    assert "A bye, or a round that was missed, adds nothing" in table["unplayed"]["text"]


def test_head_to_head_counts_only_if_all_who_are_level_have_met():
    two = results("B A 1-0", "A C 1-0", "D B 1-0", "D C 1-0")
    assert column(ranked(two, tiebreaks=["head_to_head"]), "rank") == {
        "D": 1,
        "B": 2,
        "A": 3,
        "C": 4,
    }
    three = ranked(results("B A 1-0", "A D 1-0", "C D 1-0"), tiebreaks=["head_to_head"])
    assert column(three, "rank") == {"A": 1, "B": 1, "C": 1, "D": 4}
    assert "not all played each other" in three["items"][0]["working"]["head_to_head"]


def test_grades_scoring_and_adjustments():
    table = ranked(
        {
            "scoring": {"win": 3, "draw": 1},
            "results": [
                {"first": "A", "second": "B", "score": [40, 12], "grade": "Marginal"},
                {"first": "C", "second": "D", "score": [0, 9], "grade": 3},
                {"first": "E", "second": "F", "score": [0, 0], "outcome": "forfeit"},
                {"first": "G", "outcome": "bye"},
            ],
            "adjustments": [{"entrant": "g", "points": "-½", "reason": "late"}],
        }
    )
    assert column(table, "points") == {"D": 3, "A": 3, "G": 2.5, "E": 0, "F": 0, "B": 0, "C": 0}
    assert list(column(table, "grades").values()) == [3, 1, 0, 0, 0, -1, -3]
    assert table["items"][2]["working"]["points"] == "3 (bye) - 0.5 (late) = 2.5"


def test_every_adjustment_for_nobody_is_refused_and_the_first_gets_a_hint():
    adjustments = [{"entrant": name, "points": 1, "reason": "late"} for name in ("Anna", "Boo")]
    played = [{"first": "Ana", "second": "Bo", "score": [1, 0]}]
    with pytest.raises(InvalidDocument) as error:
        ranked({"results": played, "adjustments": adjustments})
    assert [each.message for each in error.value.faults] == [
        "There is no entrant 'Anna'. Did you mean 'Ana'?",
        "There is no entrant 'Boo'.",
    ]


def test_tenths_add_up_exactly():
    table = ranked(results("A X 0.1-0", "A Y 0.2-0", "B Z 0.3-0"), tiebreaks=[])
    assert [item["rank"] for item in table["items"][:2]] == [1, 1]


def reordered(text):
    return "\n".join(",".join(reversed(line.split(","))) for line in text.splitlines())


VARIANTS = {
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs in UTF-16": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "halves in Windows-1252": CLEAN.replace("0.5", "½").encode("cp1252"),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "titles and empty rows": "Winter Open: results,,\n\n,,,\n"
    + CLEAN.replace("\n2", "\n,,,,\n\n2"),
    "a line that names the delimiter": "sep=;\n" + CLEAN.replace(",", ";"),
    "a Markdown fence": f"```csv\n{CLEAN}```\n",
    "reordered columns": reordered(CLEAN),
    "other headings": CLEAN.replace("first,second,score", "Player 1, Player 2 ,RESULT"),
    "two columns of scores": CLEAN.replace("score", "First score,Second score").replace("-", ","),
    "letter case and blanks": CLEAN.replace("3,Ana,Di", '3, "ANA" , di ').replace("bye", "Bye"),
    "BYE for a name": CLEAN.replace(",,1-0,bye", ",BYE,,"),
    "decomposed accents": CLEAN.replace("3,Cé", "3,Ce\u0301"),
    "repeated headings": CLEAN.replace("\n3,Ana", f"\n{CLEAN.split()[0]}\n3,Ana"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_table_as_people_save_it_gives_the_clean_result(variant):
    table = ranked(VARIANTS[variant])
    assert table | {"warnings": []} == ranked(CLEAN)
    codes = [each["code"] for each in table["warnings"]]
    assert codes == (["guessed_encoding"] if "Windows-1252" in variant else [])


@pytest.mark.parametrize(
    ("old", "new", "line", "code", "words"),
    [
        ("0.5-0.5,\n1", "0,5-0,5,\n1", 3, "ragged_row", "quotation marks"),
        ("Ed,Ana,0-1", "Ed,Ana,", 5, "missing_field", "a score for each"),
        ("Ed,Ana,0-1", "Ed,Ana,01-Jan", 5, "wrong_type", "made a date of this score: '01-Jan'"),
        ("Ed,Ana,0-1", 'Ed,Ana,"1,000-0"', 5, "ambiguous_number", "thousands"),
        ("2,Ed,Ana", "2,Ed,ED", 5, "same_entrant", "Ed is on both sides"),
        ("2,Ed,Ana", "1,Ed,Ana", 5, "duplicate_result", "already has a bye in round 1"),
        ("2,Ed,Ana", "2,Ed,", 5, "missing_field", "has a score, but no name"),
        ("2,Ed,Ana", '2,"Ed,Ana', 5, "unreadable", "quotation mark"),
        ("3,Cé,,1-0,bye", ",Total,,9", 10, "total_row", "a row of totals"),
        ("outcome", "outcom", 1, "unknown_field", "Did you mean 'outcome'?"),
        ("outcome", "result", 1, "duplicate_key", "a second column for 'score'"),
        ("second", "against", 1, "missing_column", "has 'second'"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line(old, new, line, code, words):
    found = fault(CLEAN.replace(old, new))
    assert (found.line, found.code) == (line, code)
    assert words in found.message


def test_a_workbook_is_named_as_one():
    assert "Save its sheet as CSV" in fault(b"PK\x03\x04\x14\x00").message


def test_a_column_that_is_not_used_is_reported():
    table = ranked("first,second,score,Table\nA,B,1-0,7")
    assert [(each["code"], each["line"]) for each in table["warnings"]] == [("unused_column", 1)]


def test_a_match_may_be_given_as_its_two_games():
    table = ranked("round,first,second,score\n1,A,B,1-0\n1,B,A,½-½")
    assert column(table, "points") == {"A": 1.5, "B": 0.5}


@pytest.mark.parametrize("name", ["=1+1", "+44", "-x", "@A1", "'=1"])
def test_a_name_is_never_a_formula_and_comes_back_as_it_was(name):
    table = ranked({"results": [{"first": name, "second": "B", "score": [1, 0]}]})
    cell = as_csv(table).decode("utf-8-sig").splitlines()[1].split(",")[1]
    assert cell == f'"\'{name}"'
    assert ranked(f"first,second,score\n{cell},B,1-0") == table
