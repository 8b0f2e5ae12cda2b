"""Pairing a round, and the organiser's say in it."""

from hashlib import sha256
from typing import NamedTuple

from riotact.engine.plain import listed
from riotact.scenarios.findings import Findings
from riotact.scenarios.reader import Document
from riotact.tournaments import draw_faults, limits, model, scoring
from riotact.tournaments.fields import exact
from riotact.tournaments.model import Game, Match, Round
from riotact.tournaments.pairing import knockout, round_robin, swiss
from riotact.tournaments.pairing.swiss import Pair, Player
from riotact.tournaments.schemas import ForbiddenPairSchema, ManualPairingsSchema
from riotact.tournaments.tiebreaks import FORFEIT
from riotact.tournaments.tournament import Objection, Tournament


class Plan(NamedTuple):
    """A round's pairings, before they take effect."""

    number: int
    matches: list[Match]
    notes: list[str]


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


def plan(tournament: Tournament, number: int) -> Plan:
    """How a round would be paired now. Raises an Objection if that is impossible."""
    tournament.entrants()  # in one reading
    manual: list[Pair] = []
    notes: list[str] = []
    if tournament.system == model.SWISS:
        manual = _manual(tournament, number, notes)
        slots = dict(enumerate(_swiss(tournament, number, manual)))
    elif tournament.system == model.ROUND_ROBIN:
        slots = dict(enumerate(_round_robin(tournament, number)))
    else:
        slots = _knockout(tournament, number)
    matches = [
        _match(tournament, number, table, pair, slot, pair in manual)
        for table, (slot, pair) in enumerate(slots.items(), 1)
    ]
    return Plan(number, matches, notes + _notes(tournament, number, matches))


def amended(tournament: Tournament, pairs: dict[int, Pair]) -> Plan:
    """The current round with these pairs, chosen by hand, at these tables."""
    number = tournament.state.round
    matches = [
        _match(tournament, number, each.table, pairs[each.table], each.slot, manual=True)
        if each.table in pairs
        else each
        for each in tournament.matches(number)
    ]
    return Plan(number, matches, _notes(tournament, number, matches))


def differs(tournament: Tournament, new: Plan) -> bool:
    """Whether anyone would have another opponent or side. Table numbers do not count."""
    return set(map(_essence, new.matches)) != set(map(_essence, tournament.matches(new.number)))


def pair_next(tournament: Tournament) -> None:
    """Pair the next round. Raises an Objection, having changed nothing, if that is impossible."""
    put_up(tournament, plan(tournament, tournament.state.round + 1))


def put_up(tournament: Tournament, new: Plan) -> None:
    """Make these the next round's pairings, for review if the event has that."""
    paired = Round(new.number, 0, 0, model.REVIEW)
    tournament.state.round = new.number
    tournament.parts.put(f"round/{new.number}", paired)
    _write(tournament, paired, new)
    if tournament.settings.get("review_pairings"):
        text = f"The pairings of round {new.number} are ready for review."
        tournament.log("review", text, round=new.number)
    else:
        announce(tournament, paired)


def announce(tournament: Tournament, paired: Round) -> None:
    """Show a round's pairings to everyone, and begin the wait for forces."""
    paired.status = model.AWAITING_FORCES
    if tournament.settings["forces"]:
        paired.forces_due = tournament.play_time + tournament.settings["forces"]["seconds"]
    _log_pairing(tournament, paired)


def replace_tables(tournament: Tournament, new: Plan, logged: bool = False) -> None:
    """Change the current round where it stands. A table that keeps its pair plays on."""
    old = {match.table: match for match in tournament.matches(new.number)}
    for index, match in enumerate(new.matches):
        if match.table in old and _essence(old[match.table]) == _essence(match):
            new.matches[index] = old.pop(match.table)
    for match in old.values():
        _discard(tournament, match)
    _write(tournament, paired := tournament.round(new.number), new)
    if logged:
        _log_pairing(tournament, paired)


def redraw(tournament: Tournament) -> None:
    """Bring a round in review into step with the field and the results."""
    number = tournament.state.round
    try:
        new = plan(tournament, number)
    except Objection as objection:  # so it stays as it is, but without those who have left
        matches: list[Match] = []
        for old in tournament.matches(number):
            if ids := [each for each in old.entrants if tournament.entrant(each).plays_in(number)]:
                table = len(matches) + 1
                matches.append(_match(tournament, number, table, _pair(ids), old.slot, old.manual))
        new = Plan(number, matches, _notes(tournament, number, matches))
        tournament.warn("no_pairing", objection.message)
    if differs(tournament, new):
        replace_tables(tournament, new)
        tournament.warn("re_paired", f"Round {number}, which is in review, was paired again.")


def unpair(tournament: Tournament) -> None:
    """Take back the latest round."""
    number = tournament.state.round
    for match in tournament.matches(number):
        _discard(tournament, match)
    tournament.parts.put(f"round/{number}", None)
    tournament.state.round -= 1
    tournament.state.stalled = None


def mark_changed(tournament: Tournament, paired: Round) -> None:
    """Have all that follows from a round's games worked out afresh."""
    paired.seated, paired.tables_opened = False, 0
    paired.forces_lacking = paired.closes_at = paired.last_game = None
    tournament.state.draws += 1
    tournament.state.stalled = None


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
    """Fix some more of a round's pairs, or lift some. The rest are paired as usual."""
    tournament.require_official()
    tournament.require_unfinished()
    tournament.require_swiss("manual pairings")
    context = Findings().at(document)
    given = document.load(ManualPairingsSchema())
    if "pairings" not in given and "lift" not in given:
        (context / "pairings").error("missing_field", "'pairings' is required, or else 'lift'.")
        context.findings.raise_errors()
    number = given.get("round", tournament.begun + 1)
    if number <= tournament.begun:
        raise Objection("round_started", f"Round {number} has started.")
    if number > (tournament.state.rounds or number):
        raise Objection("unknown_round", f"The last round is {tournament.state.rounds}.")
    pairs = [
        [tournament.entrant_called(pair[key]) for key in ("first", "second") if key in pair]
        for pair in given.get("pairings", [])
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
        if sorted(ids := [entrant.id for entrant in pair]) in tournament.draw.forbidden:
            both = draw_faults.names(tournament, ids)
            at.error("forbidden_pair", f"{both} are not to meet. Lift that first.")
    context.findings.raise_errors()

    before = tournament.draw.manual.get(str(number), [])
    lifted = {tournament.entrant_called(name).id for name in given.get("lift", [])}
    afresh = given["replace"] or given.get("pairings") == []
    kept = [] if afresh else [ids for ids in before if lifted.isdisjoint(ids)]
    tournament.draw.manual[str(number)] = kept
    chosen = [_pair([entrant.id for entrant in pair]) for pair in pairs]
    for ousted in fix(tournament, number, chosen):
        message = f"That lifts what was fixed before: {_describe(tournament, ousted)}."
        tournament.warn("pair_replaced", message, "/pairings")
    fixed = [_pair(ids) for ids in tournament.draw.manual[str(number)]]
    _warn_of_faults(tournament, number, chosen, fixed)
    if tournament.draw.manual[str(number)] == before and number != tournament.state.round:
        return
    named = listed([_describe(tournament, pair) for pair in fixed]) or "nothing"
    text = f"Fixed for round {number}: {named}."
    tournament.log("manual_pairings", text, round=number, reason=given.get("reason"))
    if number == tournament.state.round:
        unpair(tournament)
        pair_next(tournament)


def fix(tournament: Tournament, number: int, pairs: list[Pair]) -> list[Pair]:
    """Add to a round's fixed pairs, and give those that had to make way."""
    before = [_pair(ids) for ids in tournament.draw.manual.get(str(number), [])]
    wanted, taken = set(pairs), {each for pair in pairs for each in pair if each}
    ousted = {pair for pair in before if pair not in wanted and not taken.isdisjoint(pair)}
    after = dict.fromkeys(pair for pair in before + pairs if pair not in ousted)
    tournament.draw.manual[str(number)] = [[each for each in pair if each] for pair in after]
    return [pair for pair in before if pair in ousted]


def _warn_of_faults(
    tournament: Tournament, number: int, chosen: list[Pair], fixed: list[Pair]
) -> None:
    places = {first: index for index, (first, _) in enumerate(chosen)}
    playing = [p for p in fixed if all(tournament.entrant(e).plays_in(number) for e in p if e)]
    for fault in (
        *draw_faults.by_hand(tournament, number, chosen),
        *draw_faults.extra_byes(tournament, number, playing),
    ):
        index = min((places[each] for each in fault.entrants if each in places), default=None)
        path = "/pairings" if index is None else f"/pairings/{index}"
        tournament.warn(fault.code, fault.message, path)


def _pair(ids: list[str]) -> Pair:
    return ids[0], ids[1] if ids[1:] else None


def _describe(tournament: Tournament, pair: Pair) -> str:
    first = tournament.entrant(pair[0]).name
    return f"{first} v {tournament.entrant(pair[1]).name}" if pair[1] else f"a bye for {first}"


def _match(
    tournament: Tournament, number: int, table: int, pair: Pair, slot: int, manual: bool
) -> Match:
    games = _games(tournament, number, table, pair)
    for game in games:
        seated = {side: tournament.entrant(each) for side, each in game.seats.items()}
        if away := [side for side, entrant in seated.items() if not entrant.plays_in(number)]:
            game.result = scoring.forfeit(game, away, "withdrawal")
    return Match(number, table, *pair, games, slot, manual, tournament.state.logged)


def _essence(match: Match) -> tuple[object, ...]:
    absent = [tuple(game.result.get("no_shows", [])) if game.result else () for game in match.games]
    return match.first, match.second, *absent


def _write(tournament: Tournament, paired: Round, new: Plan) -> None:
    for match in new.matches:
        tournament.parts.put(f"match/{new.number}-{match.table}", match)
        for entrant in tournament.entrants_by_id(match.entrants):
            entrant.from_round = min(entrant.from_round, new.number)
    paired.tables, paired.notes = len(new.matches), new.notes
    paired.unfinished = sum(game.result is None for match in new.matches for game in match.games)
    mark_changed(tournament, paired)


def _discard(tournament: Tournament, match: Match) -> None:
    ids, state = {game.id for game in match.games}, tournament.state
    state.disputes = [each for each in state.disputes if each not in ids]
    tournament.discarded += [game for game in match.games if game.live]
    tournament.parts.put(f"match/{match.round}-{match.table}", None)


def _log_pairing(tournament: Tournament, paired: Round) -> None:
    text = " ".join([f"Round {paired.number} was paired.", *paired.notes])
    tournament.log("paired", text, round=paired.number)


def _notes(tournament: Tournament, number: int, matches: list[Match]) -> list[str]:
    """A Swiss round's rematches and unusual byes, each with its cause."""
    if tournament.system != model.SWISS:
        return []
    players, notes = _players(tournament, number), []
    for match in (each for each in matches if not each.manual):
        if match.second is None and players[match.first].byes:
            name = tournament.entrant(match.first).name
            notes.append(f"{name} has another bye, as nobody else can take it.")
        elif match.second in players[match.first].met:
            again = draw_faults.names(tournament, match.entrants)
            notes.append(f"{again} meet again, as every pairing has a rematch.")
    manual = [(match.first, match.second) for match in matches if match.manual]
    drawn = [match.first for match in matches if match.second is None and not match.manual]
    faults = [
        *draw_faults.by_hand(tournament, number, manual),
        *draw_faults.extra_byes(tournament, number, manual, drawn),
    ]
    return notes + [fault.message for fault in faults]


def _players(tournament: Tournament, number: int) -> dict[str, Player]:
    """The field as it stood before a round."""
    players = {entrant: Player(entrant) for entrant in tournament.draw.seeding}
    for result in (verdict.result for verdict in scoring.verdicts(tournament)):
        if (result.round or 0) >= number:
            continue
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
            pairs.append(_pair(ids))
        else:
            names = draw_faults.names(tournament, ids)
            notes.append(f"The manual pairing of {names} could no longer be kept.")
    return pairs


def _swiss(tournament: Tournament, number: int, manual: list[Pair]) -> list[Pair]:
    players = _players(tournament, number)
    taken = {entrant for pair in manual for entrant in pair}
    unpaired = [player for player in players.values() if player.id not in taken]
    pool = [player for player in unpaired if tournament.entrant(player.id).plays_in(number)]
    forbidden = {frozenset(pair) for pair in tournament.draw.forbidden}
    rematches = tournament.settings["rematches"]
    try:
        pairs = swiss.pair(pool, forbidden, rematches, (tournament.state.rounds or number) - number)
    except swiss.NoPairing as error:
        stranded = draw_faults.names(tournament, error.stranded)
        cures = ["lift a forbidden pairing"] if forbidden else []
        cures += [] if rematches else ["allow rematches"]
        cures += ["pair by hand", "finish the tournament"]
        message = (
            f"Round {number} cannot be paired: however the rest are paired, {stranded} or as many "
            f"others are left with nobody whom they may meet. You can {listed(cures, 'or')}."
        )
        raise Objection("no_pairing", message) from None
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
    seeding, players = tournament.draw.seeding, _players(tournament, number)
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
