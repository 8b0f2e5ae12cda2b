"""The data folder: one server at a time, a record of its use, and the first key."""

import fcntl
import json
import logging
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from riotact.service.store.keys import ADMIN, Keys, new_secret
from riotact.workers.runtime.errors import OperatorError

LOCK_SECONDS = 3  # the children of a server that was just killed need a moment to follow it
MEMORY = "/dev/shm"
METRICS_PREFIX = "riotact-metrics-"
ADMIN_KEY = "admin.key"
RECORD = "store.json"

log = logging.getLogger(__name__)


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


@dataclass(frozen=True)
class Record:
    """What the folder remembers of its store. It is kept apart, so as to outlast a lost one."""

    used: bool  # so an empty store is a lost one, or the wrong one
    server: str = ""  # the last to run on `redis/`, as "Redis 7.0.15"
    program: str = ""  # where that server was


def read_record(data_dir: Path) -> Record:
    try:
        return Record(**json.loads((data_dir / RECORD).read_bytes()))
    except FileNotFoundError:
        return Record(used=_shows_use(data_dir))
    except (OSError, ValueError, TypeError):
        return Record(used=True)


def write_record(data_dir: Path, record: Record) -> None:
    file, text = data_dir / RECORD, json.dumps(asdict(record)) + "\n"
    try:
        if not file.exists() or file.read_text(errors="replace") != text:
            write_whole(file, text)
    except OSError as error:  # a full disk must not stand in the way of a backup
        log.warning("Cannot write %s: %s.", file, error.strerror)


def _shows_use(data_dir: Path) -> bool:
    """For a folder with no record, such as one of release 0.1.0."""
    redis_log = data_dir / "redis.log"
    return (
        os.path.lexists(data_dir / ADMIN_KEY)
        or any(files for _, _, files in os.walk(data_dir / "redis"))
        or (redis_log.is_file() and b"eady to accept connections" in redis_log.read_bytes())
    )


def write_whole(file: Path, text: str) -> None:
    """Write a private file so that a power cut leaves all of it, or what was there before."""
    with drafting(file) as draft:
        draft.write_text(text)
    sync(file.parent)


@contextmanager
def drafting(file: Path) -> Iterator[Path]:
    """A private draft, which takes the file's place once all of it is on the disk."""
    with tempfile.TemporaryDirectory(prefix=".riotact-", dir=file.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(0o600)
        yield draft
        sync(draft)
        draft.replace(file)


def sync(path: Path) -> None:
    """Wait until a file, or a folder's list of files, is on the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def settle_admin_key(keys: Keys, data_dir: Path) -> str:
    """Make sure that there is an admin key, and say where its secret is.

    A key file is never replaced: it may be the only copy of another store's secret.
    """
    if secret := os.environ.get("RIOTACT_ADMIN_KEY", "").strip():
        if keys.set_admin(_checked(secret, "RIOTACT_ADMIN_KEY")):
            return "from RIOTACT_ADMIN_KEY"
        return "as it was rotated. RIOTACT_ADMIN_KEY has an old secret, which no longer works"
    file = data_dir / ADMIN_KEY
    try:
        if keys.get(ADMIN) is None:
            if not os.path.lexists(file):
                write_whole(file, new_secret() + "\n")
            keys.set_admin(_checked(_secret_in(file), f"The key in {file}"))
        if not file.exists():
            return "as set before; RIOTACT_ADMIN_KEY replaces it"
        held = keys.holding(_secret_in(file))
    except OSError as error:
        raise OperatorError(f"Cannot use {file}: {error.strerror}.") from error
    if held and held.admin:
        return f"in {file}"
    return f"as set before; RIOTACT_ADMIN_KEY replaces it. It is not the one in {file}"


def _secret_in(file: Path) -> str:
    return file.read_text(errors="replace").strip()


def _checked(secret: str, source: str) -> str:
    if not (secret and secret.isascii() and secret.isprintable()):
        raise OperatorError(f"{source} must be printable ASCII, to travel in a header.")
    return secret
