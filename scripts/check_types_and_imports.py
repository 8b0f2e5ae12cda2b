"""Runs mypy and import-linter, and fails if either has passed over a source file in silence."""

import re
import subprocess
import sys
from pathlib import Path

import grimp

FOLDERS = ("riotact", "exporters", "scenarios", "service", "workers")


def run(*command: str) -> str:
    tool = Path(sys.executable).with_name(command[0])
    done = subprocess.run([tool, *command[1:]], stdout=subprocess.PIPE, text=True)
    print(done.stdout, end="")
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def main() -> None:
    sources = len({file.resolve() for folder in FOLDERS for file in Path(folder).rglob("*.py")})
    typed = re.search(r"in (\d+) source files", run("mypy", "--strict"))
    run("lint-imports")
    sys.path.insert(0, "")  # as lint-imports does
    modules = grimp.build_graph("riotact").modules
    for tool, seen in ("mypy", int(typed[1]) if typed else 0), ("import-linter", len(modules)):
        if seen != sources:
            sys.exit(f"{tool} saw {seen} of {sources} source files. Are make's links in riotact/?")


if __name__ == "__main__":
    main()
