"""`riotact restore`."""

from pathlib import Path
from typing import Annotated

import typer

from riotact.commands.serve import DATA_DIR, DataDir, RedisUrl, operating
from riotact.terminal import say


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `riotact backup` wrote.")],
    data_dir: DataDir = DATA_DIR,
    redis_url: RedisUrl = None,
) -> None:
    """Fill a new data folder, or an empty Redis, from a backup. It never overwrites."""
    with operating(data_dir, redis_url) as operator:
        count = operator.restore(file)
    say(f"Restored {count:,} entries. Keys and tokens have the secrets that they had.")
