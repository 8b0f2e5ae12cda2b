"""The folder for an event's standings and records."""

import json
import re
from pathlib import Path

from engine.plain import Json
from service.tournaments import results, standings


def prepare_folder(folder: Path) -> None:
    """An earlier event's records would pass for this one's."""
    (folder / "records").mkdir(parents=True, exist_ok=True)
    for old in (folder / "records").iterdir():
        if re.fullmatch(r"\d+-\d+-\d\.json", old.name):
            old.unlink()


def write_record(folder: Path, game_id: str, record: Json) -> None:
    (folder / "records" / Path(f"{game_id}.json").name).write_text(json.dumps(record), "utf-8")


def write_results(folder: Path, table: Json, rounds: list[Json], document: Json) -> None:
    for name, data in {
        "standings": table,
        "rounds": {"items": rounds},
        "results": document,
    }.items():
        (folder / f"{name}.json").write_text(json.dumps(data, indent=1), "utf-8")
    (folder / "standings.csv").write_bytes(standings.as_csv(table))
    (folder / "results.csv").write_bytes(results.as_csv(document["results"]))
