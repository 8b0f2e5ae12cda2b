"""What is amiss in pairs chosen by hand. An official may still choose them, but is told, and so is
everyone who reads the round."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from riotact.engine.plain import counted, listed
from riotact.tournaments import limits
from riotact.tournaments.pairing.swiss import Pair
from riotact.tournaments.tournament import Tournament


class Fault(NamedTuple):
    code: str
    message: str
    entrants: set[str]


def by_hand(tournament: Tournament, number: int, pairs: list[Pair]) -> Iterator[Fault]:
    """The rematches and second byes among some pairs for a round."""
    earlier = _earlier(tournament, number) if pairs else {}
    for first, second in pairs:
        ids = {first, second or first}
        if (before := earlier.get(frozenset(ids))) is None:
            continue
        names = [tournament.entrant(each).name for each in (first, second) if each]
        if second is None:
            message = f"{names[0]} is given a bye by hand, and also has one in round {before}."
            yield Fault("second_bye", message, ids)
        else:
            rule = "" if tournament.settings["rematches"] else " The event is set to have none."
            message = f"{listed(names)} are paired by hand in a rematch of round {before}.{rule}"
            yield Fault("rematch", message, ids)


def extra_byes(
    tournament: Tournament, number: int, pairs: list[Pair], drawn: Collection[str] = ()
) -> Iterator[Fault]:
    """Whether byes by hand give more free points than the field needs. `drawn` has whoever got
    another from the pairing, if that is known."""
    given = [first for first, second in pairs if second is None]
    field = sum(entrant.plays_in(number) for entrant in tournament.entrants()) if given else 0
    byes = len(given) + (field - len(given)) % 2
    if byes > field % 2:
        by_hand = names(tournament, given)
        other = f" That leaves {names(tournament, drawn) or 'someone else'} with one too."
        message = (
            f"Round {number} has {counted(byes, 'bye')} where {field} entrants need "
            f"{'one' if field % 2 else 'none'}, as {by_hand} {'were' if given[1:] else 'was'} "
            f"given one by hand.{other if byes > len(given) else ''}"
        )
        yield Fault("extra_bye", message, set(given))


def names(tournament: Tournament, ids: Collection[str]) -> str:
    """Some entrants, for a message."""
    named = [tournament.entrant(each).name for each in list(ids)[: limits.NAMED]]
    more = len(ids) - len(named)
    return listed([*named, f"{more} more"] if more else named)


def _earlier(tournament: Tournament, number: int) -> dict[frozenset[str], int]:
    """The latest round before this one that has each pair or bye, or has it fixed."""
    found = {
        frozenset(match.entrants): match.round
        for match in tournament.history()
        if match.round < number
    }
    for later in range(tournament.state.round + 1, number):
        found |= {frozenset(ids): later for ids in tournament.draw.manual.get(str(later), [])}
    return found
