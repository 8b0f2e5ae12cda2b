"""What `make serve` runs: the server at once, and the engine's compilation beside it.

The compiled riotact goes into a folder of its own, which is first on the server's path. A process
that started before it was there is unaffected, so the server is told to restart its children.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMPILED = Path(sys.prefix, "compiled")
BUILD_LOG = Path(sys.prefix, "compile.log")


def compile_for(server: int) -> None:
    """Runs in a child of the server, and gives up if that ends first."""
    os.nice(10)
    with tempfile.TemporaryDirectory(dir=sys.prefix) as scratch, BUILD_LOG.open("w") as log:
        target = Path(scratch, "site")
        build = subprocess.Popen(
            [sys.executable, "-m", "pip", "install", "--no-deps", "--target", target, "."],
            env={"RIOTACT_COMPILE": "require", **os.environ},
            stdout=log,
            stderr=log,
            process_group=0,
        )
        try:
            while build.poll() is None and os.getppid() == server:
                time.sleep(0.2)
        finally:
            if build.poll() is None:
                os.killpg(build.pid, signal.SIGTERM)
                build.wait()
        if os.getppid() != server:
            return
        if build.returncode:
            say(
                f"The engine stays interpreted, which is slower. It needs a C compiler: {BUILD_LOG}"
            )
            return
        target.rename(COMPILED)
    os.kill(server, signal.SIGUSR1)
    say("The engine is compiled. The API and the workers are restarting to use it.")


def say(message: str) -> None:
    print(message, flush=True)


def main() -> None:
    if not COMPILED.exists():
        say("The engine will be compiled in the background. Until then it is slower, but the same.")
        server = os.getpid()
        if os.fork() == 0:
            for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
                signal.signal(number, lambda *_: sys.exit())
            compile_for(server)
            return
    os.environ["PYTHONPATH"] = str(COMPILED)
    os.execv(sys.executable, [sys.executable, "-P", "-m", "riotact", "serve", *sys.argv[1:]])


if __name__ == "__main__":
    main()
