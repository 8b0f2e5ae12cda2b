"""`riotact export`, with records, sides and the user's own images."""

import io
import zipfile
from pathlib import Path

import pytest
import yaml
from PIL import Image

from riotact.exporters.art.measures import LEFT, SQUARE, TOP
from riotact.exporters.vassal.reading import open_saved_game
from tests.exporters.documents import everything

PINK, TEAL, LIME = (255, 0, 255), (0, 128, 128), (0, 255, 0)


@pytest.fixture(autouse=True)
def files(run):
    Path("all.yaml").write_text(yaml.safe_dump(everything(markers=[{"type": "gas", "at": "F4"}])))
    Path("art").mkdir()


def colour(image, column, row):
    return image.convert("RGB").getpixel((LEFT + column * SQUARE + 40, TOP + row * SQUARE + 30))


def test_the_users_own_images_replace_ours(run):
    Image.new("RGB", (30, 20), TEAL).save("art/Map.PNG")
    Image.new("P", (500, 500), PINK).save("art/crowd_trained.png")
    Image.new("RGB", (9, 9), LIME).save("art/crowd_trained-2.png")
    Image.new("CMYK", (9, 9), (0, 0, 0, 255)).save("art/gas.jpg")
    Image.new("I;16", (9, 9), 0x4000).save("art/truck.png")
    Image.new("RGB", (9, 9)).save("art/crowd_trianed.png")

    result = run("export all.yaml --art art -o all.png")
    run("export all.yaml --art art -o all.vmod")

    image = Image.open("all.png")
    assert [colour(image, *at) for at in ((4, 4), (3, 1), (7, 4), (5, 3))] == [
        TEAL,
        PINK,
        LIME,
        (0, 0, 0),
    ]
    assert colour(image, 0, 4) == (64, 64, 64)
    assert result.stderr == "art: warning: Nothing in this file uses the image 'crowd_trianed'.\n"
    module = zipfile.ZipFile("all.vmod")
    images = [
        Image.open(io.BytesIO(module.read(it))) for it in module.namelist() if "crowd-trained" in it
    ]
    assert {PINK, LIME} < {it.convert("RGB").getpixel((30, 10)) for it in images}


def test_a_record_is_shown_as_far_as_it_goes(run):
    moves = [
        {"side": "police", "type": "move", "unit": "p2", "to": "C3"},
        {"side": "police", "type": "end_turn"},
    ]
    record = {"scenario": everything(), "dice": {"seed": "1"}, "orders": moves * 2}
    Path("game.yaml").write_text(yaml.safe_dump(record))

    result = run("export game.yaml --side POLICE -o game.vlog")

    steps = open_saved_game(Path("game.vlog").read_bytes()).steps
    assert "up to where an order is refused" in result.stderr
    assert steps.count("CHAT* [7.1] p2 moves from B3 to C3.") == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("export -o x.vmod", "at least one scenario"),
        ("export all.yaml -o x.jpg", "End the name in .vmod, .vsav"),
        ("export all.yaml all.yaml -o x.vsav", "exactly one scenario"),
        ("export all.yaml --side red -o x.svg", "Did you mean 'reds'?"),
        ("export all.yaml --art nowhere -o x.svg", "The folder cannot be read"),
        ("export all.yaml --art art -o x.svg", "The image 'map' is not a whole PNG or JPEG"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run, line, message):
    Path("art/map.png").write_bytes(b"\x89PNG\r\n\x1a\n and no more")

    assert message in run(line, status=1).stderr
    assert list(Path().glob("x.*")) == []
