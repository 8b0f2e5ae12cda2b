"""Kill -9 a server's processes in mid-work, and check that nothing is lost, doubled or forfeited.

python -m tests.service.ordeal --kills 200
"""

import argparse
import contextlib
import itertools
import random
import secrets
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
from redis import RedisError

import riotact
from tests.service.harness import PATIENCE, Server, eventually, processes, send_signal
from tests.service.tables import STREET

VICTIMS = ("work-horse", "worker", "API", "Redis", "everything")
RESCUE_SECONDS = 15
# A player moves within a second or two of being able to. The longest outage outlasts the clock.
CLOCK = {"seconds": 10, "on_expiry": "forfeit"}
RECORDS = [{"scenario": STREET, "dice": {"seed": n}, "finish": "bots"} for n in range(24)]
BOTS = [{"name": f"Bot {n}", "bot": ("scripted", "random")[n % 2]} for n in range(6)]
EVENT = {"name": "Cup", "seed": "cup", "rounds": 3, "scenarios": [STREET], "entrants": BOTS}
WORK = {
    "/adjudications": {"records": RECORDS},
    "/simulations": {"scenario": STREET, "games": 60, "seed": "ordeal"},
    "/tournaments": EVENT,
}


class Ordeal(contextlib.ExitStack):
    def __init__(self, folder, seed):
        super().__init__()
        self.folder, self.chance = folder, random.Random(seed)
        self.server = Server(folder, "--workers", "2")
        self.callback(lambda: self.server.stop())
        self.http = self.enter_context(httpx.Client(timeout=30, trust_env=False, verify=False))
        self.up, self.ending = threading.Event(), threading.Event()
        self.up.set()
        self.started = {route: [] for route in WORK}
        self.games = {}  # the orders that were acknowledged, by game
        self.tally = Counter()

    def call(self, route, body=None, secret=None, **query):
        """As a careful client does: the same request again, until it is answered."""
        headers = {"Authorization": f"Bearer {secret or self.server.admin_key}"}
        headers["Idempotency-Key"] = secrets.token_hex(16)
        method = "GET" if body is None else "POST"

        def answered():
            assert self.up.wait(PATIENCE)
            url = f"{self.server.url}/v1{route}"
            with contextlib.suppress(httpx.TransportError):
                answer = self.http.request(method, url, json=body, headers=headers, params=query)
                if answer.status_code != 503:
                    return answer
                assert "Retry-After" in answer.headers
            self.tally["requests sent again"] += 1
            return None

        answer = eventually(answered)
        assert answer.is_success, (route, answer.text)
        self.tally["kept replies used"] += "Idempotent-Replayed" in answer.headers
        return answer.json()

    def start_work(self):
        for route, body in reversed(WORK.items()):
            made = self.call(route, body)["id"]
            self.started[route].append(made)
            if route == "/tournaments":
                self.call(f"{route}/{made}/start", {})

    def play_games(self, bots):
        """One game after another, an order at a time."""
        while not self.ending.is_set():
            game = self.call(
                "/games", {"scenario": STREET | {"turns": 6}, "bots": bots, "clock": CLOCK}
            )
            route, tokens = f"/games/{game['id']}", game["tokens"]
            given = self.games[game["id"]] = []
            for step in itertools.count():
                if not game["result"] and game["awaiting"][0] in bots:
                    game = self.call(route, secret=tokens["mob"], wait=1)
                    continue
                if game["result"]:
                    break
                [side] = game["awaiting"]
                legal = self.call(f"{route}/legal", secret=tokens[side], type="move", limit=1)
                order = legal["items"][0] if legal["items"] and step % 3 else {"type": "end_turn"}
                game = self.call(f"{route}/orders", {"orders": [order]}, tokens[side])
                given.append((side, order["type"], order.get("unit")))
                time.sleep(0.05)

    def freeze_in_mid_work(self):
        """Stop the workers at a moment when a horse is running, and a batch and a round are both
        under way. Gives the workers and the horses."""
        while True:
            eventually(lambda: self.call("/health")["workers"])
            self.start_work()
            batch, event = self.started["/adjudications"][-1], self.started["/tournaments"][-1]
            while True:
                time.sleep(self.chance.uniform(0, 0.1))
                workers = self.server.children("riotact.workers.runtime.worker")
                send_signal(workers, signal.SIGSTOP)
                horses = [pid for pid, (parent, _) in processes().items() if parent in workers]
                send_signal(horses, signal.SIGSTOP)
                stages = self.call(f"/jobs/{batch}"), self.call(f"/tournaments/{event}")
                late = any(each["status"] in ("finished", "failed") for each in stages)
                if horses and not late and stages[0]["status"] == "running":
                    return workers, horses
                send_signal([*horses, *workers], signal.SIGCONT)
                if late:
                    break

    def kill(self, victim):
        workers, horses = self.freeze_in_mid_work()
        server = self.server
        if victim == "everything":
            self.up.clear()
            send_signal([server.process.pid, *server.descendants()], signal.SIGKILL)
            server.process.wait()
            time.sleep(CLOCK["seconds"])
            self.server = Server(self.folder, "--workers", "2")
            self.up.set()
        else:
            [api] = server.children("riotact.workers.runtime.web")
            pids = {
                "work-horse": horses,
                "worker": [parent for pid, (parent, _) in processes().items() if pid in horses],
                "API": [api, *server.children(of=api)],
                "Redis": server.children("-server"),
            }[victim]
            send_signal([self.chance.choice(pids or workers)], signal.SIGKILL)
            send_signal([*horses, *workers], signal.SIGCONT)
        self.tally[f"kills of {victim}"] += 1

    def outcome(self, route, made):
        if route == "/tournaments":
            eventually(lambda: self.call(f"{route}/{made}", wait=5)["status"] == "finished")
            log = Counter(entry["type"] for entry in self.call(f"{route}/{made}/log")["items"])
            return self.call(f"{route}/{made}/standings"), log
        job = eventually(lambda: (it := self.call(f"/jobs/{made}", wait=5))["ended_at"] and it)
        assert job["status"] == "finished", job
        return self.call(f"/jobs/{made}/result", events=False) | {"seconds": job["progress"]}

    def listed(self, route):
        ids, cursor = [], ""
        while cursor is not None:
            page = self.call(route, cursor=cursor)
            ids, cursor = ids + [item["id"] for item in page["items"]], page["next_cursor"]
        return sorted(ids)

    def endure(self, kills, say=lambda _: None):
        self.start_work()
        undisturbed = {route: self.outcome(route, ids[0]) for route, ids in self.started.items()}
        with ThreadPoolExecutor() as pool:
            players = [pool.submit(self.play_games, bots) for bots in ({}, {"police": "scripted"})]
            try:
                for number in range(kills):
                    self.kill(victim := VICTIMS[number % len(VICTIMS)])
                    say(f"{number + 1}: {victim}")
                    assert not any(player.done() and player.result() for player in players)
            finally:
                self.ending.set()
            for player in players:
                player.result()

        for route, ids in self.started.items():
            for made in ids:
                assert self.outcome(route, made) == undisturbed[route], made
            self.tally[route.strip("/")] = len(ids)
        jobs = self.started["/adjudications"] + self.started["/simulations"]
        assert self.listed("/jobs") == sorted(jobs)
        assert self.listed("/tournaments") == sorted(self.started["/tournaments"])
        assert self.listed("/games") == sorted(self.games)
        for game_id, given in self.games.items():
            record = self.call(f"/games/{game_id}/record")
            people = [order for order in record["orders"] if "bot" not in order]
            assert [(it["side"], it["type"], it.get("unit")) for it in people] == given, game_id
            ruling = riotact.adjudicate(record)
            assert "divergence" not in ruling
            game = self.call(f"/games/{game_id}")
            assert ruling["result"] == game["result"]
            assert not any(seat["timeouts"] for seat in game["seats"]), game_id
            self.tally.update(games=1, orders=len(given))
        return self.tally

    def rescue_seconds(self):
        """From a worker's death to the moment when the chunk that it had is running again."""
        job = self.call("/simulations", {"scenario": "demonstration", "games": 10**6})["id"]
        jobs = self.server.store.jobs

        def begun():
            with contextlib.suppress(RedisError):
                return {it.start: it.attempts for it in jobs.get(job).chunks if it.attempts}

        eventually(lambda: jobs.get(job).done > 100 and begun())
        send_signal(self.server.children("riotact.workers.runtime.worker"), signal.SIGKILL)
        killed = time.monotonic()
        eventually(lambda: 2 in (begun() or {}).values())
        jobs.cancel(job)
        return time.monotonic() - killed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", default="ordeal")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Ordeal(Path(folder), options.seed) as ordeal:
        tally = ordeal.endure(options.kills, lambda line: print(line, flush=True))
        print("Nothing was lost, doubled or forfeited.")
        print(*(f"  {count:,} {what}" for what, count in sorted(tally.items())), sep="\n")
        seconds = ordeal.rescue_seconds()
    print(f"A dead worker's chunk ran again after {seconds:.1f} s (target: {RESCUE_SECONDS} s).")
    sys.exit(seconds > RESCUE_SECONDS)


if __name__ == "__main__":
    main()
