"""Play by post: a player's log goes onto a game's record, and each side gets a log in reply."""

import secrets
from dataclasses import dataclass

from riotact.data.records import Record
from riotact.data.rulings import EventData, RefusalData, Ruling
from riotact.exporters.replay import final_position, side_index
from riotact.exporters.vassal.games import reply_log
from riotact.exporters.vassal.orders import Reading
from riotact.exporters.vassal.submissions import read_orders
from riotact.records.adjudication import adjudicate
from riotact.scenarios.faults import invalid
from riotact.scenarios.reader import Document


@dataclass(frozen=True)
class RuledTurn:
    """`events` and `refusals` are those of the new orders alone, numbered from the first of them.

    If the ruling stopped short, there are no `replies`, and the game is as it was.
    """

    reading: Reading
    ruling: Ruling
    events: list[EventData]
    refusals: list[RefusalData]
    replies: dict[str, bytes]


def reopen(record: Document, name: str, ruleset: Document | None = None) -> Ruling:
    """The ruling on a game that awaits orders. Raises InvalidDocument.

    A record that has no dice gets a secret seed, and one that has no name gets this one.
    """
    ruling = _open(adjudicate(record, ruleset=ruleset))
    game: Record = {"name": name, **ruling["record"]}
    if record.child("dice").data:
        return {**ruling, "record": game}
    unclaimed = {key: value for key, value in game.items() if key not in ("digest", "trail")}
    return _open(adjudicate(Document({**unclaimed, "dice": {"seed": secrets.token_hex(16)}})))


def deliver(before: Ruling, log: bytes, side: str | None = None) -> RuledTurn:
    """Rule on a log, after the ruling that `reopen` gave. Raises InvalidDocument."""
    game = before["record"]
    position = final_position(game)
    reading = read_orders(log, position, side_index(position.scenario, side), game["name"])
    ruling = adjudicate(Document({**game, "orders": game["orders"] + reading.orders}))

    earlier = len(game["orders"])
    new = (it for it in ruling["refusals"] if it["order"] >= earlier)
    refusals: list[RefusalData] = [{**it, "order": it["order"] - earlier} for it in new]
    if ruling["status"] in ("refused", "needs_dice"):
        return RuledTurn(reading, ruling, [], refusals, {})
    replies = {
        each.id: reply_log(ruling["record"], each, game["name"]) for each in position.scenario.sides
    }
    return RuledTurn(reading, ruling, ruling["events"][len(before["events"]) :], refusals, replies)


def _open(ruling: Ruling) -> Ruling:
    if "divergence" in ruling:
        message = ruling["divergence"]["message"]
        raise invalid("divergence", f"This is not the game that was recorded. {message}")
    if ruling["result"]:
        raise invalid("game_over", f"The game is over. {ruling['result']['text']}")
    if ruling["status"] == "refused":
        last = ruling["refusals"][-1]
        raise invalid("refused", f"Order {last['order']} is refused. {last['message']}")
    return ruling
