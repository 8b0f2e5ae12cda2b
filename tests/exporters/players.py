"""People at a table. They know the rules, because they keep a game of the engine's beside them."""

from riotact.engine.bots.catalogue import seat_bots
from riotact.engine.model.dice import OutOfDice, TableDice
from riotact.engine.model.game import FINISHED, Game
from riotact.engine.model.markers import NOBODY
from riotact.engine.referee import open_phase, read_order, resolve_order
from riotact.engine.rules.morale import recover
from riotact.engine.rules.sequence import end_if_decided, pass_turn
from riotact.engine.rules.shock import shock_phase
from riotact.engine.rules.victory import Outcome
from riotact.engine.snapshot import dump
from riotact.engine.view import view
from riotact.exporters.art.counters import livery_of
from riotact.exporters.vassal.chits import CHITS
from riotact.exporters.vassal.seats import seat_name

NAMES = ("Ann", "Bo", "Cy", "Di")


class Players:
    """With `stepwise`, they drag a square at a time."""

    def __init__(self, table, position, stepwise=True):
        self.table, self.position, self.stepwise = table, position.clone(), stepwise
        self.rolls = []
        self._shown = self._state()
        self._markers = {key: ":".join(key) for key in self._shown["markers"]}
        self._sit()

    def _sit(self):
        side = self.position.scenario.sides[self.position.active]
        self.table.sit(seat_name(livery_of(self.position.scenario, side.id)), NAMES[side.index])

    def _state(self):
        state = dump(self.position)
        return {
            "units": {it["id"]: it for it in state["units"]},
            "markers": {(it["type"], it["at"]): it.get("age") for it in state["markers"]},
            "levels": {it["id"]: it["engagement_level"] for it in state["sides"]},
        }

    def _work_out(self, deed):
        """Roll each die as the rules ask for it."""
        rolls = []
        while True:
            game = Game(self.position.clone(), TableDice(rolls), narrating=True)
            try:
                deed(game)
            except OutOfDice:
                rolls.append(self.table.roll())
            else:
                self.position, self.rolls = game.position, self.rolls + rolls
                return

    def give(self, kind, misplay=None, **fields):
        """Give an order of the side to play. `misplay` alters what the players make of its dice."""
        side = self.position.active
        document = {"side": self.position.scenario.sides[side].id, "type": kind, **fields}
        order = read_order(view(self.position, side), side, document)
        if kind == "end_turn":
            self._end_turn(order)
            return
        chit = self._show(order.to_json(self.position))
        self._work_out(lambda game: resolve_order(game, order))
        if misplay:
            misplay(self.position)
        self.tidy()
        if chit:
            self.table.delete(chit)
        day = self.position.day()
        self._work_out(end_if_decided)
        if self.position.day() is not day:
            self.table.end_turn()
            self.tidy()

    def _show(self, order):
        units, kind = self._shown["units"], order["type"]
        if kind == "move":
            for square in order["path"][0 if self.stepwise else -1 :]:
                self.table.drag(order["unit"], square)
            units[order["unit"]]["at"] = order["to"]
        elif kind in CHITS or kind == "place_barrier":
            chit = self.table.chit(order["unit"], kind.replace("place_", "erect_"))
            target = order.get("target") or order.get("vehicle")
            if square := units[target]["at"] if target else order.get("square", order.get("to")):
                self.table.drag(chit, square)
            return chit
        return None

    def _end_turn(self, order):
        def fight(game):
            open_phase(game, order)
            shock_phase(game)
            recover(game, order.side)

        self._work_out(fight)
        self.tidy()
        self.table.end_turn()
        self._work_out(pass_turn)
        if self.position.phase != FINISHED:
            self._sit()
        self.tidy()

    def tidy(self):
        """Make the table show the position."""
        table, shown, now = self.table, self._shown, self._state()
        for name, unit in now["units"].items():
            was = shown["units"][name]
            if not (was["at"] or was.get("aboard") or was.get("due")):
                continue
            if unit.get("aboard") and was["at"]:
                table.drag(name, now["units"][unit["aboard"]]["at"])
            elif unit["at"] and unit["at"] != was["at"]:
                table.drag(name, unit["at"])
            for key in ("wia", "kia"):
                for _ in range(unit[key] - was[key]):
                    table.add_one(name, key.upper())
            if was.get("hidden") and not unit.get("hidden"):
                table.reveal(name)
            if unit["eliminated"] or unit.get("exited"):
                table.delete(name)
            elif unit["suppressed"] != was["suppressed"]:
                table.flip(name)
            elif unit.get("due") and was["at"]:
                table.drag(name, None)
        for key, age in shown["markers"].items():
            if key not in now["markers"] or (age, now["markers"][key]) == ("old", "fresh"):
                table.delete(self._markers.pop(key))
        for key, age in now["markers"].items():
            if key not in self._markers:
                self._markers[key] = table.marker(*key)
            elif age != shown["markers"][key]:
                table.add_one(self._markers[key], "Age")
        for side, level in now["levels"].items():
            for _ in range(level - shown["levels"][side]):
                table.add_one(f"card:{side}", "Level")
        self._shown = now

    def play_out(self, bot="scripted", seed="1", turns=1_000):
        """Have bots choose the orders, to the end of the game or of so many player-turns."""
        scenario = self.position.scenario
        bots = seat_bots(scenario, dict.fromkeys(scenario.side_named, bot), None)
        for each in bots:
            each.new_game(seed)
        while self.position.phase != FINISHED and turns:
            seen = view(self.position, self.position.active)
            order = bots[self.position.active].choose(seen).to_json(seen)
            turns -= order["type"] == "end_turn"
            self.give(order.pop("type"), **{key: it for key, it in order.items() if key != "side"})

    @property
    def result(self):
        return Outcome(self.position).to_json()

    def unit(self, name):
        return self.position.units[self.position.scenario.counter_named[name].index]


class AimingPlayers(Players):
    """They also say which unit of a stack a chit is for, and so need a table that shows stacks."""

    def _show(self, order):
        chit = super()._show(order)
        if target := order.get("target"):
            units, laid = self._shown["units"], self.table.table.pieces
            here = (it for it in units.values() if it["at"] == units[target]["at"])
            stack = [
                it["id"] for it in here if it["side"] != order["side"] and not it.get("hidden")
            ]
            stack.sort(key=lambda name: (laid[name].height, name), reverse=True)
            for _ in range(stack.index(target)):
                self.table.add_one(chit, "Depth")
        return chit


def reverse_the_check(name, square):
    """A misplay: the unit fails a morale check that it passed, or passes one that it failed."""

    def misplay(position):
        unit = position.units[position.scenario.counter_named[name].index]
        if unit.eliminated:
            position.put(unit, position.board.square(square))
            unit.eliminated, unit.eliminated_by, unit.suppressed = False, NOBODY, True
        unit.suppressed = not unit.suppressed

    return misplay
