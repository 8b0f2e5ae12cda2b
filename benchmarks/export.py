"""How long the library takes to export as one VASSAL module, and how large that is."""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from riotact.scenarios.catalogue import LIBRARY

MOST_SECONDS = 15
MOST_MEGABYTES = 15


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", type=int, help="only the first so many")
    parser.add_argument("--to", default="vassal", help="another format, which has no target")
    options = parser.parse_args()
    names = LIBRARY.ids("scenario")[: options.scenarios]

    with TemporaryDirectory() as folder:
        file = Path(folder) / "library"
        command = [
            sys.executable,
            "-m",
            "riotact",
            "export",
            *names,
            "--to",
            options.to,
            "-o",
            file,
        ]
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        seconds, megabytes = time.perf_counter() - started, file.stat().st_size / 1e6
    cpu = os.times().children_user + os.times().children_system

    print(
        f"{len(names)} scenarios to {options.to}, with start-up: "
        f"{seconds:.1f} s ({cpu:.1f} s of CPU), {megabytes:.1f} MB"
    )
    if options.to != "vassal":
        return 0
    print(f"Target: under {MOST_SECONDS} s and {MOST_MEGABYTES} MB")
    return int(seconds >= MOST_SECONDS or megabytes >= MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
