"""riotact as a user gets it: from a clone, a wheel, a ZIP or a git URL, compiled or not."""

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
from riotact.scenarios.catalogue import LIBRARY

ROOT = Path(__file__).parents[1]
NO_COMPILER = {"CC": "false"}
NOT_INHERITED = ("RIOTACT_", "PYTHON", "MAKE", "ARGS")  # from the run that started the tests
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


def sh_blocks(page):
    return re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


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
    example = next(block for block in sh_blocks("README.md") if "curl" in block)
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


def check_installed_alone(python, folder):
    """It adds one importable name, and runs beside a user's modules that are named as ours are."""
    folder.mkdir()
    for name in "engine", "exporters", "scenarios", "service", "workers":
        (folder / f"{name}.py").write_text("raise ImportError('the user has this name')")
    script = (
        "import importlib.metadata, riotact;"
        "print(*{file.parts[0] for file in importlib.metadata.files('riotact')});"
        "assert riotact.validate('demonstration')['valid'];"
        "assert riotact.export('demonstration', to='svg')"
    )
    names = run(python, "-c", script, cwd=folder).split()
    assert {name for name in names if not name.endswith(("..", ".dist-info"))} == {"riotact"}


def test_a_clean_clone_serves_and_a_zip_installs_with_no_compiler(tmp_path):
    run("git", "clone", "-q", repository(tmp_path / "origin"), tmp_path / "clone")
    command = "make", "serve", f"PYTHON={sys.executable}"
    assert run_first_example(*command, cwd=tmp_path / "clone", **NO_COMPILER) == "interpreted"

    # The guides' install, into that environment to spare fetching the dependencies again.
    scripts = tmp_path / "clone/.venv-serve/bin"
    run(scripts / "pip", "uninstall", "-y", "riotact")
    run("git", "archive", "--prefix=riotact/", "-o../riotact.zip", "HEAD", cwd=tmp_path / "origin")
    [line] = {sh_blocks(f"docs/{guide}.md")[0] for guide in ("designing", "vassal")}
    script = f"{line} riotact export demonstration -o zipped.vmod"
    run("bash", "-euc", script, cwd=tmp_path, PATH=f"{scripts}:{os.defpath}", **NO_COMPILER)
    with zipfile.ZipFile(tmp_path / "zipped.vmod") as module:
        pages = [module.read(name) for name in module.namelist() if name.endswith(".html")]
    assert any(b"Shock Combat" in page and b"Overreaction" in page for page in pages)
    check_installed_alone(scripts / "python", tmp_path / "user")


def test_a_git_url_and_a_compiled_wheel_serve_and_give_the_same_rulings(tmp_path):
    source, home = repository(tmp_path / "source"), tmp_path / "home"
    home.mkdir()
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, command = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/riotact"

    run(pip, "install", f"git+{source.as_uri()}", **NO_COMPILER)
    assert run_first_example(command, "serve", cwd=home) == "interpreted"
    check_installed_alone(pip.with_name("python"), tmp_path / "user of git")

    wheel = os.environ.get("RIOTACT_TEST_WHEEL")
    if wheel is None:
        if not shutil.which("cc"):
            pytest.skip("There is no C compiler to build the compiled wheel with.")
        run(pip, "wheel", "--no-deps", "-w", tmp_path, source, RIOTACT_COMPILE="quick")
        [wheel] = tmp_path.glob("*.whl")
    run(pip, "install", "--force-reinstall", "--no-deps", wheel)
    assert run_first_example(command, "serve", cwd=home) == "compiled"
    check_installed_alone(pip.with_name("python"), tmp_path / "user of the wheel")

    (home / "batch.json").write_text(json.dumps({"records": RECORDS}))
    compiled = run(command, "adjudicate", "--json", "batch.json", cwd=home).splitlines()
    for record, line in zip(RECORDS, compiled, strict=True):
        (file := home / "record.json").write_text(json.dumps(record))  # a warning has its line
        assert json.loads(line) == riotact.adjudicate(file), record


def test_no_symlink_is_committed():
    assert "120000" not in {
        line[:6] for line in run("git", "ls-files", "-s", cwd=ROOT).splitlines()
    }


def test_the_readmes_commands_run_without_a_server(tmp_path):
    example = next(block for block in sh_blocks("README.md") if block.startswith("riotact "))
    define = f'riotact() {{ "{sys.executable}" -m riotact "$@"; }}\n'
    printed = run("bash", "-euc", define + example, cwd=tmp_path)
    assert "a valid scenario" in printed and "100 games" in printed
    assert zipfile.is_zipfile(tmp_path / "square.vmod")
