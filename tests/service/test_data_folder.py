"""A data folder that has come to harm is mended or refused, and never served as empty."""

import os
import re
import shutil
import signal

import pytest

from riotact.service.store.connection import connect
from riotact.workers.runtime.append_only import FOLDER, MANIFEST, SINGLE, AppendOnlyFiles
from riotact.workers.runtime.errors import OperatorError
from riotact.workers.runtime.own_redis import find_server
from tests.service.harness import Command, Server, eventually, ok, outside_redis, processes, run

NO_WORKERS = ("--workers", "0")
SELECT = b"*2\r\n$6\r\nSELECT\r\n$1\r\n0\r\n"
MULTI, EXEC = b"*1\r\n$5\r\nMULTI\r\n", b"*1\r\n$4\r\nEXEC\r\n"
FORGET_KEYS = b"*2\r\n$3\r\nDEL\r\n$12\r\nriotact:keys\r\n"
ZEROS = bytes(4096)
BAD_ENDS = {
    "zeros": ZEROS,
    "half a transaction": MULTI + FORGET_KEYS,
    "half a transaction and zeros": MULTI + FORGET_KEYS + EXEC[:6] + ZEROS,
    "a value of zeros": FORGET_KEYS[:-9] + bytes(9),
    "garbage": bytes(range(255, -1, -1)) + b"\r\n",
}


@pytest.fixture(scope="module")
def used(tmp_path_factory):
    """A stopped server, whose store has been rewritten once and has a key on each side of that."""
    with Server(tmp_path_factory.mktemp("used"), *NO_WORKERS) as server, server.admin() as api:
        redis = server.store.redis
        ok(api.post("/keys", json={"name": "Early"}))
        redis.bgrewriteaof()
        eventually(lambda: not redis.info()["aof_rewrite_in_progress"])
        eventually(lambda: not list(server.data_dir.rglob("*.1.*")))
        ok(api.post("/keys", json={"name": "Late"}))
    run(server.data_dir.parent, "backup", "club.backup")
    return server


@pytest.fixture
def data(used, tmp_path):
    return shutil.copytree(used.data_dir, tmp_path / "riotact-data")


@pytest.fixture
def manifest(data):
    if not (data / "redis" / FOLDER).exists():
        pytest.skip("Redis 6.2 has no manifest")
    return data / "redis" / FOLDER / MANIFEST


def newest(data):
    return max((data / "redis").rglob("*.aof"))


def append(file, more):
    with file.open("ab") as opened:
        opened.write(more)


def contents(data):
    files = [*(data / "redis").rglob("*"), data / "admin.key"]
    return {file: file.read_bytes() for file in files if file.is_file()}


def copies(data):
    return [file.read_bytes() for file in data.glob("damaged/*/*")]


def refusal(data, *arguments, **variables):
    """What a command says, which must leave the store and the key file as they are."""
    before = contents(data)
    said = Command(data.parent, *arguments or ("serve", "--port", 0), **variables).refusal()
    assert contents(data) == before
    return said


def is_whole(server):
    with server.admin() as api:
        return {key["name"] for key in api.every("/keys")} == {"Admin", "Early", "Late"}


def on_path(folder, script):
    """The variables under which the only server to be found is this script."""
    (folder / "bin").mkdir(exist_ok=True)
    for name in "redis-server", "valkey-server":
        (folder / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / "bin" / name).chmod(0o700)
    return {"PATH": f"{folder / 'bin'}:{os.environ['PATH']}"}


def calling_itself(folder, version, otherwise=None):
    otherwise = otherwise or f'exec "{find_server(folder, print)}" "$@"'
    says = f'[ "$1" = --version ] && echo "Redis server v={version} bits=64" && exit'
    return on_path(folder, f"{says}\n{otherwise}")


@pytest.mark.usefixtures("manifest")
def test_a_redis_that_would_overlook_the_store_is_refused_by_every_command(used, data, tmp_path):
    older = calling_itself(tmp_path, "6.2.14")
    backup = used.data_dir.parent / "club.backup"
    for command in (), ("backup", "new.backup"), ("restore", backup), ("keys", "list"):
        said = refusal(data, *command, **older)
        assert "is Redis 6.2.14, which cannot read the store" in said
        assert re.search(r"written by (Redis|Valkey) \d", said)
    (data / "store.json").unlink()  # as release 0.1.0 left it
    assert "takes Redis 7 or later" in refusal(data, **older)


def test_a_redis_that_fails_on_the_store_is_told_which_wrote_it(data, tmp_path):
    said = refusal(data, **calling_itself(tmp_path, "7.0.0", otherwise="exit 1"))
    assert "(Redis 7.0.0) stopped as it started" in said
    assert f"at {find_server(tmp_path, print)}. Put that server on PATH" in said


def test_a_redis_that_is_too_old_is_refused_and_the_folder_stays_new(tmp_path):
    said = Command(tmp_path, "serve", "--port", 0, **calling_itself(tmp_path, "6.0.16")).refusal()
    assert "is Redis 6.0.16. riotact needs Redis 6.2 or later" in said
    with Server(tmp_path, *NO_WORKERS) as server, server.admin() as api:
        assert ok(api.get("/me"))


def test_a_lost_manifest_is_rebuilt(data, manifest):
    manifest.unlink()
    (data / "store.json").unlink()
    with Server(data.parent, *NO_WORKERS) as server:
        assert is_whole(server)
        assert "was rebuilt" in server.output


@pytest.mark.parametrize(
    "spoil", [lambda text: bytes(len(text)), lambda text: text.split(b"\n")[0]]
)
def test_a_damaged_manifest_is_kept_and_rebuilt(data, manifest, spoil):
    manifest.write_bytes(damaged := spoil(manifest.read_bytes()) + b"\n")
    listed = run(data.parent, "keys", "list")
    assert "Early" in listed and "Late" in listed
    assert copies(data) == [damaged]


def test_a_manifest_is_not_guessed_at(data, manifest):
    increment = newest(data)
    aside = increment.rename(data / "aside")
    assert f"{increment} is missing" in refusal(data)
    aside.rename(increment)
    manifest.unlink()
    # As after a rewrite that was cut short: the base may have this one's changes already.
    manifest.with_name("appendonly.aof.1.incr.aof").write_bytes(SELECT + FORGET_KEYS)
    assert "do not show which of them make up the store" in refusal(data)


@pytest.mark.usefixtures("manifest")
def test_a_second_store_left_by_an_older_redis_is_not_chosen_between(data):
    (data / "redis" / SINGLE).write_bytes(SELECT)
    assert "There are two stores" in refusal(data)


@pytest.mark.parametrize("sign", ["store.json", "admin.key", "redis.log"])
def test_a_folder_with_any_sign_of_use_is_not_served_empty(data, sign):
    shutil.rmtree(data / "redis")
    for name in {"store.json", "admin.key", "redis.log"} - {sign}:
        (data / name).unlink()
    assert f"has been used, but {data / 'redis'} holds no store" in refusal(data)


def test_a_store_whose_files_were_emptied_is_not_served(used, data):
    shutil.rmtree(data / "redis")
    (data / "redis").mkdir()
    assert "That store is empty" in Command(data.parent, "keys", "list").refusal()
    assert "holds no store" in refusal(data)
    run(data.parent, "restore", used.data_dir.parent / "club.backup")
    with Server(data.parent, *NO_WORKERS) as server:
        assert server.admin_key == used.admin_key and is_whole(server)


def test_another_store_never_costs_the_key_file(used, data, tmp_path):
    with outside_redis(tmp_path) as (url, _):
        serve = "serve", "--port", 0, "--redis-url", url
        assert "the Redis at --redis-url holds no store" in refusal(data, *serve)
        assert connect(url).dbsize() == 0
        with Command(tmp_path, "worker", "--redis-url", url) as worker:
            worker.wait_until_ready()
        assert "holds no store" in refusal(data, *serve)

        with Server(tmp_path / "other", "--redis-url", url, *NO_WORKERS) as other:
            pass
        with Server(tmp_path, "--redis-url", url, *NO_WORKERS) as server:
            assert f"It is not the one in {data / 'admin.key'}" in server.output
            assert server.admin_key == used.admin_key != other.admin_key
    assert "give the --redis-url that it was served with" in refusal(other.data_dir)


def test_a_first_start_that_ended_after_writing_the_key_file_goes_on_with_it(tmp_path):
    Command(tmp_path, "serve", "--port", 0, "--redis-url", "not a url").refusal()
    (tmp_path / "riotact-data" / "admin.key").write_text("open sesame\n")
    with Server(tmp_path, *NO_WORKERS) as server, server.admin() as api:
        assert server.admin_key == "open sesame" and ok(api.get("/keys"))


@pytest.mark.parametrize("end", BAD_ENDS)
def test_backup_recovers_from_a_power_cut_and_keeps_a_copy(data, end):
    sound = newest(data).read_bytes()
    append(newest(data), BAD_ENDS[end])
    said = run(data.parent, "backup", "new.backup")
    assert f"ended in {len(BAD_ENDS[end])} bytes" in said
    assert newest(data).read_bytes() == sound
    assert copies(data) == [sound + BAD_ENDS[end]]


@pytest.mark.parametrize("harm", [bytes(20), b"$99999999\r\n"], ids=["zeros", "a false length"])
def test_damage_that_good_data_follows_is_refused(data, harm):
    sound = newest(data).read_bytes()
    at = sound.index(b"$4\r\nHSET")
    newest(data).write_bytes(sound[:at] + harm + sound[at + len(harm) :])
    for command in (), ("backup", "new.backup"):
        assert "would lose what was stored later" in refusal(data, *command)


def kill_redis(server, meanwhile):
    [redis] = server.children("-server")
    server.process.send_signal(signal.SIGSTOP)
    try:
        os.kill(redis, signal.SIGKILL)
        eventually(lambda: redis not in processes())
        meanwhile()
    finally:
        server.process.send_signal(signal.SIGCONT)


def test_serve_recovers_as_it_starts_and_whenever_it_restarts_redis(data):
    def lose_manifest_and_tear():
        (data / "redis" / FOLDER / MANIFEST).unlink(missing_ok=True)
        append(newest(data), BAD_ENDS["half a transaction"])

    append(newest(data), ZEROS)
    with Server(data.parent, *NO_WORKERS) as server, server.admin() as api:
        assert is_whole(server)
        for harm in lambda: append(newest(data), ZEROS), lose_manifest_and_tear:
            kill_redis(server, harm)
            eventually(lambda: api.get("/health").status_code == 200)
            assert is_whole(server)
    assert len(copies(data)) == 3


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda data: append(newest(data), ZEROS + FORGET_KEYS), "is damaged at byte"),
        (lambda data: shutil.rmtree(data / "redis"), "The store's files have gone"),
    ],
    ids=["damaged", "gone"],
)
def test_serve_stops_rather_than_restart_redis_on_less_than_it_had(data, harm, cause):
    with Server(data.parent, *NO_WORKERS) as server:
        kill_redis(server, lambda: harm(data))
        assert cause in server.refusal()
    assert not copies(data)


@pytest.mark.parametrize("snapshot", [b"", b"REDIS0009\xfa\x00\xff*1\r\n\xff12345678"])
@pytest.mark.parametrize("filling", [b"", ZEROS])
def test_a_file_torn_at_any_byte_keeps_just_its_whole_changes(tmp_path, snapshot, filling):
    sound, last = snapshot + SELECT + FORGET_KEYS, MULTI + FORGET_KEYS + EXEC
    (tmp_path / "redis").mkdir()
    file = tmp_path / "redis" / SINGLE
    for length in range(len(last) + 1):
        file.write_bytes(sound + last[:length] + filling)
        AppendOnlyFiles(tmp_path).mend(thoroughly=True)
        assert file.read_bytes() == sound + last * (length == len(last))


def test_the_end_of_an_increment_is_not_cut_if_another_follows(tmp_path):
    folder = tmp_path / "redis" / FOLDER
    folder.mkdir(parents=True)
    for name, content in ("1.base", SELECT), ("1.incr", SELECT + ZEROS), ("2.incr", SELECT):
        (folder / f"appendonly.aof.{name}.aof").write_bytes(content)
    before = contents(tmp_path)
    with pytest.raises(OperatorError, match=r"1\.incr\.aof is damaged at byte 23"):
        AppendOnlyFiles(tmp_path).mend(thoroughly=True)
    assert contents(tmp_path) == before
