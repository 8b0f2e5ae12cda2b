"""Pairing a round, and the organiser's say in it."""

from hashlib import sha256

from riotact.engine.plain import listed
from riotact.scenarios.findings import Findings
from riotact.scenarios.reader import Document
from riotact.tournaments import limits, model, scoring
from riotact.tournaments.fields import exact
from riotact.tournaments.model import Entrant, Game, Match, Round
from riotact.tournaments.pairing import knockout, round_robin, swiss
from riotact.tournaments.pairing.swiss import Pair, Player
from riotact.tournaments.schemas import ForbiddenPairSchema, ManualPairingsSchema
from riotact.tournaments.tiebreaks import FORFEIT
from riotact.tournaments.tournament import Objection, Tournament

_NAMED = 6  # entrants, in a message


def seed(tournament: Tournament) -> None:
    """Fix the order of the field, and how many rounds it needs."""
    settings = tournament.settings
    field = [entrant for entrant in tournament.entrants() if not entrant.withdrawn]
    if len(field) < 2:
        raise Objection("too_few_entrants", f"It needs two entrants, and has {len(field)}.")
    if settings["seeding"] == "lot":
        field.sort(key=lambda entrant: sha256(f"{settings['seed']}/{entrant.id}".encode()).digest())
    field.sort(key=lambda entrant: 1 if entrant.rating is None else -entrant.rating)
    rounds = knockout.rounds_needed(len(field))
    if settings["system"] == model.SWISS:
        rounds = settings["rounds"] or rounds
    elif settings["system"] == model.ROUND_ROBIN:
        rounds = round_robin.rounds_needed(len(field)) * settings["cycles"]
    if rounds > limits.ROUNDS:
        message = (
            f"This field needs {rounds} rounds, and the limit is {limits.ROUNDS}. Use a Swiss."
        )
        raise Objection("too_many", message)
    tournament.draw.seeding = [entrant.id for entrant in field]
    tournament.state.rounds = rounds
    tournament.state.swapped_rounds = settings["cycles"] > 1 and settings["games_per_match"] == 1


def pair_next(tournament: Tournament) -> None:
    """Pair the next round. Raises an Objection, having changed nothing, if that is impossible."""
    number = tournament.state.round + 1
    tournament.entrants()  # in one reading
    manual: list[Pair] = []
    notes: list[str] = []
    if tournament.system == model.SWISS:
        manual = _manual(tournament, number, notes)
        slots = dict(enumerate(_swiss(tournament, number, manual, notes)))
    elif tournament.system == model.ROUND_ROBIN:
        slots = dict(enumerate(_round_robin(tournament, number)))
    else:
        slots = _knockout(tournament, number)

    matches = [
        Match(number, table, *pair, _games(tournament, number, table, pair), slot, pair in manual)
        for table, (slot, pair) in enumerate(slots.items(), 1)
    ]
    games = [game for match in matches for game in match.games]
    paired = Round(number, len(matches), len(games), notes=notes)
    if tournament.settings["forces"]:
        paired.forces_due = tournament.play_time + tournament.settings["forces"]["seconds"]
    tournament.state.round = number
    tournament.parts.put(f"round/{number}", paired)
    for match in matches:
        tournament.parts.put(f"match/{number}-{match.table}", match)
    for game in games:
        seated = {side: tournament.entrant(each) for side, each in game.seats.items()}
        if away := [side for side, entrant in seated.items() if not entrant.plays_in(number)]:
            scoring.settle(tournament, game, scoring.forfeit(game, away, "withdrawal"))
    tournament.log("paired", " ".join([f"Round {number} was paired.", *notes]), round=number)


def unpair(tournament: Tournament) -> None:
    """Take back a round that has not started."""
    number = tournament.state.round
    for match in tournament.matches(number):
        tournament.parts.put(f"match/{number}-{match.table}", None)
    tournament.parts.put(f"round/{number}", None)
    tournament.state.round -= 1


def pair_again(tournament: Tournament) -> None:
    unpair(tournament)
    pair_next(tournament)


def forbid(tournament: Tournament, document: Document) -> None:
    """Keep two entrants apart, or let them meet again, from the next pairing on."""
    tournament.require_official()
    tournament.require_unfinished()
    tournament.require_swiss("forbidden pairings")
    given, forbidden = document.load(ForbiddenPairSchema()), tournament.draw.forbidden
    first, second = (tournament.entrant_called(given[key]) for key in ("first", "second"))
    if first.id == second.id:
        raise Objection(
            "same_entrant", f"A pair needs two entrants, and this is {first.name} twice."
        )
    pair = sorted([first.id, second.id])
    if given["forbidden"] == (pair in forbidden):
        return
    if not given["forbidden"]:
        forbidden.remove(pair)
    elif len(forbidden) < limits.FORBIDDEN:
        forbidden.append(pair)
    else:
        raise Objection("too_many", f"At most {limits.FORBIDDEN:,} pairs may be forbidden.")
    text = f"{first.name} and {second.name} {'are not to' if given['forbidden'] else 'may'} meet."
    tournament.log("forbidden", text, private=True, reason=given.get("reason"))


def arrange(tournament: Tournament, document: Document) -> None:
    """Fix some of a round's pairs, in place of any fixed before. The rest are paired as usual."""
    tournament.require_official()
    tournament.require_unfinished()
    tournament.require_swiss("manual pairings")
    context = Findings().at(document)
    given = document.load(ManualPairingsSchema())
    number = given.get("round", tournament.begun + 1)
    if number <= tournament.begun:
        raise Objection("round_started", f"Round {number} has started.")
    if number > (tournament.state.rounds or number):
        raise Objection("unknown_round", f"The last round is {tournament.state.rounds}.")
    pairs = [
        [tournament.entrant_called(pair[key]) for key in ("first", "second") if key in pair]
        for pair in given["pairings"]
    ]
    taken: set[str] = set()
    for index, pair in enumerate(pairs):
        at = context / "pairings" / index
        for entrant in pair:
            if entrant.id in taken:
                at.error("duplicate_entrant", f"{entrant.name} is paired twice.")
            elif not entrant.plays_in(number):
                at.error("not_playing", f"{entrant.name} is not playing in round {number}.")
            taken.add(entrant.id)
        if sorted(entrant.id for entrant in pair) in tournament.draw.forbidden:
            at.error("forbidden_pair", f"{_names(pair)} are not to meet. Lift that first.")
    context.findings.raise_errors()

    ids = [[entrant.id for entrant in pair] for pair in pairs]
    if ids == tournament.draw.manual.get(str(number), []) and number != tournament.state.round:
        return
    tournament.draw.manual[str(number)] = ids
    fixed = [f"{p[0].name} v {p[1].name}" if p[1:] else f"a bye for {p[0].name}" for p in pairs]
    text = f"Fixed for round {number}: {listed(fixed) or 'nothing'}."
    tournament.log("manual_pairings", text, round=number, reason=given.get("reason"))
    if number == tournament.state.round:
        pair_again(tournament)


def _players(tournament: Tournament) -> dict[str, Player]:
    players = {entrant: Player(entrant) for entrant in tournament.draw.seeding}
    for result in (verdict.result for verdict in scoring.verdicts(tournament)):
        if result.second is None:
            players[result.first].points += result.points[0]
            players[result.first].byes += 1
            continue
        pair = players[result.first], players[result.second]
        for seat, player in enumerate(pair):
            player.points += result.points[seat]
            player.met[pair[1 - seat].id] += 1
            if result.outcome == FORFEIT:
                player.walkovers += result.shares[seat] == 1
            elif tournament.settings["games_per_match"] == 1:
                player.was_first[pair[1 - seat].id] = not seat
                player.last = -1 if seat else 1
                player.lean += player.last
    for adjustment in tournament.draw.adjustments:
        if adjustment["entrant"] in players:
            players[adjustment["entrant"]].points += exact(adjustment["points"])
    return players


def _manual(tournament: Tournament, number: int, notes: list[str]) -> list[Pair]:
    pairs: list[Pair] = []
    for ids in tournament.draw.manual.get(str(number), []):
        pair = [tournament.entrant(entrant) for entrant in ids]
        present = all(each.plays_in(number) for each in pair)
        if present and sorted(ids) not in tournament.draw.forbidden:
            pairs.append((ids[0], ids[1] if ids[1:] else None))
        else:
            notes.append(f"The manual pairing of {_names(pair)} could no longer be kept.")
    return pairs


def _swiss(tournament: Tournament, number: int, manual: list[Pair], notes: list[str]) -> list[Pair]:
    players, taken = _players(tournament), {entrant for pair in manual for entrant in pair}
    unpaired = [player for player in players.values() if player.id not in taken]
    pool = [player for player in unpaired if tournament.entrant(player.id).plays_in(number)]
    forbidden = {frozenset(pair) for pair in tournament.draw.forbidden}
    rematches = tournament.settings["rematches"]
    try:
        pairs = swiss.pair(pool, forbidden, rematches, (tournament.state.rounds or number) - number)
    except swiss.NoPairing as error:
        stranded = _names(tournament.entrants_by_id(error.stranded))
        cures = ["lift a forbidden pairing"] if forbidden else []
        cures += [] if rematches else ["allow rematches"]
        cures += ["pair by hand", "finish the tournament"]
        message = (
            f"Round {number} cannot be paired: however the rest are paired, {stranded} or as many "
            f"others are left with nobody whom they may meet. You can {listed(cures, 'or')}."
        )
        raise Objection("no_pairing", message) from None
    for first, second in pairs:
        if second is None and players[first].byes:
            name = tournament.entrant(first).name
            notes.append(f"{name} has another bye, as nobody else can take it.")
        elif second in players[first].met:
            again = _names([tournament.entrant(first), tournament.entrant(second or "")])
            notes.append(f"{again} meet again, as every pairing has a rematch.")
    return sorted([*pairs, *manual], key=lambda pair: pair[1] is None)


def _round_robin(tournament: Tournament, number: int) -> list[Pair]:
    seeding = tournament.draw.seeding
    if tournament.state.swapped_rounds:
        number = round_robin.swapped(len(seeding), number, tournament.settings["cycles"])
    return [
        (seeding[first], None if second is None else seeding[second])
        for first, second in round_robin.berger(len(seeding), number)
    ]


def _knockout(tournament: Tournament, number: int) -> dict[int, Pair]:
    """Pairs by place in the bracket. Whoever has withdrawn leaves the opponent a bye."""
    seeding, players = tournament.draw.seeding, _players(tournament)
    if number == 1:
        places = [None if n is None else seeding[n] for n in knockout.bracket(len(seeding))]
        through = dict(enumerate(places))
    else:
        verdicts = {m.slot: scoring.verdict(tournament, m) for m in tournament.matches(number - 1)}
        through = {slot: verdict.winner if verdict else None for slot, verdict in verdicts.items()}
    slots: dict[int, list[str]] = {}
    for place, entrant in sorted(through.items()):
        if entrant and not tournament.entrant(entrant).withdrawn:
            slots.setdefault(place // 2, []).append(entrant)
    pairs: dict[int, Pair] = {}
    for slot, ids in slots.items():
        seeded = [players[entrant] for entrant in sorted(ids, key=seeding.index)]
        pairs[slot] = swiss.sides(seeded[0], seeded[1], slot) if ids[1:] else (ids[0], None)
    return pairs


def _games(tournament: Tournament, number: int, table: int, pair: Pair) -> list[Game]:
    first, second = pair
    if second is None:
        return []
    sides = [side["id"] for side in tournament.billing(number)["sides"]]
    bots = sum(tournament.entrant(entrant).bot is not None for entrant in (first, second))
    venue = (tournament.settings["venue"], model.ONLINE, model.BOTS)[bots]
    seatings = [(first, second), (second, first)][: tournament.settings["games_per_match"]]
    return [
        Game(f"{number}-{table}-{n}", dict(zip(sides, seating, strict=True)), venue)
        for n, seating in enumerate(seatings, 1)
    ]


def _names(entrants: list[Entrant]) -> str:
    names = [entrant.name for entrant in entrants]
    more = [f"{len(names) - _NAMED} more"] if names[_NAMED:] else []
    return listed(names[:_NAMED] + more)
