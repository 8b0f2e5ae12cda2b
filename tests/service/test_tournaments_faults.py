"""An event whose processes are killed ends as it would have."""

import json
import signal
from contextlib import ExitStack

import yaml

from riotact.service.store.timers import FIRED
from riotact.workers.jobs.tasks import TIMER_HANDLERS
from tests.service.harness import Server, eventually, ok, send_signal
from tests.service.test_tournaments import Hosted, bots
from tests.tournaments.events import CORNER
from tests.tournaments.test_commands import run

EVENT = {"name": "Cup", "seed": "cup", "rounds": 6, "scenarios": [{**CORNER, "turns": 12}]}


def test_killed_in_mid_round_it_ends_as_the_offline_run_does(tmp_path):
    (tmp_path / "cup.yaml").write_text(yaml.safe_dump({**EVENT, "entrants": bots(24)}))
    run("tournament", "run", str(tmp_path / "cup.yaml"), "-o", str(tmp_path), "--jobs", "1")

    with Server(tmp_path, "--workers", "2") as server, server.admin() as api, ExitStack() as stack:
        lasting = [server.process.pid, *server.descendants()]
        cup = Hosted(server, api, stack, bots(24), **EVENT).start()
        eventually(lambda: cup.get()["round"] > 1)
        send_signal(
            lasting, signal.SIGSTOP
        )  # so that it is still in mid-round when the horses are found
        send_signal([server.process.pid, *server.descendants()], signal.SIGKILL)

    with Server(tmp_path, "--workers", "2") as server, server.admin() as cup.api:
        cup.finished()
        assert cup.get("/standings") == json.loads((tmp_path / "standings.json").read_text())
        log = [entry["type"] for entry in cup.get("/log")["items"]]
        assert log.count("paired") == log.count("round_finished") == 6


def test_work_that_is_done_twice_or_too_late_changes_nothing(idle_server, idle_api):
    store = idle_server.store
    with ExitStack() as stack:
        cup = Hosted(idle_server, idle_api, stack, bots(4), rounds=2).start()
        timers = [name.decode().split("-", 1) for name in store.redis.zrange(FIRED, 0, -1)]
        lanes = [(kind, lane) for kind, lane in timers if lane.startswith(cup.created["id"])]
        ok(cup.post("/games/1-1-1/result", no_shows=["B0"]))
        versions = []
        for kind, lane in lanes * 2:
            TIMER_HANDLERS[kind](store, lane)
            versions.append(cup.get()["version"])
        assert len(lanes) == 2
        assert versions[0] < versions[1] == versions[2] == versions[3]
        assert (cup.get()["round"], cup.result("1-1-1")["source"]) == (2, "report")
        assert idle_api.delete(cup.path).status_code == 204
