"""Results played elsewhere: their document, and the standings that come of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Required, TypedDict, cast

from marshmallow import fields, pre_load

from riotact.engine.budget import spend
from riotact.scenarios.csv_text import write_table
from riotact.scenarios.faults import Fault
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Strict,
    Text,
    Version,
    Whole,
    each,
    refuse,
)
from riotact.tournaments import limits, model, tiebreaks
from riotact.tournaments.byes import bye_share, is_bye
from riotact.tournaments.fields import Grade, Name, Points, Score, exact, name_key, noted
from riotact.tournaments.model import Adjustment
from riotact.tournaments.namesakes import Namesakes, ranked_apart
from riotact.tournaments.schedule import Schedule, UndecidedMatch
from riotact.tournaments.settings import Scoring
from riotact.tournaments.spreadsheets.options import Reading
from riotact.tournaments.spreadsheets.results import read_results
from riotact.tournaments.standings import Result, Standings, standings
from riotact.tournaments.tiebreaks import BYE, FORFEIT, PLAYED, UNPLAYED

_HALVES = ("first_score", "second_score")
_WORK_A_RESULT, _WORK_AN_ENTRANT = 150, 120


class ResultRow(TypedDict, total=False):
    round: int | None
    first: Required[str]
    second: str
    score: list[float]
    outcome: str
    grade: int


class _Seated(ResultRow, total=False):
    share: float  # of a win, for a bye that has no score and is not a whole one


class Ranking(TypedDict, total=False):
    tiebreaks: list[str]
    unplayed: str
    system: str


class ResultsDocument(Ranking):
    format: int
    name: str
    scoring: Scoring
    cycles: int
    entrants: list[str]
    withdrawn: list[str]
    undecided: list[UndecidedMatch]
    results: list[ResultRow]
    adjustments: list[Adjustment]


@dataclass(frozen=True)
class CheckedResults:
    """A document's results, ready to be ranked by themselves or with those of records."""

    results: list[Result]
    names: list[str]
    adjustments: list[Adjustment]
    scoring: Scoring | None
    ranking: Ranking
    warnings: list[Fault]
    schedule: Schedule = field(default_factory=Schedule)


class TiebreakOrder(BoundedList):
    def __init__(self, **options: Any) -> None:
        description = f"In order. If absent: {', '.join(tiebreaks.DEFAULT_ORDER)}."
        super().__init__(Choice(tiebreaks.TITLES), 20, **noted(description), **options)

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> list[Any]:
        order = super()._deserialize(
            value.split(",") if isinstance(value, str) else value, *args, **options
        )
        if twice := [name for name in order if order.count(name) > 1]:
            refuse("duplicate_key", f"'{twice[0]}' is given twice.")
        return order


class ScoringSchema(Strict):
    """Match points."""

    win = Points(load_default=1)
    draw = Points(**noted("If absent, half-way between a win and a loss."))
    loss = Points(load_default=0, **noted("A loss by forfeit scores nothing."))
    bye = Points(**noted("If absent, as a win; in a round robin, nothing."))


class AdjustmentSchema(Strict):
    """A penalty, or points given to someone who entered late."""

    entrant = Name(required=True)
    points = Points(signed=True, required=True)
    reason = Text(500, required=True)


class ResultElsewhereSchema(Strict):
    round = Whole(1, 9_999)
    first = Name(required=True)
    second = Name(**noted("A bye has none."))
    score = Score(**noted("What each scored, such as [1, 0] or [0.5, 0.5]."))
    outcome = Choice(tiebreaks.OUTCOMES)
    grade = Grade(
        metadata={
            "type": ["string", "integer"],
            "description": "The winner's: its name, or a number of grades.",
        }
    )

    @pre_load
    def _join_halves(self, data: Any, **_: Any) -> Any:
        if not isinstance(data, Mapping) or not any(half in data for half in _HALVES):
            return data
        if "score" in data:
            refuse("invalid_value", "Give either 'score', or 'first_score' and 'second_score'.")
        if _HALVES[0] not in data:
            refuse("missing_field", "'first_score' is required.")
        rest = {key: value for key, value in data.items() if key not in _HALVES}
        return {**rest, "score": [data[half] for half in _HALVES if half in data]}


class RankingSchema(Strict):
    tiebreaks = TiebreakOrder()
    unplayed = Choice(UNPLAYED, **noted("How byes and forfeits count in tie-breaks."))


class RankingElsewhereSchema(RankingSchema):
    system = Choice(model.SYSTEMS, **noted("How the event was paired. `swiss`, if absent."))


class UndecidedMatchSchema(Strict):
    round = Whole(1, 9_999, required=True)
    first = Name(required=True)
    second = Name(required=True)


class ResultsSchema(RankingElsewhereSchema):
    format = Version()
    name = Text()
    results = each(ResultElsewhereSchema, limits.RESULTS, required=True)
    scoring = fields.Nested(ScoringSchema, **noted("If absent, each score is itself the points."))
    entrants = BoundedList(Name(), limits.RESULTS, **noted("To rank those who have no result too."))
    adjustments = each(AdjustmentSchema, limits.ENTRANTS)
    cycles = Whole(1, 8, **noted("How often all meet in a round robin."))
    withdrawn = BoundedList(Name(), limits.RESULTS, **noted("Those who left the event."))
    undecided = each(
        UndecidedMatchSchema, limits.ENTRANTS, **noted("Matches that are paired, with no result.")
    )


def full_scoring(scoring: Mapping[str, float], context: ValidationContext) -> Scoring:
    win, loss = scoring.get("win", 1), scoring.get("loss", 0)
    draw = scoring.get("draw", round((win + loss) / 2, 2))
    if not loss <= draw <= win or win == loss:
        context.error("invalid_value", "A win must score more than a loss, and a draw lie between.")
    return {"win": win, "draw": draw, "loss": loss, "bye": scoring.get("bye", win)}


def shares(first: Fraction, second: Fraction, outcome: str) -> tuple[Fraction, Fraction]:
    if first == second:  # which in a forfeit means that neither came
        return (Fraction(0), Fraction(0)) if outcome == FORFEIT else (Fraction(1, 2),) * 2
    return Fraction(first > second), Fraction(second > first)


def match_points(share: Fraction, outcome: str, scoring: Scoring) -> Fraction:
    if not share:
        return Fraction(0) if outcome == FORFEIT else exact(scoring["loss"])
    return exact(scoring["win" if share == 1 else "draw"])


def no_such_entrant(context: ValidationContext, name: str, names: Collection[str]) -> None:
    """Report an unknown name. Only the first fault gets a hint, as each searches the field."""
    context.known("entrant", name, () if context.findings.errors else names)


def standings_from(
    source: bytes | str, ranking: Ranking, reading: Reading | None = None
) -> Standings:
    """Standings from CSV, JSON or YAML, with `ranking` on top. Raises InvalidDocument."""
    return standings_of(read_results(source, reading or {}).document, ranking)


def standings_of(document: Document, ranking: Ranking) -> Standings:
    return rank(check_results(document, ranking))


def rank(checked: CheckedResults) -> Standings:
    ranked = standings(
        checked.results,
        checked.ranking.get("tiebreaks", tiebreaks.DEFAULT_ORDER),
        checked.ranking.get("unplayed", tiebreaks.FIDE),
        checked.names,
        checked.adjustments,
        replace(checked.schedule, system=checked.ranking.get("system", model.SWISS)),
    )
    return {**ranked, "warnings": [warning.to_json() for warning in checked.warnings]}


def check_results(document: Document, ranking: Ranking) -> CheckedResults:
    """Raises InvalidDocument."""
    context = Findings().at(document)
    listing = document.child("results").data
    spend(_WORK_A_RESULT * len(listing) if isinstance(listing, list) else 0)
    given = context.load(ResultsSchema())
    given.update(ranking)
    context.findings.raise_errors()
    scoring = full_scoring(given["scoring"], context / "scoring") if "scoring" in given else None
    names = {name_key(name): name for name in given.get("entrants", [])}
    people = _named_like_byes(given["results"], context / "results", names)
    rows = [_with_no_opponent(row, people) for row in given["results"]]
    results = [
        _result(row, context / "results" / index, names, scoring) for index, row in enumerate(rows)
    ]
    _check_rounds(results, context / "results")
    schedule = _schedule(cast(ResultsDocument, given), context, names, results)
    adjustments = given.get("adjustments", [])
    for index, adjustment in enumerate(adjustments):
        if name := names.get(name_key(adjustment["entrant"])):
            adjustment["entrant"] = name
        else:
            at = context / "adjustments" / index / "entrant"
            no_such_entrant(at, adjustment["entrant"], names.values())
    context.findings.raise_errors()
    spend(_WORK_AN_ENTRANT * len(names))
    _check_spellings(results, context / "results")
    return CheckedResults(
        _with_byes(results, rows, scoring),
        list(names.values()),
        adjustments,
        scoring,
        cast(Ranking, {key: given[key] for key in Ranking.__annotations__ if key in given}),
        [*document.warnings, *context.findings.warnings],
        replace(schedule, draw=exact(scoring["draw"]) if scoring else None),
    )


def as_csv(document: ResultsDocument) -> bytes:
    """Results as a CSV. A score takes two columns, since a spreadsheet reads 1-0 as a date."""
    rows = (
        [row["round"], row["first"], row.get("second"), *row["score"], row["outcome"], row["grade"]]
        for row in document["results"]
    )
    return write_table(["round", "first", "second", *_HALVES, "outcome", "grade"], rows)


def _named_like_byes(
    rows: list[ResultRow], context: ValidationContext, listed: Collection[str]
) -> set[str]:
    """The keys of those who are entrants whatever their names: listed, or said to have played."""
    people = set(listed)
    for index, row in enumerate(rows):
        for name in (row["first"], row.get("second", "")) if row.get("outcome") == PLAYED else ():
            if is_bye(name) and name_key(name) not in people:
                people.add(name_key(name))
                message = f"'{name}' is ranked as an entrant, since the outcome is 'played'."
                (context / index).warn("odd_name", message)
    return people


def _with_no_opponent(row: ResultRow, people: Collection[str]) -> _Seated:
    """The row as a bye, if either name stands for nobody."""
    names, score = [row["first"], row.get("second", "")], row.get("score", [])
    nobody = [bye_share(name) if name_key(name) not in people else None for name in names]
    seated = cast(_Seated, dict(row))
    if not names[1] or nobody.count(None) != 1:
        return seated
    share = nobody[1]
    if share is None:
        share, seated["first"], score = nobody[0], names[1], score[::-1]
    del seated["second"]
    seated["outcome"] = BYE
    if score:
        seated["score"] = score[:1] if score[0] == score[-1] else score
    elif share is not None and share < 1:
        seated["share"] = share
    return seated


def _result(
    row: ResultRow, context: ValidationContext, names: dict[str, str], scoring: Scoring | None
) -> Result:
    second = row.get("second")
    first = names.setdefault(name_key(row["first"]), row["first"])
    second = second and names.setdefault(name_key(second), second)
    outcome = row.get("outcome", PLAYED if second else BYE)
    score = [exact(points) for points in row.get("score", [])]

    if first == second:
        (context / "second").error("same_entrant", f"{first} is on both sides of this result.")
    elif outcome == BYE and second:
        (context / "second").error("invalid_value", f"A bye has no second, and this has {second}.")
    elif outcome != BYE and not second:
        (context / "second").error("missing_field", "'second' is required, unless this is a bye.")
    elif second and len(score) < 2:
        (context / "score").error("missing_field", "It needs a score for each, such as 1-0.")
    elif not second and any(score[1:]):
        (context / "score").error("missing_field", "The second has a score, but no name.")
    one, other = [*score, Fraction(0), Fraction(0)][:2]
    if row.get("grade") and (one == other or not second):
        (context / "grade").error("invalid_value", "Only a result with a winner has a grade.")

    won = shares(one, other, outcome)
    # No points for either is no draw, unless it is said to be played, as in an event's own table.
    if second and not (scoring or one or other or row.get("outcome") == PLAYED):
        won = Fraction(0), Fraction(0)
    if scoring and second:
        one, other = (match_points(share, outcome, scoring) for share in won)
    grades = row.get("grade", 0) * (1 if won[0] else -1)
    return Result(row.get("round"), first, second, (one, other), won, outcome, grades)


def _schedule(
    given: ResultsDocument, context: ValidationContext, names: dict[str, str], results: list[Result]
) -> Schedule:
    """Check what a document says of its event, and spell its names as the results do."""
    if given.get("system") == model.KNOCKOUT:
        for index in [index for index, result in enumerate(results) if not result.round][:1]:
            message = "A knockout is ranked by the round reached, so each result needs its 'round'."
            (context / "results" / index).error("missing_field", message)
    undecided = given.get("undecided", [])
    busy = {(result.round, name) for result in results for name in (result.first, result.second)}
    for index, match in enumerate(undecided):
        for seat in "first", "second":
            name = match[seat] = names.setdefault(name_key(match[seat]), match[seat])
            if (match["round"], name) in busy:
                message = f"{name} already has a match in round {match['round']}."
                (context / "undecided" / index / seat).error("duplicate_result", message)
            busy.add((match["round"], name))
    withdrawn = set()
    for index, name in enumerate(given.get("withdrawn", [])):
        if name_key(name) in names:
            withdrawn.add(names[name_key(name)])
        else:
            no_such_entrant(context / "withdrawn" / index, name, names.values())
    return Schedule(cycles=given.get("cycles", 1), withdrawn=withdrawn, undecided=undecided)


def _with_byes(results: list[Result], rows: list[_Seated], scoring: Scoring | None) -> list[Result]:
    """Score the byes. One with no score is worth a win, which is the best score that anyone
    made."""
    win = max([Fraction(1), *(max(result.points) for result in results)])
    bye = win
    if scoring:
        win, bye = exact(scoring["win"]) or win, exact(scoring["bye"])
    settled = []
    for result, row in zip(results, rows, strict=True):
        if result.second is None:
            # Under `scoring` a score says only who won, so there a 1 stands for a whole bye.
            whole = "score" not in row or (scoring and result.points[0] >= 1)
            points = bye if whole else result.points[0]
            if "share" in row:
                points = win * Fraction(row["share"])
            share = min(Fraction(1), points / win)
            result = replace(result, points=(points, Fraction(0)), shares=(share, Fraction(0)))
        settled.append(result)
    return settled


def _check_rounds(results: list[Result], context: ValidationContext) -> None:
    """Check that nobody plays twice in a round, except in the return game of a match."""
    seen: dict[tuple[int, str], list[Result]] = {}
    for index, result in enumerate(results):
        for name in dict.fromkeys(filter(None, (result.first, result.second))):
            earlier = seen.setdefault((result.round, name), []) if result.round else []
            returned = [(each.second, each.first) for each in earlier]
            if earlier and returned != [(result.first, result.second)]:
                other = earlier[0].second if earlier[0].first == name else earlier[0].first
                already = f"a result against {other}" if other else "a bye"
                message = f"{name} already has {already} in round {result.round}."
                (context / index).error("duplicate_result", message)
                break
            earlier.append(result)


def _check_spellings(results: list[Result], context: ValidationContext) -> None:
    """Warn of names so alike that they may be one entrant's."""
    names = Namesakes()
    seen: set[str] = set()
    for index, result in enumerate(results):
        for seat, name in (("first", result.first), ("second", result.second)):
            if name and name not in seen:
                seen.add(name)
                if alike := names.add(name):
                    message = ranked_apart(name, alike)
                    (context / index / seat).warn("similar_name", message)
