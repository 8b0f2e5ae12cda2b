import shlex

import pytest
from typer.testing import CliRunner

from riotact.cli import app


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def invoke(line, status=0):
        result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke
