"""A slow change to an event gets through, whatever else is being done to it."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from uuid import uuid4

import pytest

from riotact.service.store import precedence
from riotact.service.store.connection import transact
from tests.service.harness import eventually, ok
from tests.service.test_tournaments import Hosted


@contextmanager
def streams(number, act):
    """Threads that act again and again, until the block ends. Gives a list of their acts."""
    done, acts, serial = threading.Event(), [], count()

    def stream():
        while not done.is_set():
            acts.append(act(next(serial)))

    with ThreadPoolExecutor(number) as threads:
        running = [threads.submit(stream) for _ in range(number)]
        try:
            eventually(lambda: acts or any(each.done() for each in running))
            yield acts
        finally:
            done.set()
        for each in running:
            each.result()


@pytest.mark.parametrize("connections", [1, 6])
def test_an_entrant_who_keeps_editing_cannot_keep_a_round_from_being_paired(
    server, api, connections
):
    with ExitStack() as stack:
        event = Hosted(server, api, stack, 1024, venue="table", forces={})
        editor, route = event.client("P1"), f"{event.path}/entrants/e1/forces"

        def edit(n):
            force = {"units": [{"type": "punk_slingshot", "count": 1 + n % 2}]}
            return ok(editor.post(route, json={"side": "mob", "force": force}))

        with streams(connections, edit) as edits:
            event.start()
            assert len(event.get("/standings")["items"]) == 1024  # a long reading gets through too
            before = len(edits)
            eventually(lambda: len(edits) > before + connections)
        assert event.get()["round"] == 1


class Counter:
    """A resource whose every change takes a while."""

    def __init__(self, server):
        self.redis, self.name = server.store.redis, f"test:{uuid4()}"

    def add(self, caller, seconds=0.0):
        def change(pipe):
            pipe.watch(self.name)
            precedence.give_way(pipe, self.name, caller)
            total = int(pipe.get(self.name) or 0) + 1
            time.sleep(seconds)
            pipe.multi()
            pipe.set(self.name, total, ex=600)
            return total

        return transact(self.redis, change)


def test_a_change_that_outlasts_the_lease_gets_a_longer_one(server, monkeypatch):
    monkeypatch.setattr(precedence, "LEASE_SECONDS", 0.02)
    counter = Counter(server)
    with streams(2, lambda _: counter.add("quick", 0.002)) as totals:
        slow = counter.add("slow", 0.2)
    assert sorted([*totals, slow]) == list(range(1, len(totals) + 2))


def test_a_caller_has_one_place_in_the_line_however_many_requests_it_sends(server):
    counter = Counter(server)
    line = f"riotact:precedence:{counter.name}:line"
    with streams(8, lambda _: counter.add("greedy", 0.03)), ThreadPoolExecutor(1) as thread:
        eventually(lambda: counter.redis.llen(line))
        other = thread.submit(counter.add, "other", 0.1)
        while not other.done():
            assert counter.redis.lrange(line, 0, -1).count(b"greedy") <= 1
        assert other.result()


def test_a_process_that_dies_with_the_lock_or_in_the_line_is_not_waited_for(server):
    counter = Counter(server)
    lock = f"riotact:precedence:{counter.name}"
    keys = lock, f"{lock}:line", f"{lock}:seen"
    places = [counter.redis.eval(precedence.TAKE, 3, *keys, who, who, 300) for who in "abc"]
    assert places == [0, 1, 2]
    assert counter.add("alive") == 1
    assert not counter.redis.exists(*keys)
