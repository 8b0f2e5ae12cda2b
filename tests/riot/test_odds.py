"""The exact odds: against sums done by hand, and against played riots."""

import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pytest import approx

import riotact
from riotact.exporters.reports.riot_chart import comparison_chart
from riotact.lab.riot_comparison import compare
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.checks.riot import resolve_riot
from riotact.scenarios.reader import Document
from tests.riot.riots import EXAMPLE, LINE, PLAIN, tables

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "riots.py"))


def _compared(riot):
    return compare(resolve_riot(Document(riot), LIBRARY))


def test_the_checks_of_the_example():
    odds = riotact.riot_odds(EXAMPLE)
    assert odds["crowd_check"] == 0.96
    assert odds["riot_check"] == {"crowd": 0.15, "riot": 0.15, "advance": 0.7}
    assert odds["advance_checks"] == {"40": 0.49, "30": 0.59, "20": 0.69, "10": 0.79, "1": 1}
    left = [1, 0.51, 0.51 * 0.41, 0.51 * 0.41 * 0.31, 0.51 * 0.41 * 0.31 * 0.21]
    checks = odds["advance_checks"].items()
    assert odds["line_distance"] == approx({at: p * left[n] for n, (at, p) in enumerate(checks)})
    assert odds["riot"] == approx(1 - 0.04**6, abs=1e-12)
    by_minute = {row["minute"]: row["skirmish_line"] for row in odds["timeline"]}
    assert [by_minute[at] for at in (20, 21, 22)] == approx([0, 0.672 * (1 - left[3]), 0.672])


def test_one_cluster_on_the_bare_table():
    odds = riotact.riot_odds(LINE | {"clusters": 1, "modifiers": "none"})
    assert odds["ending"] == approx({"went_home": 0, "dispersed": 3 / 8, "melted_away": 5 / 8})
    assert odds["highest_threat_level"] == {"1": 1, "2": 0, "3": 0, "4": 0}
    assert odds["duration"]["mean_seconds"] == approx(20 / 0.08)
    assert odds["timeline"][1]["over"] == approx(1 - 0.92**3)


def test_firearms_need_a_modifier():
    line = LINE | {"clusters": 1, "threat_level": 4, "attacked": True}
    assert riotact.riot_odds(line | {"modifiers": "none"})["firearms"] == 0
    # Modifiers of -3 to +6: 21 in 1,000 reach 100, and 6 join the 100 that rout.
    assert riotact.riot_odds(line)["firearms"] == approx(21 / (21 + 106))


def test_a_crowd_that_stays_for_days_is_solved_past_the_horizon():
    riot = PLAIN | {"crowd": 99, "guards": 5, "mounted": True, "agitators": {"skill": 5}}
    odds = riotact.riot_odds(riot | {"minutes": None, "distance": 1})
    assert (odds["crowd_check"], odds["riot_check"]["advance"]) == (0.01, 0.45)
    assert (odds["riot"], odds["skirmish_line"]) == approx((1, 1))
    minutes = (1000 + 10 / 0.85) / (0.45 / 0.85)  # for each riot, and the riots for each advance
    duration = odds["duration"]
    assert duration["mean_seconds"] == approx(60 * minutes + 20 * duration["mean_periods"])
    assert duration["over_by_minute"]["99"] is None


def test_a_riot_at_the_latest_deadline_is_followed_to_its_end():
    sticky = tables()
    sticky["riot_stage"]["table"] = {"crowd": "0", "riot": "1-88", "advance": "89+"}
    odds = riotact.riot_odds(PLAIN | {"minutes": 1440, "tables": sticky})
    assert sum(odds["ending"].values()) == approx(1, abs=1e-10)


def test_two_hundred_clusters():
    odds = riotact.riot_odds(EXAMPLE | {"crowd": 1000, "clusters": 200, "threat_level": 2})
    assert sum(odds["ending"].values()) == approx(1)
    assert sum(odds["highest_threat_level"].values()) == approx(1)


@pytest.mark.parametrize("situation", BENCHMARK["GRID"])
def test_played_riots_agree_with_the_odds(situation):
    found = BENCHMARK["compare"](situation, 3_000)
    assert len(found) > 10
    assert {figure: errors for figure, errors in found.items() if errors > 4} == {}


def test_the_odds_of_another_riot_do_not_agree():
    played = BENCHMARK["played"](EXAMPLE, 3_000, "other")
    odds = riotact.riot_odds(EXAMPLE | {"agitators": {"count": 2, "skill": 8}})
    assert max(BENCHMARK["deviations"](odds, played).values()) > 4


def test_the_usual_choices_are_those_that_change_something():
    choices = {choice["name"]: choice for choice in _compared(EXAMPLE)["choices"]}
    assert {name: choice["odds"]["crowd_check"] for name, choice in choices.items()} == {
        "As it stands": 0.96,
        "Do nothing": 0.91,
        "Attack": 1,
        "Horses or vehicles": 0.76,
        "120 guards": 0.66,
        "120 guards, horses": 0.46,
    }
    assert choices["Attack"]["odds"] == riotact.riot_odds(EXAMPLE | {"attacked": True})


def test_a_chart_shows_ones_own_choices_as_text_and_one_that_never_ends():
    choices = [{"name": "<b>Wait</b> & see"}, {"name": "Swamp them", "guards": 40}]
    comparison = _compared(PLAIN | {"name": "]]>\x01", "minutes": None, "choices": choices})
    assert comparison["choices"][1]["odds"] is None
    assert "never riots" in comparison["choices"][1]["reason"]
    chart = ElementTree.fromstring(comparison_chart(comparison).svg())
    words = {each.text for each in chart.findall(".//{*}text")}
    assert {"]]>", "<b>Wait</b> & see", "It would never end.", "100%"} <= words
