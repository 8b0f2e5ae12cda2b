"""What the costliest requests take of the API: CPU for each route that computes, and memory under
bodies that are past its limits, or as bad as they allow."""

import argparse
import io
import json
import re
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from costly_requests import ALIKE, FLAT, SOURCES, WORKERS, Case, Source, Stock
from serving import Client, Server, report, server

from riotact.data.limits import BATCH_BYTES, DOCUMENT_BYTES
from riotact.engine.compiled import is_compiled

MEGABYTES = 1500  # for each of the API's processes
REFUSAL_SECONDS = 5
OPEN_SECONDS, KEYED_SECONDS, THOROUGH_SECONDS = 1, 5, 90  # of CPU
SERVERS = 2  # at once


def zip_bomb() -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("moduledata", "")
        with archive.open("savedGame", "w") as member:
            for _ in range(500):
                member.write(bytes(1_000_000))
    return file.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sources = [source.__name__ for source in SOURCES]
    parser.add_argument("groups", nargs="*", help=f"of {', '.join(sources)} and memory; or all")
    parser.add_argument("--case", default="", help="only those with this in their route or name")
    parser.add_argument("--clients", type=int, default=4, help="that send each body at once")
    options = parser.parse_args()
    if unknown := set(options.groups) - {*sources, "memory"}:
        parser.error(f"there is no group {min(unknown)}")
    print(f"The engine is {'compiled' if is_compiled() else 'interpreted, so expect misses'}.")

    chosen = [source for source in SOURCES if source.__name__ in (options.groups or sources)]
    with ThreadPoolExecutor(SERVERS) as pool:
        runs = pool.map(measure_group, chosen, [options.case] * len(chosen))
        results = [result for run in runs for result in run]
    met, tried = [good for _, good in results], {operation for operation, _ in results}
    if not options.case and "memory" in (options.groups or ["memory"]):
        met += measure_memory(options.clients)
    if not (options.groups or options.case):
        missing = operations() - tried - FLAT - {it for it, like in ALIKE.items() if like in tried}
        met.append(report(f"Routes with no case: {sorted(missing)}", "none", not missing))
    sys.exit(not (met and all(met)))


def operations() -> set[str]:
    spec = (Path(__file__).parent.parent / "openapi.yaml").read_text()
    return set(re.findall(r"operationId: (\w+)", spec.partition("\nwebhooks:")[0]))


def measure_group(source: Source, wanted: str) -> list[tuple[str, bool]]:
    """On a server of its own, so that nothing is in its caches."""
    with server(WORKERS.get(source, 0)) as running:
        return [
            (case.operation, measure_cpu(running, case))
            for case in source(Stock(running))
            if wanted in f"{case.operation}: {case.name}"
        ]


def measure_cpu(running: Server, case: Case) -> bool:
    connection = Client(running.address).connection
    headers = {"Authorization": f"Bearer {case.secret}"} if case.secret else {}
    body = case.body
    content = body if isinstance(body, bytes | None) else json.dumps(body, separators=(",", ":"))
    method = case.method or ("GET" if body is None else "POST")
    before = running.cpu_seconds()
    connection.request(method, f"/v1{case.path}", content, headers | {"Accept-Encoding": "gzip"})
    answer = connection.getresponse()
    received = answer.read()
    seconds = running.cpu_seconds() - before
    code = json.loads(received)["code"] if answer.status >= 400 else ""
    most = THOROUGH_SECONDS if not case.bounded else KEYED_SECONDS if case.secret else OPEN_SECONDS
    sizes = f"{len(content or '') / 1e3:,.0f} kB in, {len(received) / 1e3:,.0f} kB out"
    figure = f"{case.operation}: {case.name}: {answer.status} {code}".strip()
    target = f"{' or '.join(map(str, case.statuses))}, within {most} s"
    met = answer.status in case.statuses and seconds <= most
    return report(f"{figure} in {seconds:.2f} s of CPU, {sizes}", target, met)


def measure_memory(clients: int) -> list[bool]:
    aliases = "a0: &a0 [x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)
    )
    past = {
        "twice the size": ("/adjudications", b" " * 2 * BATCH_BYTES),
        "21 million objects": ("/adjudications", b"[" + b"{}," * (BATCH_BYTES // 3 - 2) + b"{}]"),
        "16 million lines of YAML": ("/adjudications", b"- 1\n" * (BATCH_BYTES // 4)),
        "nesting": ("/scenarios", b"[" * 500_000),
        "aliases": ("/scenarios", aliases.encode()),
        "ZIP expansion": ("/imports", zip_bomb()),
    }
    within = {
        "the most YAML values": ("/scenarios", b"- 1\n" * (DOCUMENT_BYTES // 5 - 1)),
        "the most JSON values": (
            "/adjudications",
            b"[" + b"[]," * (BATCH_BYTES // 10 - 2) + b"[]]",
        ),
    }
    met = []
    with server(workers=0) as running, ThreadPoolExecutor(clients) as pool:
        for name, (route, body) in (past | within).items():
            started = time.perf_counter()
            asks = [
                pool.submit(Client(running.address).fetch, route, running.key, body)
                for _ in range(clients)
            ]
            statuses = sorted({ask.result()[0] for ask in asks})
            seconds = (time.perf_counter() - started) / clients
            peak = running.peak_megabytes("riotact.workers.runtime.web")
            figure = f"{name}: {statuses} in {seconds:.1f} s each, {peak:.0f} MB so far"
            refused = set(statuses) <= {400, 413, 422, 429} and peak < MEGABYTES
            quick = seconds < REFUSAL_SECONDS or name in within
            met.append(report(figure, f"refused, under {MEGABYTES} MB", refused and quick))
    return met


if __name__ == "__main__":
    main()
