"""How much an entrant or a referee may add to an event's log.

It counts towards the organiser's quota, so each has room of their own, afresh in every round.
Nothing that a player must do is refused for want of it.
"""

import json
from dataclasses import dataclass, field

from riotact.tournaments import limits, model
from riotact.tournaments.tournament import Objection, Tournament

# Each can happen only once for a game, or once for each ruling that undoes it.
_FREE_TO = {model.ENTRANT: {"result", "withdrawn"}, model.REFEREE: {"result", "resumed"}}
_NEVER_REFUSED = {"reported": "reports", "force": "forces"}
_REFUSED = {"absent": "notices of absence", "dispute": "disputes", "check_in": "check-ins"}
_RULINGS = "rulings"


@dataclass
class _Usage:
    round: int
    sizes: dict[str, int] = field(default_factory=dict)  # in bytes, by kind


def charge(tournament: Tournament, besides: int = 0, first: int = 0) -> None:
    """Count what the actor has just had logged, from its `first` entry on, and bytes stored
    `besides`, against their quota."""
    role, entries = tournament.actor.role, tournament.entries[first:]
    if role not in _FREE_TO or not entries or any(e["type"] in _FREE_TO[role] for e in entries):
        return
    kind, most = entries[0]["type"], limits.ENTRANT_LOG
    if role == model.REFEREE:
        kind = _RULINGS
        most = limits.REFEREE_LOG + limits.REFEREE_LOG_PER_ENTRANT * tournament.state.entrants
    sizes = _usage(tournament).sizes
    before = sizes.get(kind, 0)
    after = before + besides + len(json.dumps(entries))
    if after > most and kind not in _NEVER_REFUSED:
        helper = "The organiser" if role == model.REFEREE else "An official"
        message = (
            f"The log has no room for more of your {_REFUSED.get(kind, kind)} in this round: you "
            f"have used {before:,} of {most:,} bytes. {helper} can do this for you."
        )
        raise Objection("no_room", message)
    if before <= most:
        sizes[kind] = after
        if after > most:
            entries[0]["text"] += f" Their further {_NEVER_REFUSED[kind]} this round go unlogged."
    elif len(entries) == 1:  # and not with a dispute that it opens
        tournament.remove_last_entry()


def _usage(tournament: Tournament) -> _Usage:
    name = f"room/{tournament.actor.id}"
    spent = tournament.parts.find(_Usage, name)
    if spent is None or spent.round != tournament.state.round:
        spent = _Usage(tournament.state.round)
        tournament.parts.put(name, spent)
    return spent
