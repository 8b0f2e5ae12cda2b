"""What could lose data on a Redis that somebody else has set up."""

from redis import Redis, ResponseError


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
