"""`riotact backup`."""

from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.serve import DATA_DIR, DataDir, RedisUrl, operating
from riotact.cli.terminal import say


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    data_dir: DataDir = DATA_DIR,
    redis_url: RedisUrl = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy everything that a server has stored to one file. The server may be running."""
    with operating(data_dir, redis_url) as operator:
        count = operator.back_up(file, force)
    say(f"Wrote {file}: {count:,} entries, {file.stat().st_size:,} bytes.")
