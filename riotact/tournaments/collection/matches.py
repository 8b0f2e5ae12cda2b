"""From games and rows of results to matches, each counted once."""

from dataclasses import dataclass, field, replace

from riotact.data.validations import FaultData
from riotact.engine.budget import spend
from riotact.engine.plain import listed
from riotact.engine.rules.victory import GRADES
from riotact.tournaments.collection.comparing import grouped, other_files
from riotact.tournaments.collection.games import CollectedGame, left_out
from riotact.tournaments.doubts import LeftOut
from riotact.tournaments.fields import name_key
from riotact.tournaments.model import TABLE, Game, GameResult, Match
from riotact.tournaments.schedule import UndecidedMatch
from riotact.tournaments.scoring import forfeit, match_verdict
from riotact.tournaments.settings import Scoring
from riotact.tournaments.standings import Result
from riotact.tournaments.tiebreaks import FORFEIT, PLAYED

_WORK_A_MATCH = 60


@dataclass(eq=False)
class Account:
    """What the records, or one table, say of one match or bye. Its `rows` have keys for names."""

    round: int | None
    names: list[str]
    games: list[CollectedGame] = field(default_factory=list)
    table: str | None = None
    rows: list[Result] = field(default_factory=list)
    waits_for: str | None = None  # the file of its other game
    counts: bool = True

    @property
    def pair(self) -> frozenset[str]:
        return frozenset(map(name_key, self.names))

    @property
    def file(self) -> str:
        return self.table or self.games[0].file

    @property
    def title(self) -> str:
        who = " against ".join(self.names) if self.names[1:] else f"{self.names[0]}'s bye"
        return f"{who} in round {self.round}" if self.round else who


class Matches:
    """Takes games and tables, and gives the results that nothing contradicts."""

    def __init__(self, games: list[CollectedGame], scoring: Scoring) -> None:
        self.scoring = scoring
        self.left_out: list[LeftOut] = []  # rows; a game keeps its own
        self.warnings: list[FaultData] = []
        self._joins_rows = bool(games)  # or two rows would be worth twice as much as two records
        self._accounts: list[Account] = []
        self._placed = [game for game in games if len(game.pair) == 2]
        for group in grouped(self._placed, lambda game: (game.round, game.pair)):
            self._add_games(group)

    def add_table(self, file: str, rows: list[Result]) -> None:
        def meeting(item: tuple[int, Result]) -> object:
            number, row = item
            return (row.round, frozenset(map(name_key, _names(row)))) if row.round else number

        for group in grouped(enumerate(rows), meeting):
            first, keyed = group[0][1], [_with_keys(row) for _, row in group]
            self._accounts.append(Account(first.round, _names(first), table=file, rows=keyed))

    def results(self) -> list[Result]:
        """With keys for names."""
        spend(_WORK_A_MATCH * len(self._accounts))
        self._check_rounds()
        for account in (each for each in self._accounts if each.waits_for):
            message = f"The other game of its match, {account.waits_for}, is left out."
            self._leave_out(account, "awaits_return_game", message, "Settle that one.")
        for group in grouped(self._counting(), lambda account: account.pair):
            if all(account.round for account in group):
                for same in grouped(group, lambda account: account.round):
                    self._count_once(same)
            else:
                self._count_once_without_rounds(group)
        self._note_single_games()
        return [result for account in self._counting() for result in self._results_of(account)]

    def unsettled(self) -> list[UndecidedMatch]:
        """The meetings of which something was left out."""
        meetings = [(it.round, [*it.players.values()]) for it in self._placed if not it.counts]
        meetings += [(it.round, it.names) for it in self._accounts if not it.counts]
        return [
            {"round": number, "first": names[0], "second": names[1]}
            for number, names in meetings
            if number and len(names) == 2
        ]

    def _counting(self) -> list[Account]:
        return [account for account in self._accounts if account.counts]

    def _add_games(self, group: list[CollectedGame]) -> None:
        """Those of one pair in one round, or in none."""
        counting = [game for game in group if game.counts]
        if not counting:
            return
        first = counting[0]
        names, seatings = list(first.players.values()), {game.seats for game in counting}
        if len(seatings) == 1:
            others = (game for game in group if game.seats != first.seats)
            waits_for = next((game.file for game in others), None)
            for game in counting:
                self._accounts.append(Account(game.round, names, [game], waits_for=waits_for))
        elif len(counting) == 2 and counting[1].seats == _swapped(first):
            self._accounts.append(Account(first.round, names, counting))
        else:
            for game in counting:
                message = (
                    f"{listed(names)} also meet in {other_files(game, counting)}. A match is one "
                    "game, or two with the sides swapped."
                )
                game.leave_out("two_matches", message, "Give each match a `round` of its own.")

    def _check_rounds(self) -> None:
        places = [(key, each) for each in self._accounts if each.round for key in sorted(each.pair)]
        for group in grouped(places, lambda place: (place[0], place[1].round)):
            key = group[0][0]
            rivals = list({account.pair: account for _, account in group}.values())
            for _, account in group if len(rivals) > 1 else []:
                other = next(each for each in rivals if each.pair != account.pair)
                name = next(name for name in account.names if name_key(name) == key)
                message = f"{name} is in two matches of a round: {other.file} has {other.title}."
                remedy = "Correct the round or the names in one of them."
                self._leave_out(account, "two_matches", message, remedy)

    def _count_once(self, same: list[Account]) -> None:
        """Accounts of one match. That of its records comes first, and stands if the rest agree."""
        kept, *others = same
        if rival := next((each for each in others if not self._agree(kept, each)), None):
            remedy = (
                "Correct the one that is wrong. If a row is for a return game that has no record, "
                "list both games in the table, with first and second swapped."
            )
            for account in same:
                other = rival if account is kept else kept
                message = f"{other.file} has another result for {kept.title}."
                self._leave_out(account, "results_differ", message, remedy)
            return
        for other in others:
            other.counts = False
            if len(other.rows) > len(kept.rows):
                kept.rows = other.rows
            self._warn(
                other, "counted_once", f"{other.title} is in {kept.file} too. It counts once."
            )

    def _count_once_without_rounds(self, group: list[Account]) -> None:
        """One pair's matches, where only their number can tell whether two accounts are of one."""
        sources = grouped(group, lambda account: account.table)
        if len(sources) == 1:
            return
        if len({len(source) for source in sources}) == 1:
            aligned = [list(same) for same in zip(*sources, strict=True)]
            if all(self._agree(same[0], other) for same in aligned for other in same[1:]):
                for same in aligned:
                    self._count_once(same)
                return
        for source in sources:
            other = sources[source is sources[0]][0]
            message = f"{other.file} also has {other.title}, and it may be the same match."
            for account in source:
                self._leave_out(account, "no_round", message, "Give each its round.")

    def _agree(self, kept: Account, other: Account) -> bool:
        if kept.games and len(other.rows) == 2:
            return len(_rows_without_records(kept.games, other.rows)) == 2 - len(kept.games)
        ours, theirs = self._results_of(kept), self._results_of(other)
        if len(ours) != len(theirs):
            return False
        pairs = zip(sorted(ours, key=_leader), sorted(theirs, key=_leader), strict=True)
        return all(_same(one, two) for one, two in pairs)

    def _results_of(self, account: Account) -> list[Result]:
        games = [_game_of(game) for game in account.games]
        if len(account.rows) == 2 and self._joins_rows:
            games += map(_game_of_row, _rows_without_records(account.games, account.rows))
        if not games:
            return account.rows
        first, second = map(name_key, account.names)
        verdict = match_verdict(Match(account.round or 0, 0, first, second, games), self.scoring)
        assert verdict  # every game has its result
        return [replace(verdict.result, round=account.round)]

    def _note_single_games(self) -> None:
        recorded = [account for account in self._counting() if account.games]
        if any(len(account.games) == 2 for account in recorded):
            for account in recorded:
                if len(account.games) == 1 and len(account.rows) < 2:
                    message = (
                        f"{account.title} counts as a match of this one game, and others have "
                        "two. Is the return game missing?"
                    )
                    self._warn(account, "single_game", message)

    def _leave_out(self, account: Account, code: str, message: str, remedy: str) -> None:
        if account.counts and account.table:
            text = f"{account.title} is left out. {message}"
            self.left_out.append(left_out(account.table, [{"code": code, "message": text}], remedy))
        account.counts = False
        for game in account.games:
            game.leave_out(code, message, remedy)

    def _warn(self, account: Account, code: str, message: str) -> None:
        self.warnings.append({"code": code, "path": "", "message": message, "file": account.file})


def _names(row: Result) -> list[str]:
    return [row.first, row.second] if row.second else [row.first]


def _with_keys(row: Result) -> Result:
    return replace(row, first=name_key(row.first), second=row.second and name_key(row.second))


def _swapped(game: CollectedGame) -> frozenset[tuple[str, str]]:
    names = reversed([name_key(name) for name in game.players.values()])
    return frozenset(zip(game.players, names, strict=True))


def _leader(row: Result) -> str:
    """The winner; nobody's name, for a draw."""
    if row.second is None or row.shares[0] > row.shares[1]:
        return row.first
    return row.second if row.shares[1] > row.shares[0] else ""


def _same(one: Result, other: Result) -> bool:
    """A table need not give the grade."""
    grades = {abs(one.grades), abs(other.grades)} - {0}
    facts = [(_leader(it), it.outcome, sorted(it.points)) for it in (one, other)]
    return facts[0] == facts[1] and len(grades) < 2


def _game_of(game: CollectedGame) -> Game:
    seats = {side: name_key(name) for side, name in game.players.items()}
    return Game(game.file, seats, TABLE, game.result)


def _game_of_row(row: Result) -> Game:
    """Each side is named for its player. A win with no grade is Marginal, as in a report."""
    game, winner = Game("", {name: name for name in _names(row)}, TABLE), _leader(row) or None
    if row.outcome == FORFEIT:
        return replace(game, result=forfeit(game, [it for it in game.seats if it != winner], ""))
    grade = GRADES[min(abs(row.grades) or 1, len(GRADES) - 1) if winner else 0]
    result: GameResult = {"winner": winner, "grade": grade, "source": ""}
    return replace(game, result=result)


def _rows_without_records(games: list[CollectedGame], rows: list[Result]) -> list[Result]:
    left = list(rows)
    for game in games:
        assert game.result
        side, grade = game.result["winner"], GRADES.index(game.result["grade"])
        winner = name_key(game.players[side]) if side else ""
        fitting = [
            row
            for row in left
            if (row.outcome, _leader(row)) == (PLAYED, winner) and abs(row.grades) in (0, grade)
        ]
        if fitting:
            left.remove(max(fitting, key=lambda row: abs(row.grades)))
    return left
