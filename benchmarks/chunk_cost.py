"""What a chunk and an idle worker cost Redis, and so how many workers one Redis can feed."""

import argparse
import socket
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import hiredis
from redis import Redis
from serving import Client, Server, server

from riotact.service.store.job import CHUNK_SECONDS

WORKERS = 2
SHARE = 0.5  # of Redis, which leaves the rest for the API
CROWD = 64


@dataclass(frozen=True)
class Use:
    cpu: float
    commands: float  # with those inside scripts and transactions
    writes: float  # each waits for the disk, unless it arrives with another

    def less(self, other: "Use", over: float = 1) -> "Use":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Use(*((ours - theirs) / over for ours, theirs in pairs))

    def __str__(self) -> str:
        counts = f"{self.commands:.0f} commands, {self.writes:.1f} writes"
        return f"{1000 * self.cpu:.2f} ms of CPU, {counts}"


def writes(folder: Path) -> int:
    """The transactions and lone commands in Redis's append-only file."""
    reader, count, inside = hiredis.Reader(), 0, False
    for file in sorted(folder.glob("redis/**/*.aof")):
        reader.feed(file.read_bytes())
    while command := reader.gets():
        inside = {b"MULTI": True, b"EXEC": False}.get(command[0].upper(), inside)
        count += not inside
    return count


def used(running: Server) -> Use:
    with Redis(unix_socket_path=str(running.folder / "redis.sock")) as redis:
        info = redis.info()
    cpu = info["used_cpu_sys"] + info["used_cpu_user"]
    return Use(cpu, info["total_commands_processed"], writes(running.folder))


def chunks(running: Server) -> int:
    return (running.folder / "riotact.log").read_text().count("A chunk is done")


def each_second(running: Server, seconds: float) -> Use:
    before, started = used(running), time.perf_counter()
    time.sleep(seconds)
    return used(running).less(before, time.perf_counter() - started)


def writes_a_second(running: Server, clients: int) -> float:
    """Redis waits for the disk once for all the writes that have arrived together."""
    with ExitStack() as stack:
        links = [stack.enter_context(socket.socket(socket.AF_UNIX)) for _ in range(clients)]
        for link in links:
            link.connect(str(running.folder / "redis.sock"))
        started, count = time.perf_counter(), 0
        while (seconds := time.perf_counter() - started) < 3:
            for link in links:
                link.sendall(hiredis.pack_command(("SET", "benchmark", bytes(500))))
            count += sum(link.recv(100) == b"+OK\r\n" for link in links)
    return count / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, help="for each of three measurements")
    seconds = parser.parse_args().seconds

    with server(workers=0) as running:
        alone = each_second(running, seconds)
        singly, crowd = writes_a_second(running, 1), writes_a_second(running, CROWD)
    with server(WORKERS) as running:
        idle = each_second(running, seconds).less(alone, WORKERS)
        request = {"scenario": "demonstration", "games": 10**7}
        Client(running.address).call("/simulations", running.key, request)
        time.sleep(5)  # until its chunks have their full size
        before = chunks(running)
        busy = each_second(running, seconds)
        chunk = busy.less(alone, (chunks(running) - before) / seconds)

    print(f"An idle worker, each second: {idle}")
    print(f"A chunk, with all else that its worker asks meanwhile: {chunk}")
    print(f"Writes a second to this disk: {singly:,.0f} from one client, {crowd:,.0f} from {CROWD}")
    by_cpu, by_disk = (SHARE * CHUNK_SECONDS * it for it in (1 / chunk.cpu, crowd / chunk.writes))
    print(f"Busy workers that take {SHARE:.0%} of Redis's core: {by_cpu:.0f}")
    print(f"Busy workers that take {SHARE:.0%} of those writes: {by_disk:.0f}")


if __name__ == "__main__":
    main()
