"""The traits that VASSAL pieces are made of.

A trait is a type, which never changes, and a state. Both are fields in a fixed order.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from exporters.vassal.joining import TAB, Field, join

_CTRL, _CTRL_SHIFT = 130, 195


@dataclass(frozen=True)
class Command:
    """An item on a piece's menu, with its hotkey: Ctrl and a letter, and perhaps Shift."""

    menu: str
    letter: str
    shift: bool = False

    @property
    def key(self) -> str:
        return join(",", ord(self.letter), _CTRL_SHIFT if self.shift else _CTRL)

    @property
    def hotkey(self) -> str:
        return f"Ctrl+{'Shift+' if self.shift else ''}{self.letter}"


@dataclass(frozen=True)
class Trait:
    type: str
    state: str = ""


@dataclass(frozen=True)
class Piece:
    """`slot` names its place in the palette. Its traits go from the outermost inwards."""

    slot: str
    name: str
    image: str
    traits: Sequence[Trait]

    def command(
        self, piece_id: str = "null", map_name: str = "null", x: int = 0, y: int = 0
    ) -> str:
        """The command that adds it to a game or, with no arguments, to the palette."""
        kind = join(";", "piece", "", "", self.image, self.name)
        state = join(";", map_name, x, y, self.slot, 0)
        for trait in reversed(self.traits):
            kind, state = join(TAB, trait.type, kind), join(TAB, trait.state, state)
        return join("/", "+", piece_id, kind, state)


def _trait(*fields: Field, state: Field = "") -> Trait:
    return Trait(join(";", *fields), join(TAB, state))


def constants(**values: str) -> Trait:
    return _trait("mark", join(",", *values), state=join(",", *values.values()))


def variable(name: str, value: str) -> Trait:
    """Unlike a constant, it outlives Refresh Counters. VASSAL evaluates it: pass no user's text."""
    return _trait("PROP", name, join(",", False, 0, 0, False), "", "", state=value)


def tally(name: str, value: int, limits: tuple[int, int], steps: dict[Command, int]) -> Trait:
    changes = (join(":", item.menu, item.key, join(",", "I", step)) for item, step in steps.items())
    numeric = join(",", True, *limits, False)
    return _trait("PROP", name, numeric, join(",", *changes), "", state=value)


def flip(name: str, command: Command, image: str, on: bool) -> Trait:
    """An image that the command lays over the piece and takes off again."""
    suffix = f"({name.lower()})"
    return _layer(name, command.menu, command.key, [image], [suffix], "", state=1 if on else -1)


def stages(name: str, follows: str, images: Sequence[str], suffixes: Sequence[str]) -> Trait:
    """One of the images, chosen by a property that counts from 1."""
    return _layer(name, "", "", images, suffixes, follows, state=1)


def _layer(
    name: str,
    menu: str,
    key: str,
    images: Sequence[str],
    suffixes: Sequence[str],
    follows: str,
    state: int,
) -> Trait:
    names = join(",", *(suffix and f"+ {suffix}" for suffix in suffixes))
    commands = (menu, 128, "", "", 128, "", "", 128, "", "", "", 1)
    drawing = (False, 0, 0, join(",", *images), names, False, name, "", "")
    following = (bool(follows), follows, 1, 1, bool(follows))
    return _trait("emb2", *commands, *drawing, *following, key, "", "", "", "1.0", state=state)


def label(
    text: str, x: int, y: int, size: int, background: str = "", name: str = "$pieceName$"
) -> Trait:
    """Text at `x` and `y` from the piece's centre. `name` is the format of the piece's name."""
    look = (size, background, "30,27,28")
    place = ("c", y, "c", x, "c", "c")
    return _trait("label", "", "", *look, *place, name, "Dialog", 1, 0, "", "", state=text)


def moved_mark(command: Command, image: str, x: int, y: int, moved: bool) -> Trait:
    return _trait("markmoved", image, x, y, command.menu, command.key, state=moved)


def delete(command: Command) -> Trait:
    return _trait("delete", command.menu, command.key, "")


def report(message: str, *commands: Command) -> Trait:
    keys = join(",", *(command.key for command in commands))
    return _trait("report", keys, message, "", "", "", state=-1)


def trigger(after: Command, condition: str, then: Command) -> Trait:
    return _trait("macro", "", "", "", condition, join(",", after.key), join(",", then.key))


def submenu(name: str, *commands: Command) -> Trait:
    return _trait("submenu", name, join(",", *(command.menu for command in commands)))


def fixed() -> Trait:
    """It is selected by a click but not by a lasso, and never moves or stacks."""
    return _trait("immob", "gZ", "V", "R", "")
