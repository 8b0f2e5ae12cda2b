"""`riotact keys`: make, list, rotate and revoke a server's API keys, on its own machine."""

from typing import Annotated

import typer

from riotact.cli.options import AsJson
from riotact.cli.serve import DATA_DIR, DataDir, RedisUrl, operating
from riotact.cli.terminal import blaming, err, print_json, say, table
from riotact.engine.plain import counted, listed
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.fields import Strict
from riotact.scenarios.schemas.names import Name
from riotact.service.keys.counts import Holdings

keys = typer.Typer(no_args_is_help=True, help="Make, list, rotate and revoke a server's API keys.")

NAME_WIDTH = 24  # any wider, and a narrow terminal would cut the ids short

Id = Annotated[str, typer.Argument(metavar="ID", help="As `riotact keys list` shows it.")]
RevokedId = Annotated[str, typer.Argument(metavar="ID", help="As `riotact keys revoked` shows it.")]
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
        print_json(key)
    else:
        say(f"Rotated {key['id']}, {key['name']}. Its new secret is shown only now:", console=err)
        print(key["secret"], flush=True)
    if rotated.write_error:
        say(f"Cannot put it in {rotated.key_file}: {rotated.write_error}.", console=err)
    elif rotated.key_file:
        say(f"{rotated.key_file} held the old secret, and now holds this one.", console=err)


@keys.command()
def revoke(key_id: Id, data_dir: DataDir = DATA_DIR, redis_url: RedisUrl = None) -> None:
    """Stop a key and its tokens, and pause and unpublish what it owns. For a leak, see rotate."""
    with operating(data_dir, redis_url) as operator:
        key = operator.revoke_key(key_id)
    say(f"Revoked {key['id']}. It owns {_owned(key['owns'])}.")
    if key["owns"]["stored_bytes"]:
        say("All is paused and unpublished, for `riotact keys hand-over` or `riotact keys delete`.")


@keys.command()
def revoked(
    data_dir: DataDir = DATA_DIR, redis_url: RedisUrl = None, as_json: AsJson = False
) -> None:
    """List the revoked keys, and what each still owns."""
    with operating(data_dir, redis_url) as operator:
        found = operator.revoked_keys()
    if as_json:
        print_json({"items": found})
        return
    for key in found:
        status = key["status"].replace("_", " ") + (f" to {key['heir']}" if key["heir"] else "")
        name = key["name"] or "(name unknown)"
        say(f"{key['id']}  {name}: revoked, {status}. It owns {_owned(key['owns'])}.")
    if any(key["status"] == "unpaused" for key in found):
        say("Revoke an unpaused one again, to pause and unpublish what it owns.")
    if not found:
        say("There are no revoked keys.")


@keys.command()
def hand_over(
    key_id: RevokedId,
    to: Annotated[str, typer.Option(metavar="ID", help="The key that is to have it all.")],
    data_dir: DataDir = DATA_DIR,
    redis_url: RedisUrl = None,
) -> None:
    """Give all that a revoked key owned to another key. Its jobs are deleted."""
    with operating(data_dir, redis_url) as operator:
        key = operator.hand_over(key_id, to)
    say(f"{key['heir']} has what {key['id']} owned, and the tokens work again.")
    say("Games and tournaments stay paused and unpublished until their new owner says otherwise.")
    for each in key["renamed"]:
        say(f"The {each['kind']} {each['was']} is now {each['id']}, since that id was taken.")


@keys.command()
def delete(
    key_id: RevokedId,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data_dir: DataDir = DATA_DIR,
    redis_url: RedisUrl = None,
) -> None:
    """Delete all that a revoked key owned, for good."""
    with operating(data_dir, redis_url) as operator:
        for key in [] if yes else operator.revoked_keys():
            if key["id"] == key_id.lower():
                say(f"{key['name'] or key['id']} owns {_owned(key['owns'])}.")
                typer.confirm("Delete all of it, for good?", abort=True)
        key = operator.delete_holdings(key_id)
    say(f"Deleted all that {key['id']} owned.")


def _owned(owns: Holdings) -> str:
    counts = {
        "tournament": owns["tournaments"],
        "game": owns["games"],
        "riot": owns["riots"],
        "scenario": owns["scenarios"],
        "ruleset": owns["rulesets"],
    }
    things = [counted(count, noun) for noun, count in counts.items() if count]
    return listed(things) if things else "only jobs" if owns["stored_bytes"] else "nothing"
