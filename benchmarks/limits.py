"""What the API's memory comes to under bodies that are past its limits, or as bad as they allow."""

import argparse
import io
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

from serving import Client, report, server

from scenarios.limits import BATCH_BYTES, DOCUMENT_BYTES

MEGABYTES = 1500  # for each of the API's processes
REFUSAL_SECONDS = 5


def zip_bomb() -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("moduledata", "")
        with archive.open("savedGame", "w") as member:
            for _ in range(500):
                member.write(bytes(1_000_000))
    return file.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=4, help="that send each body at once")
    clients = parser.parse_args().clients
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
            peak = running.peak_megabytes("workers.web")
            figure = f"{name}: {statuses} in {seconds:.1f} s each, {peak:.0f} MB so far"
            refused = set(statuses) <= {400, 413, 422, 429} and peak < MEGABYTES
            quick = seconds < REFUSAL_SECONDS or name in within
            met.append(report(figure, f"refused, under {MEGABYTES} MB", refused and quick))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
