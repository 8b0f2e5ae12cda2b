"""The formats that scenarios can be exported to, by the name that users give them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.plain import Json
from engine.position import Position
from engine.scenario import Scenario
from engine.snapshot import starting_position
from exporters.art.maps import position_map
from exporters.vassal.module import module


@dataclass(frozen=True)
class Format:
    """A kind of file. A `single` format holds exactly one scenario."""

    suffix: str
    media_type: str
    writer: Callable[[Sequence[Position]], bytes]
    single: bool = False

    def write(self, scenarios: list[Json]) -> bytes:
        """The file for these resolved scenarios, each as it is set up."""
        if not scenarios or (self.single and len(scenarios) > 1):
            wanted = "exactly" if self.single else "at least"
            raise ValueError(f"A {self.suffix} file holds {wanted} one scenario.")
        return self.writer([starting_position(Scenario(document)) for document in scenarios])


FORMATS: dict[str, Format] = {
    "vassal": Format(".vmod", "application/zip", module),
    "svg": Format(".svg", "image/svg+xml", lambda one: position_map(one[0]).svg(), single=True),
    "png": Format(".png", "image/png", lambda one: position_map(one[0]).png(), single=True),
}
