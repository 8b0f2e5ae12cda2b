"""Check-in, and the clock of a round at tables."""

import pytest

from riotact.scenarios.reader import Document
from riotact.stamps import timestamp
from riotact.tournaments import check_in, clocks, progress, round_clock
from riotact.tournaments.tournament import Objection
from tests.tournaments.events import ORGANISER, Kept, people


def mark(cup, name, by=ORGANISER, **body):
    cup.do(lambda e: check_in.mark(e, e.entrant_called(name), Document(body)), by=by)


def set_clock(cup, minutes, by=ORGANISER):
    cup.do(lambda e: round_clock.set_length(e, 1, Document({"minutes": minutes})), by=by)


def refusal(act, *arguments, **options):
    with pytest.raises(Objection) as raised:
        act(*arguments, **options)
    return raised.value.code


def paired(cup):
    return {name for pair in cup.pairs() for name in pair if name}


def test_those_who_did_not_check_in_are_left_out_but_not_bots_or_the_excused():
    others = [{"name": "Bot", "bot": "random"}, {"name": "Late", "absent": [1]}]
    cup = Kept(people("Ana Bo Cy") + others)
    assert refusal(cup.do, check_in.leave_out, {}) == "nobody_checked_in"
    assert refusal(mark, cup, "Bot") == "not_a_person"
    for name in "Ana", "Ana", "Bo":
        mark(cup, name)
    cup.do(check_in.leave_out, {})
    cup.do(check_in.leave_out, {})
    assert [each["text"] for each in cup.log()[6:]] == [
        "Ana is checked in.",
        "Bo is checked in.",
        "Cy did not check in, and is left out.",
    ]
    cup.start()
    assert paired(cup) == {"Ana", "Bo", "Bot"}
    assert refusal(cup.do, check_in.leave_out, {}) == "already_started"
    mark(cup, "Cy")
    cup.play_round()
    assert paired(cup) == {"Ana", "Bo", "Bot", "Cy", "Late"}


def test_a_list_leaves_out_only_those_on_it_who_have_still_not_come():
    cup = Kept("Ana Bo Cy Di", review_pairings=True).start()
    mark(cup, "Ana")
    cup.do(check_in.leave_out, {"entrants": ["Ana", "Bo"]})
    assert paired(cup) == {"Ana", "Cy", "Di"}
    mark(cup, "Bo")
    assert paired(cup) == {"Ana", "Bo", "Cy", "Di"}


def test_checking_in_undoes_no_other_withdrawal():
    cup = Kept("Ana Bo Cy")
    mark(cup, "Ana")
    cup.do(check_in.leave_out, {})
    cup.change("Bo", withdrawn=False)
    cup.change("Bo", withdrawn=True)
    assert refusal(mark, cup, "Bo") == "withdrawn"


def test_entrants_check_in_only_themselves_and_only_when_they_are_let():
    cup = Kept("Ana Bo Cy")
    assert refusal(mark, cup, "Ana", by="Ana") == "check_in_closed"
    assert refusal(cup.do, check_in.set_open, {"open": True}, by="Ana") == "referee_only"
    cup.do(check_in.set_open, {"open": True})
    mark(cup, "Ana", by="Ana")
    assert refusal(mark, cup, "Bo", by="Ana") == "not_yours"
    assert refusal(cup.do, check_in.leave_out, {}, by="Ana") == "referee_only"
    cup.do(check_in.leave_out, {"entrants": ["Bo"]})
    assert not cup.view()["self_check_in"]
    cup.do(check_in.set_open, {"open": True})
    assert refusal(mark, cup, "Bo", by="Bo") == "check_in_closed"
    assert not cup.start().view()["self_check_in"]


def test_the_clock_keeps_the_time_used_and_stops_for_a_pause():
    cup = Kept("Ana Bo", review_pairings=True).start()
    assert refusal(set_clock, cup, 60) == "not_playing"
    cup.do(progress.advance)
    assert refusal(set_clock, cup, 60, by="Ana") == "referee_only"
    start = cup.now
    set_clock(cup, 60)
    cup.wait(600)
    set_clock(cup, 60)
    assert not cup.written
    set_clock(cup, 70)
    assert cup.round()["clock"]["ends_at"] == timestamp(start + 4_200)
    cup.do(clocks.pause)
    cup.wait(300)
    assert cup.round()["clock"] == {"minutes": 70, "ends_at": None, "seconds_left": 3_600}
    cup.do(clocks.resume)
    assert cup.round()["clock"]["ends_at"] == timestamp(start + 4_500)
    cup.wait(10_000)
    assert cup.waiting() == "games"
    set_clock(cup, 0)
    assert cup.round()["clock"] is None


def test_a_clock_that_is_set_during_a_pause_starts_when_that_ends():
    cup = Kept("Ana Bo").start()
    cup.do(clocks.pause)
    set_clock(cup, 1)
    cup.wait(300)
    cup.do(clocks.resume)
    assert cup.round()["clock"]["ends_at"] == timestamp(cup.now + 60)
