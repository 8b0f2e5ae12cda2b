"""The ZunTzu game box, read as ZunTzu's source reads it, and by pywargame."""

import io
import os
import subprocess
import zipfile

import pytest
from lxml import etree
from PIL import Image, ImageChops, ImageStat

from riotact.engine.snapshot import dump
from riotact.exporters.art.artwork import DRAWN
from riotact.exporters.art.measures import COUNTER
from riotact.exporters.art.positions import placements, unit_face
from riotact.exporters.art.svg import Picture
from riotact.exporters.art.tracks import Tracks
from riotact.exporters.formats import FORMATS
from riotact.exporters.punchboard import punchboard
from riotact.exporters.replay import final_position, unplayed
from riotact.exporters.vassal.reading import open_saved_game
from riotact.exporters.vassal.table import lay_out
from tests.exporters.documents import NASTY, everything, named_throughout, resolved, skirmish


def opened(*documents):
    archive = zipfile.ZipFile(io.BytesIO(FORMATS["zuntzu"].write(list(documents))))
    return archive, etree.fromstring(archive.read("game-box.xml"))


def counters(archive, sheet):
    """Each counter's front and back, in the order of their ids. Backs run from right to left."""
    front, back = (
        Image.open(archive.open(sheet.get(f"{it}-image-file"))) for it in ("front", "back")
    )
    for section in sheet:
        at = {name: int(value) for name, value in section.items()}
        size = (at["front-right"] - at["front-left"]) // at["columns"]
        for row in range(at["rows"]):
            for column in range(at["columns"]):
                x, y = at["front-left"] + column * size, at["front-top"] + row * size
                behind, low = at["back-right"] - (column + 1) * size, at["back-top"] + row * size
                yield (
                    front.crop((x, y, x + size, y + size)),
                    back.crop((behind, low, behind + size, low + size)),
                )


def alike(image, body):
    drawn = Image.open(io.BytesIO(Picture(COUNTER, COUNTER, body).scaled(2).png()))
    difference = ImageChops.difference(
        *(it.convert("L").crop((8, 8, 128, 128)) for it in (image, drawn))
    )
    return ImageStat.Stat(difference).mean[0] < 0.1


def test_each_unit_is_on_its_square_with_its_own_front_and_back():
    document = resolved(everything(start={"units": [{"id": "r2", "suppressed": True}]}))
    position = final_position(unplayed(document))

    archive, box = opened(skirmish(), document)

    game = etree.fromstring(archive.read("scenario-02.zts"))
    boards = {it.get("name"): it for it in box}
    sheets = [
        boards[it.get("board")] for it in game if boards[it.get("board")].tag == "counter-sheet"
    ]
    faces = [pair for sheet in sheets for pair in counters(archive, sheet)]
    for unit, (x, y) in placements(position.scenario, dump(position)):
        there = game[0].xpath(f"*[@x={4 * x}][@y={4 * y}]/descendant-or-self::counter")
        sides = [unit_face(position.scenario, unit, DRAWN, it) for it in (False, True)]
        [its] = [it for it in there if all(map(alike, faces[int(it.get("id"))], sides))]
        assert (its.get("side") == "Back") == unit["suppressed"]
    assert max(int(it.get("id")) for it in game.iter("counter")) == len(faces) - 1


@pytest.mark.parametrize("vp", [7, 234, -12_345])
def test_the_tracks_show_any_score(vp):
    position = final_position(unplayed(skirmish(start={"sides": [{"id": "mob", "vp": vp}]})))

    scores = [it for it in punchboard(position, DRAWN) if it.box and it.box[0].startswith("vp")]

    assert {it.box for it in scores} <= Tracks(position).boxes.keys()
    assert sum(int(it.box[0][2:]) * it.box[1] * (-1 if it.flipped else 1) for it in scores) == vp


def test_names_stay_text():
    archive, box = opened(named_throughout(NASTY[1]))

    assert box.get("description") == NASTY[1]
    assert etree.fromstring(archive.read(box.get("startup-scenario"))).get("game-box") == box.get(
        "name"
    )


# The converter of pywargame 0.8 uses two names that it does not import.
CONVERT = """
import pywargame.common, pywargame.vassal, pywargame.zuntzu as zuntzu
zuntzu.base.VerboseGuard = pywargame.common.VerboseGuard
zuntzu.exporter.Game = pywargame.vassal.Game
zuntzu.exportMain()
"""


def test_pywargame_converts_it(tmp_path):
    python = os.environ.get("PYWARGAME_PYTHON")
    if not (python or os.environ.get("CI")):
        pytest.skip("Set PYWARGAME_PYTHON to a Python that has pywargame: see README.md here.")
    (tmp_path / "game.ztb").write_bytes(FORMATS["zuntzu"].write([skirmish()]))

    command = [python, "-c", CONVERT, "game.ztb", "--text-dice", "-o", "game.vmod"]
    subprocess.run(command, cwd=tmp_path, check=True)

    module = zipfile.ZipFile(tmp_path / "game.vmod")
    _, table = lay_out(open_saved_game(module.read("scenario-01.vsav")))
    places = [piece.place for piece in table.on_map()]
    position = final_position(unplayed(skirmish()))
    boxes = Tracks(position).boxes
    ours = [it.place or boxes[it.box] for it in punchboard(position, DRAWN) if it.place or it.box]
    # It works at 150 pixels to the inch, as our maps do, and puts a border round them.
    shifts = {(x - a, y - b) for (x, y), (a, b) in zip(sorted(places), sorted(ours), strict=True)}
    assert len(shifts) == 1
    assert len(ours) == 11
