"""The Redis that `riotact serve` runs when it is given no other."""

import asyncio
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import redis

from service.settings import MEGABYTE
from service.store.connection import connect
from workers.errors import OperatorError
from workers.supervisor import Child, Supervisor

SOCKET_PATH_BYTES = 100  # the system's limit is 104 on macOS and 108 on Linux


def find_server(data_dir: Path, say: Callable[[str], None]) -> str:
    """The server program, fetched if the machine has none."""
    prefix = data_dir / "valkey"
    fetched = prefix / "bin" / "valkey-server"
    complete = prefix / "complete"
    # Once fetched it comes first: another server might not read the files that it wrote.
    if not complete.exists():
        if found := shutil.which("valkey-server") or shutil.which("redis-server"):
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


def start(
    supervisor: Supervisor,
    program: str,
    data_dir: Path,
    socket: Path,
    lock: int,
    memory_mb: int = 0,
) -> str:
    """Start the server, wait until it has loaded its data, and give its URL."""
    log = data_dir / "redis.log"
    (data_dir / "redis").mkdir(mode=0o700, exist_ok=True)
    settings = {
        "port": 0,
        "unixsocket": socket,
        "unixsocketperm": 600,
        "dir": data_dir / "redis",
        "logfile": log,
        "appendonly": "yes",
        "appendfsync": "always",
        "save": "",
        "maxmemory": memory_mb * MEGABYTE,
        "maxmemory-policy": "noeviction",
    }
    options = [word for name, value in settings.items() for word in (f"--{name}", str(value))]
    # It shares the folder's lock, so that no second server can start while it still writes.
    server = Child("Redis", [program, *options], inherits=[lock], grace=30)
    supervisor.start(server)
    url = _url(socket)
    with connect(url) as client:
        while server.alive:
            try:
                client.ping()
            except redis.ConnectionError:
                time.sleep(0.02)
            else:
                return url
    last_words = log.read_text(errors="replace").splitlines()[-5:] if log.exists() else []
    raise OperatorError("\n".join([f"{program} stopped as it started. See {log}.", *last_words]))
