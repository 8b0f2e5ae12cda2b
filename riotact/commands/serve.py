"""`riotact serve` and `riotact worker`.

The server is imported only as these run, so that the other commands load no Flask or Redis.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer


def serve(
    host: Annotated[
        str, typer.Option(envvar="RIOTACT_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="RIOTACT_PORT", min=0, max=65535, help="0 picks a free port.")
    ] = 8000,
    data_dir: Annotated[
        Path, typer.Option(envvar="RIOTACT_DATA_DIR", help="Where the store and admin key go.")
    ] = Path("riotact-data"),
    workers: Annotated[
        int | None,
        typer.Option(
            envvar="RIOTACT_WORKERS", min=0, show_default="one a core", help="Workers to run."
        ),
    ] = None,
    redis_url: Annotated[
        str | None,
        typer.Option(envvar="RIOTACT_REDIS_URL", help="A Redis to use in place of its own."),
    ] = None,
) -> None:
    """Run the API, its workers and a durable Redis, until Ctrl-C."""
    with _server_errors():
        from workers import server

        server.serve(host, port, data_dir, workers, redis_url or None)


def worker(
    redis_url: Annotated[
        str, typer.Option(envvar="RIOTACT_REDIS_URL", help="The Redis that the server uses.")
    ],
    workers: Annotated[
        int, typer.Option(envvar="RIOTACT_WORKERS", min=1, help="Workers to run.")
    ] = 1,
) -> None:
    """Run more workers for a server, on any machine, until Ctrl-C."""
    with _server_errors():
        from workers import server

        server.work(redis_url, workers)


@contextmanager
def _server_errors() -> Iterator[None]:
    """End with a plain message if the server cannot start."""
    if sys.platform == "win32":
        sys.exit("The riotact server does not run on Windows. Run it under WSL, Linux or macOS.")
    from workers.supervisor import CannotStart

    try:
        yield
    except CannotStart as error:
        sys.exit(str(error))
