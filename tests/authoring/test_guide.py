"""docs/designing.md."""

import re
from pathlib import Path

from riotact.engine.special.catalogue import OPTIONS, TRAITS
from riotact.exporters.art.subjects import SUBJECTS
from tests.authoring.reference import tables

GUIDE = (Path(__file__).parents[2] / "docs" / "designing.md").read_text("utf-8")


def test_its_examples_run_in_order_and_say_what_it_shows(run):
    commands = 0
    blocks = re.findall(r"(?:`([\w.-]+)`:\n\n)?```(\w+)\n(.*?)```", GUIDE, re.DOTALL)
    for name, language, text in blocks:
        if language == "console":
            for line, shown in re.findall(r"^\$ riotact (.*)\n((?:[^$].*\n)*)", text, re.MULTILINE):
                said = run(line, status=int("error:" in shown), RIOTACT_GAMES="1").output
                assert [each for each in shown.splitlines() if each not in said] == [], said
                commands += 1
        elif language != "sh":
            Path(name).write_text(text, "utf-8")
    assert commands == GUIDE.count("$ riotact") > 10


def test_its_reference_has_every_field():
    for table in tables().values():
        assert table in GUIDE, "paste in the output of: python -m tests.authoring.reference"
    assert [word for word in [*OPTIONS, *TRAITS, *SUBJECTS] if f"`{word}`" not in GUIDE] == []
