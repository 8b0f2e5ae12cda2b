import json
import os
import subprocess
from pathlib import Path

import pytest

from riotact.exporters.formats import FORMATS

PROBE = Path(__file__).parents[1] / "vassal" / "probe"


@pytest.fixture(scope="module")
def vassal(tmp_path_factory):
    """Export scenarios, open the module in real VASSAL and run the probe's operations on it."""
    module = tmp_path_factory.mktemp("module") / "game.vmod"
    if not (os.environ.get("CI") or Path("/usr/share/java/TimingFramework.jar").exists()):
        pytest.skip("To open modules in real VASSAL, first run tests/vassal/probe --install.")

    def run(scenarios, *operations):
        """Without scenarios, it opens the last module again."""
        if scenarios:
            module.write_bytes(FORMATS["vassal"].write(scenarios))
        done = subprocess.run([PROBE, module, *operations], capture_output=True, encoding="utf-8")
        assert done.stdout, done.stderr
        found = json.loads(done.stdout)
        assert (found["problems"], found["dialogs"], done.returncode) == ([], [], 0)
        return found

    return run
