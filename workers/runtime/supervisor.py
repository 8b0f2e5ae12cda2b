"""Starts child processes, restarts those that die, and stops them all on a signal."""

import contextlib
import ctypes
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import FrameType
from typing import Self

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
RESTART_SECONDS = 1.0
PR_SET_PDEATHSIG = 1

log = logging.getLogger(__name__)


@dataclass
class Child:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    inherits: Sequence[int] = ()  # file descriptors
    grace: float = 3.0  # seconds between asking it to stop and killing it
    process: subprocess.Popen[bytes] = field(init=False)
    started_at: float = field(init=False)

    def start(self) -> None:
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            self.command,
            env={**os.environ, **self.environment},
            stdin=subprocess.DEVNULL,
            pass_fds=self.inherits,
            # Ctrl-C then reaches only the supervisor, which knows the order to stop things in.
            start_new_session=True,
            preexec_fn=_follow_parent,
        )

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    def kill(self) -> None:
        """Kill it, and whatever it started."""
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def python(module: str, *arguments: str) -> list[str]:
    """The command to run a module as installed, whatever the current directory holds."""
    return [sys.executable, "-P", "-m", module, *arguments]


class Supervisor:
    """Leaving the `with` block, as a stop signal makes it do, stops every child."""

    def __init__(self) -> None:
        self._tiers: list[Sequence[Child]] = []
        self._reload = False

    def __enter__(self) -> Self:
        for number in STOP_SIGNALS:
            # Under nohup a hang-up is to be ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, _interrupt)
        signal.signal(signal.SIGUSR1, self._ask_reload)
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        self.stop()
        return isinstance(error, KeyboardInterrupt)

    def stop(self) -> None:
        _ignore_stop_signals()
        for tier in reversed(self._tiers):
            _stop(tier)

    def start(self, *children: Child) -> None:
        """Start children that may rely on all earlier ones, and so are stopped before them."""
        tier: list[Child] = []
        self._tiers.append(tier)
        for child in children:
            child.start()
            tier.append(child)

    def watch(self, *chores: Callable[[], None]) -> None:
        """Keep every child running until a stop signal comes. SIGUSR1 restarts the last tier."""
        while True:
            time.sleep(0.2)
            if self._reload:
                self._reload = False
                _stop(self._tiers[-1])
                for child in self._tiers[-1]:
                    child.start()
            for chore in chores:
                chore()
            for tier in self._tiers:
                for child in tier:
                    if time.monotonic() > child.started_at + RESTART_SECONDS and not child.alive:
                        code = child.process.returncode
                        cause = f"signal {-code}" if code < 0 else f"status {code}"
                        log.warning("%s ended with %s. Starting it again.", child.name, cause)
                        child.kill()
                        child.start()

    def _ask_reload(self, number: int, frame: FrameType | None) -> None:
        self._reload = True


def _stop(children: Sequence[Child]) -> None:
    asked = time.monotonic()
    for child in children:
        child.process.terminate()
    for child in children:
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.process.wait(max(0, asked + child.grace - time.monotonic()))
        child.kill()


def _interrupt(number: int, frame: FrameType | None) -> None:
    _ignore_stop_signals()  # a second Ctrl-C must not cut the stopping short
    raise KeyboardInterrupt


def _ignore_stop_signals() -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def _follow_parent() -> None:
    """Have Linux stop this child even if the supervisor is killed outright."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
