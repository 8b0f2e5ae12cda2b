"""`riotact keys`: make, list, rotate and revoke a server's API keys, on its own machine."""

from typing import Annotated

import typer

from riotact.commands.options import AsJson
from riotact.commands.serve import DATA_DIR, DataDir, RedisUrl, operating
from riotact.terminal import blaming, err, print_json, say, table
from scenarios.reader import Document
from scenarios.schemas.fields import Strict
from service.names import Name

keys = typer.Typer(no_args_is_help=True, help="Make, list, rotate and revoke a server's API keys.")

NAME_WIDTH = 24  # any wider, and a narrow terminal would cut the ids short

Id = Annotated[str, typer.Argument(metavar="ID", help="As `riotact keys list` shows it.")]
QuotaMb = Annotated[
    int | None,
    typer.Option(min=0, max=10**9, show_default="the server's", help="What the key may store."),
]


class NameSchema(Strict):
    name = Name(required=True)


@keys.command()
def make(
    name: Annotated[str, typer.Argument(help="Who or what the key is for.")],
    quota_mb: QuotaMb = None,
    data_dir: DataDir = DATA_DIR,
    redis_url: RedisUrl = None,
    as_json: AsJson = False,
) -> None:
    """Make a key and print its secret, which is never shown again."""
    with blaming("NAME"):
        name = Document({"name": name}).load(NameSchema())["name"]
    with operating(data_dir, redis_url) as operator:
        key = operator.make_key(name, quota_mb)
    if as_json:
        print_json(key)
    else:
        say(f"Made {key['id']} for {name}. Its secret is shown only now:", console=err)
        print(key["secret"])


@keys.command("list")
def list_keys(
    data_dir: DataDir = DATA_DIR, redis_url: RedisUrl = None, as_json: AsJson = False
) -> None:
    """List the keys, and what each has stored."""
    with operating(data_dir, redis_url) as operator:
        found = operator.keys()
    if as_json:
        print_json({"items": found})
        return
    rows = [
        (
            key["id"],
            key["name"][:NAME_WIDTH],
            f"{key['stored_bytes'] / 1e6:,.1f}",
            "default" if key["quota_mb"] is None else f"{key['quota_mb']:,}",
        )
        for key in found
    ]
    table(["Id", "Name", "MB", "Quota"], rows, words=2)


@keys.command()
def quota(
    key_id: Id, quota_mb: QuotaMb = None, data_dir: DataDir = DATA_DIR, redis_url: RedisUrl = None
) -> None:
    """Set a key's storage quota, or without --quota-mb give it the server's."""
    with operating(data_dir, redis_url) as operator:
        operator.set_quota(key_id, quota_mb)
    allowance = "the server's quota" if quota_mb is None else f"a quota of {quota_mb:,} MB"
    say(f"{key_id} has {allowance}.")


@keys.command()
def rotate(
    key_id: Id, data_dir: DataDir = DATA_DIR, redis_url: RedisUrl = None, as_json: AsJson = False
) -> None:
    """Give a key a new secret, and end the old one. Its tokens, games and jobs carry on."""
    with operating(data_dir, redis_url) as operator:
        rotated = operator.rotate_key(key_id)
    key = rotated.key
    if as_json:
        print_json(key.to_json() | {"secret": rotated.secret})
    else:
        say(f"Rotated {key.id}, {key.name}. Its new secret is shown only now:", console=err)
        print(rotated.secret, flush=True)
    if rotated.write_error:
        say(f"Cannot put it in {rotated.key_file}: {rotated.write_error}.", console=err)
    elif rotated.key_file:
        say(f"{rotated.key_file} held the old secret, and now holds this one.", console=err)


@keys.command()
def revoke(key_id: Id, data_dir: DataDir = DATA_DIR, redis_url: RedisUrl = None) -> None:
    """Stop a key, and every token that it issued, from working."""
    with operating(data_dir, redis_url) as operator:
        operator.revoke_key(key_id)
    say(f"Revoked {key_id}.")
