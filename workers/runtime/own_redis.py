"""The Redis that `riotact serve` runs when it is given no other."""

import asyncio
import logging
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

import redis

from riotact.service.settings import MEGABYTE
from riotact.service.store.connection import connect
from riotact.workers.runtime import data_folder
from riotact.workers.runtime.append_only import AppendOnlyFiles
from riotact.workers.runtime.errors import OLDEST_REDIS, RESTORE, TOO_OLD, OperatorError
from riotact.workers.runtime.supervisor import Child, Supervisor

SOCKET_PATH_BYTES = 100  # the system's limit is 104 on macOS and 108 on Linux
FIRST_WITH_PARTS = (7, 0)  # an older server overlooks `appendonlydir/`, and starts empty
VERSION_SECONDS = 20

log = logging.getLogger(__name__)


def find_server(data_dir: Path, say: Callable[[str], None]) -> str:
    """The server program, fetched if the machine has none."""
    prefix = data_dir / "valkey"
    fetched = prefix / "bin" / "valkey-server"
    complete = prefix / "complete"
    # Once fetched it comes first: another server might not read the files that it wrote.
    if not complete.exists():
        usual = Path(data_folder.read_record(data_dir).program).name
        for name in sorted(("valkey-server", "redis-server"), key=lambda name: name != usual):
            if found := shutil.which(name):
                return found
        say(f"No valkey-server or redis-server is on PATH. Fetching Valkey into {prefix}.")
        try:
            asyncio.run(_fetch_valkey(prefix))
        except Exception as error:  # rattler's errors share no base class
            raise OperatorError(
                f"Could not fetch Valkey from conda-forge: {error}\n"
                "Install Valkey or Redis, or give the address of one with --redis-url."
            ) from error
        complete.touch()
    return str(fetched)


async def _fetch_valkey(prefix: Path) -> None:
    import rattler  # large, and needed once at most

    records = await rattler.solve(
        ["conda-forge"], ["valkey-server >=8"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, show_progress=False)


@contextmanager
def socket_path(data_dir: Path) -> Iterator[Path]:
    """A private place for the socket: the data folder, unless its path is too long for one."""
    path = data_dir / "redis.sock"
    if len(bytes(path)) <= SOCKET_PATH_BYTES:
        yield path
        return
    # Not TMPDIR, which may be just as long.
    with tempfile.TemporaryDirectory(prefix="riotact-", dir="/tmp") as folder:
        path.unlink(missing_ok=True)
        path.symlink_to(Path(folder) / path.name)  # for the operator's commands to follow
        yield path.readlink()


def url_in(data_dir: Path) -> str | None:
    """That of the Redis that is running for this folder."""
    path = data_dir / "redis.sock"
    return _url(path.readlink() if path.is_symlink() else path) if path.exists() else None


def _url(socket: Path) -> str:
    return f"unix://{quote(bytes(socket))}"


@dataclass(kw_only=True)
class RedisServer(Child):
    """Sees before every start, the supervisor's too, that the server will load all of the store."""

    data_dir: Path
    title: str = field(init=False, default="")  # as "Redis 7.0.15"
    has_served: bool = field(init=False, default=False)

    def start(self) -> None:
        files = AppendOnlyFiles(self.data_dir)
        try:
            if self.has_served and not files.exist():
                raise OperatorError(
                    f"The store's files have gone from {self.data_dir / 'redis'}. "
                    f"Put them back, or {RESTORE}."
                )
            self._check_version(files)
            # A server that cannot load its files ends with a status, not by a signal.
            files.mend(thoroughly=self.has_served and self.process.returncode > 0)
        except OSError as error:
            if not self.has_served:
                raise
            log.warning("Cannot make the store ready: %s", error)
            self.started_at = time.monotonic()  # the supervisor tries again
        else:
            super().start()

    def way_out(self) -> str:
        """For when this server cannot read what another wrote."""
        record = data_folder.read_record(self.data_dir)
        if record.server in ("", self.title):
            return f"If another server wrote the store, put that one on PATH. Otherwise {RESTORE}."
        return (
            f"The store was written by {record.server}, at {record.program}. Put that server on "
            "PATH again. To change servers, run riotact backup with that one, and riotact restore "
            "into a new folder with the other."
        )

    def _check_version(self, files: AppendOnlyFiles) -> None:
        program = self.command[0]
        self.title, version = _identify(program)
        if version < FIRST_WITH_PARTS and files.are_in_parts():
            raise OperatorError(
                f"{program} is {self.title}, which cannot read the store in {self.data_dir}: that "
                f"takes Redis 7 or later, or Valkey. Nothing was changed. {self.way_out()}"
            )
        if version < OLDEST_REDIS:
            raise OperatorError(
                f"{program} is {self.title}. {TOO_OLD} Put one on PATH, or give --redis-url."
            )


def _identify(program: str) -> tuple[str, tuple[int, int]]:
    """A server's name with its version, and the version's first two numbers."""
    try:
        said = subprocess.run(
            [program, "--version"], capture_output=True, timeout=VERSION_SECONDS, check=False
        )
    except subprocess.TimeoutExpired as error:
        raise TimeoutError(f"{program} --version does not answer") from error
    output = (said.stdout + said.stderr).decode(errors="replace").strip()
    if not (found := re.search(r"\bv=(([0-9]+)\.([0-9]+)\S*)", output)):
        raise OSError(f"{program} --version gives no version: {output[:200]}")
    name = "Redis" if output.startswith("Redis") else "Valkey"
    return f"{name} {found[1]}", (int(found[2]), int(found[3]))


def start(
    supervisor: Supervisor,
    program: str,
    data_dir: Path,
    socket: Path,
    lock: int,
    memory_mb: int = 0,
) -> str:
    """Start the server, wait until it has loaded its data, and give its URL."""
    redis_log = data_dir / "redis.log"
    settings = {
        "port": 0,
        "unixsocket": socket,
        "unixsocketperm": 600,
        "dir": data_dir / "redis",
        "logfile": redis_log,
        "appendonly": "yes",
        "appendfsync": "always",
        # Or it would take a damaged length for the file's end, and cut off all that follows.
        "aof-load-truncated": "no",
        "save": "",
        "maxmemory": memory_mb * MEGABYTE,
        "maxmemory-policy": "noeviction",
    }
    options = [word for name, value in settings.items() for word in (f"--{name}", str(value))]
    # It shares the folder's lock, so that no second server can start while it still writes.
    server = RedisServer("Redis", [program, *options], inherits=[lock], grace=30, data_dir=data_dir)
    url = _url(socket)
    try:
        (data_dir / "redis").mkdir(mode=0o700, exist_ok=True)
        supervisor.start(server)
        while not _comes_up(server, url):
            if not AppendOnlyFiles(data_dir).mend(thoroughly=True):
                said = redis_log.read_text(errors="replace") if redis_log.exists() else ""
                stopped = f"{program} ({server.title}) stopped as it started. See {redis_log}."
                advice = [server.way_out()] if AppendOnlyFiles(data_dir).exist() else []
                raise OperatorError("\n".join([stopped, *said.splitlines()[-5:], *advice]))
            server.start()
    except OSError as error:
        raise OperatorError(f"Cannot start the store in {data_dir}: {error}") from error
    server.has_served = True
    record = replace(data_folder.read_record(data_dir), server=server.title, program=program)
    data_folder.write_record(data_dir, record)
    return url


def _comes_up(server: Child, url: str) -> bool:
    with connect(url) as client:
        while server.alive:
            try:
                return bool(client.ping())
            except redis.ConnectionError:
                time.sleep(0.02)
    return False
