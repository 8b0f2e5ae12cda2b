"""The formats that scenarios and games can be exported to, by the name that users give them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from riotact.engine.model.position import Position
from riotact.engine.model.scenario import Scenario
from riotact.engine.plain import Json
from riotact.exporters.art.artwork import DRAWN, Artwork
from riotact.exporters.art.positions import position_map
from riotact.exporters.replay import final_position, seen_by, side_index, unplayed
from riotact.exporters.vassal import games
from riotact.exporters.vassal.module import module
from riotact.scenarios.faults import invalid
from riotact.scenarios.findings import unknown
from riotact.scenarios.resolution import playable

PAPERS = ("a4", "letter")


@dataclass(frozen=True)
class Options:
    """With a `side`, a file holds only what that side may see."""

    side: str | None = None
    paper: str = PAPERS[0]
    art: Artwork = DRAWN
    jobs: int = 1  # processes that may be started

    def viewer(self, scenario: Scenario) -> int | None:
        return side_index(scenario, self.side)

    def positions(self, records: Sequence[Json]) -> list[Position]:
        ends = map(final_position, records)
        return [seen_by(position, self.viewer(position.scenario)) for position in ends]


PLAIN = Options()


@dataclass(frozen=True)
class Format:
    """A kind of file. A `single` format holds exactly one scenario."""

    suffix: str
    media_type: str
    writer: Callable[[Sequence[Json], Options], bytes]
    single: bool = False

    def write(self, scenarios: list[Json], options: Options = PLAIN) -> bytes:
        """The file for these resolved scenarios, each as it is set up."""
        return self.write_games([unplayed(scenario) for scenario in scenarios], options)

    def write_games(self, records: list[Json], options: Options = PLAIN) -> bytes:
        """The file for these complete records, each as it stands. Raises InvalidDocument."""
        if not records or (self.single and len(records) > 1):
            wanted = "exactly" if self.single else "at least"
            message = f"A {self.suffix} file holds {wanted} one scenario."
            raise invalid("invalid_value", message)
        return self.writer(records, options)


def _module(records: Sequence[Json], options: Options) -> bytes:
    return module(options.positions(records), options.art, options.viewer, options.jobs)


def _save(records: Sequence[Json], options: Options) -> bytes:
    position = final_position(records[0])
    return games.saved_game(position, options.viewer(position.scenario), records[0].get("name", ""))


def _log(records: Sequence[Json], options: Options) -> bytes:
    viewer = options.viewer(playable(records[0]["scenario"]))
    return games.game_log(records[0], viewer, records[0].get("name", ""))


def _game_box(records: Sequence[Json], options: Options) -> bytes:
    from riotact.exporters.zuntzu import game_box  # it loads a typesetter, as the next does

    return game_box(options.positions(records), options.art)


def _pdf(records: Sequence[Json], options: Options) -> bytes:
    from riotact.exporters.printing.game import printed_game

    return printed_game(options.positions(records), options.art, options.paper)


def _svg(records: Sequence[Json], options: Options) -> bytes:
    return position_map(options.positions(records)[0], options.art).svg()


def _png(records: Sequence[Json], options: Options) -> bytes:
    return position_map(options.positions(records)[0], options.art).png()


FORMATS: dict[str, Format] = {
    "vassal": Format(".vmod", games.MEDIA_TYPE, _module),
    "vsav": Format(".vsav", games.MEDIA_TYPE, _save, single=True),
    "vlog": Format(".vlog", games.MEDIA_TYPE, _log, single=True),
    "zuntzu": Format(".ztb", "application/zip", _game_box),
    "pdf": Format(".pdf", "application/pdf", _pdf),
    "svg": Format(".svg", "image/svg+xml", _svg, single=True),
    "png": Format(".png", "image/png", _png, single=True),
}


def format_named(name: str) -> Format:
    """Raises InvalidDocument."""
    if name not in FORMATS:
        raise invalid("unknown_choice", unknown("format", name, FORMATS))
    return FORMATS[name]
