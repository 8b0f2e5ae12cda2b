"""One change to a hosted event: take it up, act on its `event`, and `save`.

The event, its games, tokens, timers and notices all change in the caller's one transaction, so a
process may die at any moment.
"""

from typing import Self

from redis.client import Pipeline

from riotact.engine.plain import Json
from riotact.service.store import Store
from riotact.service.store.feeds import Notice
from riotact.service.store.packing import Packer
from riotact.service.store.precedence import give_way
from riotact.service.store.pubsub import announce
from riotact.service.store.timers import REPEAT_SECONDS
from riotact.service.store.tournaments import KIND, StoredTournament
from riotact.service.tournaments import notices, records, room
from riotact.service.tournaments.online import FOLLOW_UP, OnlineGames
from riotact.stamps import new_id
from riotact.tournaments import bots, model, progress
from riotact.tournaments.model import Actor, Entrant, Game
from riotact.tournaments.tournament import Tournament
from riotact.tournaments.unit_of_work import UnitOfWork

LANE = "lane"  # the kind of timer that has a worker play its share of a round's bot games


def event_now(store: Store, filed: StoredTournament, actor: Actor) -> Tournament:
    clock = store.clock.read()
    return Tournament(filed.shelf, clock.unix_time, actor, clock.lost)


class TournamentTransaction:
    def __init__(self, store: Store, pipe: Pipeline, filed: StoredTournament, actor: Actor) -> None:
        """The tournament must be watched."""
        if filed.version:
            give_way(pipe, filed.id, actor.id or actor.role)
        self._store, self._pipe, self.filed = store, pipe, filed
        self.event = event_now(store, filed, actor)
        self.records = Packer()
        self.online = OnlineGames(store, pipe, filed, self.event, self.records)
        self.secrets: dict[str, str] = {}  # of the tokens that `save` issued, by entrant or referee
        self.stored_elsewhere = 0  # bytes that the actor has added to its games online
        self._bearers: list[str] = []
        self._stage = notices.stage(self.event) if filed.version else None
        self._begun = self.event.begun if filed.version else 0
        self._paused = bool(filed.version) and self.event.paused
        self._disputes = set(self.event.head.disputes) if filed.version else set()
        self.online.take_results()  # first, since the first ending stands

    @classmethod
    def new(cls, store: Store, pipe: Pipeline, owner: str) -> Self:
        return cls(
            store,
            pipe,
            StoredTournament(new_id(KIND), owner, 0, UnitOfWork()),
            Actor(model.ORGANISER),
        )

    @classmethod
    def of_server(cls, store: Store, pipe: Pipeline, tournament_id: str) -> Self | None:
        filed = store.tournaments.watch(pipe, tournament_id)
        return cls(store, pipe, filed, Actor(model.SERVER)) if filed else None

    def keep(self, game: Game, record: Json) -> str:
        return records.put_blob(self.records, self.event.actor, game, record)

    def welcome(self, entrants: list[Entrant]) -> None:
        """A plain bot has no use for a token."""
        self._bearers += [entrant.id for entrant in entrants if entrant.kind != "bot"]

    def welcome_referee(self, referee_id: str) -> None:
        self._bearers.append(referee_id)
        self.online.take_up_all()

    def save(self, opening: bool = False) -> None:
        """Do all that has become due, and queue every write. `opening` carries on with a round
        that had too many games online to open, pause or resume at once."""
        store, pipe, filed, event = self._store, self._pipe, self.filed, self.event
        room.charge(event, self.stored_elsewhere)
        progress.proceed(event)
        self.online.call_off()
        switched = event.paused != self._paused
        unswitched = False
        if switched or (opening and event.head.switching):
            unswitched = event.head.switching = self.online.pause_or_resume_some()
        pipe.multi()
        self._issue_tokens()
        started = event.begun != self._begun or (switched and not event.paused)
        if unswitched:
            store.timers.fire(pipe, FOLLOW_UP, filed.id, filed.owner)
        if (started or opening) and not event.paused:
            self.online.open_some()
        self.online.save()
        freed = map(event.game, self._disputes.difference(event.head.disputes))
        if started or any(game.venue == model.BOTS for game in freed):
            self._start_lanes()
        if (due := progress.due_at(event)) is not None:
            store.timers.set(pipe, KIND, filed.id, filed.owner, due)
        else:
            store.timers.clear(pipe, KIND, filed.id)

        if changes := filed.shelf.changes():
            store.tournaments.write_records(
                pipe, filed, *records.to_write(self.records, event, list(changes))
            )
            store.tournaments.write(pipe, filed, changes)
            if "settings" in changes:
                store.tournaments.index(pipe, filed, event.settings["published"])
            everyone = notices.stage(event) != self._stage
            notices.post(store, pipe, filed, event, list(changes), everyone)
            announce(pipe, filed.id)

    def ring_lane(self, lane: str, at_once: bool = True) -> None:
        """It queues behind the organiser's other work, as the chunks of a job do."""
        timers, owner = self._store.timers, self.filed.owner
        if at_once:
            timers.fire(self._pipe, LANE, lane, owner, urgent=False)
        else:
            timers.set(self._pipe, LANE, lane, owner, self.event.play_time + REPEAT_SECONDS)

    def delete(self) -> None:
        store, pipe, filed, event = self._store, self._pipe, self.filed, self.event
        ids = [entrant.token for entrant in event.entrants() if entrant.token]
        tokens = store.tokens.many([*ids, *event.head.referee_tokens.values()])
        self.online.delete_all()
        store.tournaments.delete(pipe, filed)
        for kind in (KIND, FOLLOW_UP):
            store.timers.clear(pipe, kind, filed.id)
        for token in tokens.values():
            store.tokens.revoke(pipe, token)
            store.feeds.delete(pipe, token.id)
        store.feeds.post(pipe, filed.owner, Notice(KIND, filed.id, "deleted"))
        announce(pipe, filed.id)

    def _issue_tokens(self) -> None:
        event, filed = self.event, self.filed
        for bearer in self._bearers:
            token, secret = self._store.tokens.issue(self._pipe, filed.owner, filed.id, bearer)
            self.secrets[bearer] = secret
            if bearer in event.head.referees:
                event.head.referee_tokens[bearer] = token.id
                self.online.admit(token.id)
            else:
                event.entrant(bearer).token = token.id

    def _start_lanes(self) -> None:
        lanes = self._store.queues.concurrency()
        for lane in range(lanes):
            if bots.due(self.event, lane, lanes):
                self.ring_lane(f"{self.filed.id}-{self.event.head.round}-{lane}-{lanes}")
