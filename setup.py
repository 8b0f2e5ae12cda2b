"""Gathers the top-level folders into one package, and compiles the engine if a C compiler works.

RIOTACT_COMPILE=require makes a missing compiler an error, and RIOTACT_COMPILE=never skips the step.
RIOTACT_COMPILE=tuned has GCC compile twice, the second time by the profile of some games.
RIOTACT_COMPILE=quick optimises little, for tests. Both of these require a compiler too.
An editable install is never compiled, so that no stale binary hides an edit.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from copy import deepcopy
from pathlib import Path

from setuptools import Distribution, Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

TOP_LEVEL = ["exporters", "scenarios", "service", "workers"]  # installed as riotact.NAME
WISH = os.environ.get("RIOTACT_COMPILE", "")
FOR_SPEED = [
    # Otherwise every call within the engine goes through the linker, and none is inlined.
    "-fno-semantic-interposition",
    "-fno-plt",
    # mypyc's checks for errors make small functions look large, and their ends look unlikely.
    "--param=max-inline-insns-auto=120",
    "--param=inline-unit-growth=60",
    "--param=builtin-expect-probability=100",
]
TRAINING = """
from riotact.lab.simulation import plan, play
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.reader import Document

riot = {"cause": "persecution", "crowd": 600, "guards": 60, "minutes": 60}
for scenario in [*LIBRARY.ids("scenario"), riot]:
    play(plan(Document({"scenario": scenario, "seed": "training"})), 0, 200)
"""


class BuildEngine(build_ext):
    def run(self) -> None:
        if WISH == "tuned":
            self._build_with("-fprofile-generate")
            subprocess.run([sys.executable, "-B", "-c", TRAINING], cwd=self.build_lib, check=True)
            self._build_with("-fprofile-use", "-Wno-missing-profile")
        else:
            super().run()

    def _build_with(self, *flags: str) -> None:
        # Each pass needs a command of its own, since running one uses up its compiler setting.
        command = build_ext(self.distribution)
        command.ensure_finalized()
        command.force, command.extensions = True, deepcopy(self.extensions)
        for extension in command.extensions:
            extension.extra_compile_args += flags
            extension.extra_link_args += flags
        command.run()


class BuildPackages(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:  # beside exporters/, as in a checkout
            (books := Path(self.build_lib, "riotact", "docs")).mkdir()
            for book in ("rules.md", "riot-rules.md"):
                shutil.copy(Path("docs", book), books)


def packages() -> list[str]:
    linked = [f"riotact.{name}*" for name in TOP_LEVEL]  # `make` links them there, for mypy
    top_level = find_packages(include=[f"{name}*" for name in TOP_LEVEL])
    return find_packages(include=["riotact*"], exclude=linked) + [
        f"riotact.{each}" for each in top_level
    ]


def compiler_works(scratch: Path) -> bool:
    source = scratch / "trial.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return NULL; }\n")
    trial = build_ext(Distribution({"ext_modules": [Extension("trial", [str(source)])]}))
    trial.build_lib = trial.build_temp = str(scratch / "trial")
    try:
        trial.ensure_finalized()
        trial.run()
    except (BaseError, CCompilerError, OSError):
        return False
    return True


def native_engine(scratch: Path) -> list[Extension]:
    if "bdist_wheel" not in sys.argv or WISH == "never":
        return []
    if not compiler_works(scratch):
        if WISH in ("require", "tuned", "quick"):
            sys.exit(f"RIOTACT_COMPILE={WISH}, but there is no working C compiler with Python.h.")
        print("No working C compiler: the engine will be interpreted.", file=sys.stderr)
        return []

    from mypyc.build import mypycify

    sources = sorted(str(path) for path in Path("riotact/engine").rglob("[!_]*.py"))
    # mypyc would drop the notes on these types, from which schemas are derived.
    types = sorted(str(path) for path in Path("riotact/data").glob("[!_]*.py"))
    flags = ["--config-file=", "--follow-imports=skip", f"--cache-dir={scratch / 'mypy'}"]
    extensions = mypycify(
        flags + sources + types,
        only_compile_paths=sources,
        group_name="riotact.engine._native",
        target_dir=str(scratch / "c"),
        opt_level="1" if WISH == "quick" else "3",
        debug_level="0",
    )
    if sys.platform == "linux" and WISH != "quick":
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *FOR_SPEED]
    return extensions


# A fresh build folder each time, or one build's binaries would end up in the next one's wheel.
with tempfile.TemporaryDirectory() as folder:
    setup(
        packages=packages(),
        package_dir={"riotact": "riotact"} | {f"riotact.{name}": name for name in TOP_LEVEL},
        ext_modules=native_engine(Path(folder)),
        cmdclass={"build_ext": BuildEngine, "build_py": BuildPackages},
        options={"build": {"build_base": str(Path(folder) / "build")}},
    )
