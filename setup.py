"""Compiles the engine with mypyc when a wheel is built and a C compiler works.

RIOTACT_COMPILE=require makes a missing compiler an error, and RIOTACT_COMPILE=never skips the step.
An editable install is never compiled, so that no stale binary hides an edit.
"""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError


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
    wish = os.environ.get("RIOTACT_COMPILE", "")
    if "bdist_wheel" not in sys.argv or wish == "never":
        return []
    if not compiler_works(scratch):
        if wish == "require":
            sys.exit("RIOTACT_COMPILE=require, but there is no working C compiler with Python.h.")
        print("No working C compiler: the engine will be interpreted.", file=sys.stderr)
        return []

    from mypyc.build import mypycify

    sources = sorted(str(path) for path in Path("engine").rglob("*.py") if path.stem != "__init__")
    flags = ["--config-file=", f"--cache-dir={scratch / 'mypy'}"]
    extensions = mypycify(
        flags + sources,
        group_name="engine._native",
        target_dir=str(scratch / "c"),
        opt_level="3",
        debug_level="0",
    )
    if sys.platform == "linux":
        # Otherwise every call within the engine goes through the linker, and none is inlined.
        for extension in extensions:
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                "-fno-semantic-interposition",
                "-fno-plt",
            ]
    return extensions


# A fresh build folder each time, or one build's binaries would end up in the next one's wheel.
with tempfile.TemporaryDirectory() as folder:
    setup(
        ext_modules=native_engine(Path(folder)),
        options={"build": {"build_base": str(Path(folder) / "build")}},
    )
