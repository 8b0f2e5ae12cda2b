"""What could stop riotact, or lose data, on a Redis that somebody else has set up."""

from collections.abc import Callable
from functools import partial

from redis import OutOfMemoryError, Redis, ResponseError
from redis.client import Pipeline

from riotact.service.store.pubsub import CHANNEL
from riotact.workers.runtime.errors import OLDEST_REDIS, TOO_OLD, OperatorError

ABSENT = "riotact:absent"  # keys that nothing sets, so that trying a write changes nothing
ABSENT_QUEUE = "rq:absent"
ANSWER_SECONDS = 5
RIGHTS = "~riotact:* ~rq:* &riotact:* +@all"


def check(redis: Redis) -> None:
    """Refuse a Redis that lacks something that riotact needs, and say what."""
    if not _refusal("INFO", redis.info):
        _check_kind(redis)
    if refused := [said for what, trial in _trials(redis) if (said := _refusal(what, trial))]:
        advice = f"Allow them. For a user with an ACL: ACL SETUSER NAME {RIGHTS}"
        raise OperatorError("\n".join(["The Redis refuses what riotact needs:", *refused, advice]))


def _check_kind(redis: Redis) -> None:
    info = redis.info()
    version = str(info["redis_version"])
    if tuple(map(int, version.split(".")[:2])) < OLDEST_REDIS:
        raise OperatorError(f"The Redis is version {version}. {TOO_OLD}")
    if info.get("cluster_enabled"):
        raise OperatorError("The Redis is a cluster. riotact needs a single primary.")
    if info.get("role", "master") != "master":
        raise OperatorError("The Redis is a replica. Give the URL of its primary.")


def _trials(redis: Redis) -> list[tuple[str, Callable[[], object]]]:
    """One command of each family that riotact and rq use."""
    return [
        ("INFO", redis.info),
        ("TIME", redis.time),
        (f"pub/sub (SUBSCRIBE {CHANNEL})", partial(_subscribe, redis)),
        (f"pub/sub (PUBLISH {CHANNEL})", partial(redis.publish, CHANNEL, "")),
        ("Lua (EVAL)", partial(redis.eval, "return redis.call('EXISTS', KEYS[1])", 1, ABSENT)),
        ("transactions (WATCH, MULTI)", partial(redis.transaction, _read_in_multi, ABSENT)),
        ("MEMORY USAGE", partial(redis.memory_usage, ABSENT)),
        ("strings (SET riotact:*)", partial(redis.set, ABSENT, "", xx=True)),
        ("hashes (HDEL riotact:*)", partial(redis.hdel, ABSENT, "")),
        ("sets (SREM riotact:*)", partial(redis.srem, ABSENT, "")),
        ("sorted sets (ZREM riotact:*)", partial(redis.zrem, ABSENT, "")),
        ("expiry (EXPIRE riotact:*)", partial(redis.expire, ABSENT, 1)),
        ("queues (BLMOVE rq:*)", partial(_wait_on_queue, redis)),
    ]


def _refusal(what: str, trial: Callable[[], object]) -> str | None:
    try:
        trial()
    except OutOfMemoryError:  # a full store is still served, to be read
        pass
    except ResponseError as error:
        return f"  {what}: {error}"
    return None


def _subscribe(redis: Redis) -> None:
    with redis.pubsub() as subscription:
        subscription.subscribe(CHANNEL)
        subscription.get_message(timeout=ANSWER_SECONDS)


def _read_in_multi(pipe: Pipeline) -> None:
    pipe.multi()
    pipe.exists(ABSENT)


def _wait_on_queue(redis: Redis) -> None:
    redis.blmove(ABSENT_QUEUE, ABSENT_QUEUE, 0.01)  # type: ignore[arg-type]  # it takes a fraction


def warnings(redis: Redis) -> list[str]:
    info, found = redis.info(), []
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        found.append(
            f"The Redis has maxmemory-policy {policy}, so when it is full it will throw away "
            "games or jobs. Set it to noeviction."
        )
    if not info.get("aof_enabled"):
        found.append(
            "The Redis has appendonly off, so a crash will lose every change since its last "
            "snapshot. Set appendonly yes and appendfsync always."
        )
    elif (fsync := _fsync(redis)) != "always":
        found.append(
            f"The Redis has appendfsync {fsync}, so a power cut may lose the last changes that "
            "were acknowledged. Set it to always."
        )
    return found


def _fsync(redis: Redis) -> str:
    try:
        return str(redis.config_get("appendfsync").get("appendfsync", "unknown"))
    except ResponseError:  # hosted ones often forbid CONFIG
        return "unknown"
