import json
import os
import subprocess

import pytest

from riotact.exporters.formats import FORMATS


@pytest.fixture(scope="module")
def vassal(tmp_path_factory):
    """Export scenarios, open the module in real VASSAL and run the probe's operations on it."""
    module = tmp_path_factory.mktemp("module") / "game.vmod"
    probe = os.environ.get("VASSAL_PROBE")
    if not probe:
        if os.environ.get("CI"):
            pytest.fail("CI must set VASSAL_PROBE, or no module is opened in VASSAL.")
        pytest.skip("Set VASSAL_PROBE to the probe script to open modules in real VASSAL.")

    def run(scenarios, *operations):
        """Without scenarios, it opens the last module again."""
        if scenarios:
            module.write_bytes(FORMATS["vassal"].write(scenarios))
        done = subprocess.run([probe, module, *operations], capture_output=True, encoding="utf-8")
        assert done.stdout, done.stderr
        found = json.loads(done.stdout)
        assert (found["problems"], found["dialogs"], done.returncode) == ([], [], 0)
        return found

    return run
