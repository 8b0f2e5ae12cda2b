"""A live game in the engine: taken up at a moment, played on, and put down at another.

Its log has two kinds of entry: `{order, mark, ends_day?}`, where `mark` is the fingerprint after
the order, and `{undo, again, position}`.
"""

from riotact.engine.fingerprint import fingerprint
from riotact.engine.model.dice import seeded_dice_from
from riotact.engine.model.game import Game
from riotact.engine.model.markers import NOBODY
from riotact.engine.model.position import Position
from riotact.engine.model.scenario import Scenario
from riotact.engine.plain import Json, counted, listed
from riotact.engine.referee import new_game
from riotact.engine.snapshot import dump, load, starting_position
from riotact.engine.submission import Adjudicator
from riotact.engine.view import events_seen
from riotact.service.store.game import SavePoint


class GameRunner:
    """With no moment, it is set for the start of the game."""

    def __init__(self, scenario: Scenario, dice: Json, moment: SavePoint | None = None) -> None:
        self._dice = seeded_dice_from(dice)
        self._viewers = [*range(len(scenario.sides)), NOBODY]
        self._news: list[list[Json]] = [[] for _ in self._viewers]
        self._events_before = moment.events if moment else [0] * len(self._viewers)
        self._logged_before = moment.logged if moment else 0
        self.entries: list[Json] = []  # what it has added to the log
        if moment is None:
            self.game = new_game(scenario, self._dice)
        else:
            self._dice.return_to(moment.dice)
            self.game = Game(position_at(scenario, moment), self._dice, narrating=True)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def logged(self) -> int:
        return self._logged_before + len(self.entries)

    def give(self, order: Json) -> Json | None:
        """Carry out an order and log it, or else give its refusal."""
        adjudicator, day = Adjudicator(self.game), self.position.day()
        adjudicator.apply([order])
        if adjudicator.refusals:
            return adjudicator.refusals[0]
        self.entries.append({"order": adjudicator.orders[0], "mark": adjudicator.trail[0]})
        if self.position.day() is not day:
            self.entries[-1]["ends_day"] = True
        return None

    def take_back(self, floor: Json, kept: list[Json], undone: list[Json], unchanged: int) -> None:
        """Return to a position, with no roll since, and give some of the later orders again. The
        first so many are `unchanged`, and stay in the log as they are."""
        game = Game(_restored(self.game.scenario, floor), self._dice, narrating=False)
        again = []
        for order in kept:
            Adjudicator(game).apply([order])
            again.append({"order": order, "mark": fingerprint(game)})
        self.replay({"undo": undone, "again": again[unchanged:], "position": dump(game.position)})

    def replay(self, entry: Json) -> None:
        if "undo" not in entry:
            self.give(entry["order"])
            return
        self.entries.append(entry)
        game, undone = self.game, entry["undo"]
        game.position = _restored(game.scenario, entry["position"])
        side = game.position.active
        text = f"{game.side_name(side)} takes back {counted(len(undone), 'order')}: "
        text += f"{listed([_in_brief(order) for order in undone])}."
        game.report("undo", "3.3", text, {"side": game.side_id(side), "orders": undone})

    def news(self, viewer: int) -> list[Json]:
        """The events that a viewer has seen since the game was taken up, numbered for it."""
        for each in self._viewers:
            told = self._events_before[each] + len(self._news[each])
            self._news[each] += [e | {"n": e["n"] + told} for e in events_seen(self.game, each)]
        self.game.events = []
        return self._news[viewer]

    def moment(self) -> SavePoint:
        return SavePoint(
            dump(self.position),
            self.position.active,
            self._dice.bookmark(),
            self.logged,
            [self._events_before[each] + len(self.news(each)) for each in self._viewers],
        )


def position_at(scenario: Scenario, moment: SavePoint) -> Position:
    position = _restored(scenario, moment.position)
    position.active = moment.active
    return position


def orders_in_force(log: list[Json]) -> list[Json]:
    """The entries of a log's orders, without those that were undone."""
    entries: list[Json] = []
    for entry in log:
        if "undo" in entry:
            entries[-len(entry["undo"]) - len(entry["again"]) :] = entry["again"]
        else:
            entries.append(entry)
    return entries


def _restored(scenario: Scenario, document: Json) -> Position:
    position = starting_position(scenario)
    load(position, document)
    return position


def _in_brief(order: Json) -> str:
    kind: str = order["type"].replace("_", " ")
    return f"{kind} by {order['unit']}" if "unit" in order else kind
