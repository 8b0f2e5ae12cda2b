"""`riotact riot`."""

import typer


def register(app: typer.Typer) -> None:
    from riotact.commands.riot.commands import riot  # it uses `adjudicate`, which uses `reports`

    app.add_typer(riot, name="riot")
