import shlex

import pytest
from typer.testing import CliRunner

from riotact.cli.program import app


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a `riotact` command in an empty folder. `status` is the exit status, or several."""
    monkeypatch.chdir(tmp_path)

    def invoke(line, status=0, typed=None, **variables):
        result = CliRunner().invoke(
            app, shlex.split(line), typed, variables, catch_exceptions=False
        )
        assert result.exit_code in (status if isinstance(status, tuple) else [status]), (
            result.output
        )
        return result

    return invoke
