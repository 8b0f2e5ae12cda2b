"""riotact as a user gets it: from a clone, a wheel or a git URL, with a compiler or without."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

import riotact
from scenarios.catalogue import LIBRARY

ROOT = Path(__file__).parents[1]
NO_COMPILER = {"CC": "false"}
NOT_INHERITED = (
    "RIOTACT_",
    "PYTHON",
    "MAKE",
    "ARGS",
)  # variables of the run that started the tests
RECORDS = [
    {"scenario": name, "dice": {"seed": name}, "finish": "bots", "bots": bots}
    for name in LIBRARY.ids("scenario")
    for bots in [{}, {LIBRARY.find("scenario", name).document["sides"][0]["id"]: "random"}]
]


def environment(**changes):
    """Nothing of the checkout shows through. Skipping byte-code halves the time of an install."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(NOT_INHERITED)}
    return kept | {"PIP_COMPILE": "0", "PIP_CONSTRAINT": str(ROOT / "constraints.txt")} | changes


def run(*command, cwd=None, **variables):
    done = subprocess.run(command, cwd=cwd, env=environment(**variables), capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()[-3000:]
    return done.stdout.decode()


def repository(folder):
    """The working tree as a repository of its own."""
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if os.path.lexists(ROOT / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name, follow_symlinks=False)
    author = ["-c", "user.name=riotact", "-c", "user.email=riotact@example.invalid"]
    for command in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Test"]):
        run("git", *command, cwd=folder)
    return folder


@contextmanager
def serving(*command, cwd, **variables):
    with subprocess.Popen(
        command,
        cwd=cwd,
        env=environment(**variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as server:
        try:
            said = ""
            while "Ctrl-C" not in said:
                line = server.stdout.readline()
                assert line, said
                said += line
            yield
        finally:
            if server.poll() is None:
                os.killpg(server.pid, signal.SIGINT)


def run_first_example(*serve, cwd, **variables):
    """The README's first example, as written but for the port. Gives the simulation's engine."""
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    example = next(block for block in blocks if "curl" in block)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    with serving(*serve, cwd=cwd, RIOTACT_PORT=port, **variables):
        printed = run("bash", "-euc", example.replace("8000", port), cwd=cwd, no_proxy="127.0.0.1")

    validation, simulation = map(json.loads, printed.splitlines())
    assert [error["code"] for error in validation["errors"]] == ["over_points"]
    assert sum(simulation["wins"].values()) + simulation["draws"] == simulation["games"] > 0
    [ruling] = json.loads((cwd / "rulings.json").read_text())["items"]
    assert ruling["status"] == "finished"
    with zipfile.ZipFile(cwd / "demonstration.vmod") as module:
        assert "buildFile.xml" in module.namelist()
    return simulation["engine"]


def test_a_clean_clone_serves_with_no_compiler(tmp_path):
    run("git", "clone", "-q", repository(tmp_path / "origin"), tmp_path / "clone")
    command = "make", "serve", f"PYTHON={sys.executable}"
    assert run_first_example(*command, cwd=tmp_path / "clone", **NO_COMPILER) == "interpreted"


def test_a_git_url_and_a_compiled_wheel_serve_and_give_the_same_rulings(tmp_path):
    source, home = repository(tmp_path / "source"), tmp_path / "home"
    home.mkdir()
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, command = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/riotact"

    run(pip, "install", f"git+{source.as_uri()}", **NO_COMPILER)
    assert run_first_example(command, "serve", cwd=home) == "interpreted"

    wheel = os.environ.get("RIOTACT_TEST_WHEEL")
    if wheel is None:
        if not shutil.which("cc"):
            pytest.skip("There is no C compiler to build the compiled wheel with.")
        run(pip, "wheel", "--no-deps", "-w", tmp_path, source, RIOTACT_COMPILE="quick")
        [wheel] = tmp_path.glob("*.whl")
    run(pip, "install", "--force-reinstall", "--no-deps", wheel)
    assert run_first_example(command, "serve", cwd=home) == "compiled"

    (home / "batch.json").write_text(json.dumps({"records": RECORDS}))
    compiled = run(command, "adjudicate", "--json", "batch.json", cwd=home).splitlines()
    for record, line in zip(RECORDS, compiled, strict=True):
        assert json.loads(line) == riotact.adjudicate(record), record


def test_the_readmes_commands_run_without_a_server(tmp_path):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    example = next(block for block in blocks if block.startswith("riotact "))
    define = f'riotact() {{ "{sys.executable}" -m riotact "$@"; }}\n'
    printed = run("bash", "-euc", define + example, cwd=tmp_path)
    assert "a valid scenario" in printed and "100 games" in printed
    assert zipfile.is_zipfile(tmp_path / "square.vmod")
