"""The data folder: one server at a time, and the first key."""

import fcntl
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from service.store.keys import ADMIN, Keys, new_secret
from workers.errors import OperatorError

LOCK_SECONDS = 3  # the children of a server that was just killed need a moment to follow it
MEMORY = "/dev/shm"
METRICS_PREFIX = "riotact-metrics-"


@contextmanager
def locked(data_dir: Path) -> Iterator[int]:
    """Make the folder and hold its lock. Gives the lock's file descriptor."""
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (data_dir / "lock").open("a")
    except OSError as error:
        raise OperatorError(
            f"Cannot use {data_dir} as the data folder: {error.strerror}."
        ) from error
    with lock:
        deadline = time.monotonic() + LOCK_SECONDS
        while not _take(lock.fileno()):
            if time.monotonic() > deadline:
                raise OperatorError(
                    f"The data folder {data_dir} is in use by another riotact server. "
                    "Stop that one, or choose another folder with --data-dir."
                )
            time.sleep(0.1)
        yield lock.fileno()


def in_use(data_dir: Path) -> bool:
    try:
        with (data_dir / "lock").open() as lock:
            return not _take(lock.fileno())
    except OSError:
        return False


def _take(lock: int) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def metrics_folder(data_dir: Path) -> Iterator[str]:
    """Where the API's processes keep their counts, in mapped files. A full disk would make writing
    to those fatal, so they are in memory if the system allows."""
    link = data_dir / "metrics"
    if link.is_symlink():  # the last server was killed
        if link.readlink().name.startswith(METRICS_PREFIX):
            shutil.rmtree(link.readlink(), ignore_errors=True)
        link.unlink()
    parent = MEMORY if os.access(MEMORY, os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix=METRICS_PREFIX, dir=parent) as folder:
        with suppress(OSError):
            link.symlink_to(folder)
        yield folder
    link.unlink(missing_ok=True)


def settle_admin_key(keys: Keys, data_dir: Path) -> str:
    """Make sure that there is an admin key, and say where its secret is."""
    if secret := os.environ.get("RIOTACT_ADMIN_KEY", "").strip():
        if not (secret.isascii() and secret.isprintable()):
            raise OperatorError("RIOTACT_ADMIN_KEY must be printable ASCII, to travel in a header.")
        keys.set_admin(secret)
        return "from RIOTACT_ADMIN_KEY"
    file = data_dir / "admin.key"
    if keys.get(ADMIN) is None:
        secret = new_secret()
        file.unlink(missing_ok=True)
        file.touch(mode=0o600)
        file.write_text(secret + "\n")
        keys.set_admin(secret)
    if file.exists() and keys.holding(file.read_text(errors="replace").strip()):
        return f"in {file}"
    return "as set before; RIOTACT_ADMIN_KEY replaces it"
