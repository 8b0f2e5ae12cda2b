"""Transactions that go through even when Redis is over its `maxmemory`, as a deletion must.

Such a Redis refuses a MULTI that might take memory, and up to 7.0 any that has a command in it. But
it never stops a script that has begun to write, and DEL is a write that it allows. So the queued
commands go as one script instead.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from redis import OutOfMemoryError, Redis
from redis.client import Pipeline

from riotact.service.store.connection import check_writable, transact

T = TypeVar("T")
Word = bytes | str | float

WRITE_COUNTERS = ("rdb_last_save_time", "rdb_changes_since_last_save")

# It follows `scripts`, which has the queued scripts as functions. The arguments are the counters,
# and then each command's length and words. An EVAL has its function's number in place of its text.
APPLY = f"""
local info = redis.call('INFO', 'persistence')
if info:match('{WRITE_COUNTERS[0]}:(%d+)') ~= ARGV[1] then return 0 end
if info:match('{WRITE_COUNTERS[1]}:(%d+)') ~= ARGV[2] then return 0 end

local function slice(first, last)
  local words = {{}}
  for i = first, last do words[#words + 1] = ARGV[i] end
  return words
end
local steps, at = {{}}, 3
while ARGV[at] do
  local first, last = at + 1, at + ARGV[at]
  if ARGV[first] == 'EVAL' then
    local last_key = first + 2 + ARGV[first + 2]
    local script = scripts[tonumber(ARGV[first + 1])]
    steps[#steps + 1] = {{script, slice(first + 3, last_key), slice(last_key + 1, last)}}
  else -- one with too many words for Lua fails here, before anything is written
    steps[#steps + 1] = {{redis.call, unpack(ARGV, first, last)}}
  end
  at = last + 1
end

redis.call('DEL', 'riotact:nothing')
for _, step in ipairs(steps) do step[1](unpack(step, 2)) end
return 1
"""


class _Overtaken(Exception):
    """Something was written between the check of the watched keys and the script."""


def transact_even_if_full(redis: Redis, change: Callable[[Pipeline], T]) -> T:
    """As `transact`, with the same guarantees. It is for deletions and an operator's changes."""

    def as_usual(pipe: Pipeline) -> T:
        outcome = change(pipe)
        if pipe.command_stack:
            # Without a command that needs memory, a full Redis might take the MULTI, and then
            # apply its deletions and refuse its scripts.
            check_writable(pipe)
        return outcome

    def as_script(pipe: Pipeline) -> T:
        outcome = change(pipe)
        _apply_as_script(redis, pipe)
        return outcome

    while True:
        with suppress(OutOfMemoryError):
            return transact(redis, as_usual)
        with suppress(_Overtaken):
            return transact(redis, as_script)


def _apply_as_script(redis: Redis, pipe: Pipeline) -> None:
    """A script cannot WATCH. So an empty MULTI checks the watched keys, and the script then checks
    that nothing at all has been written since just before that."""
    commands = [words for words, _ in pipe.command_stack]
    pipe.command_stack.clear()
    scripts = sorted({words[1] for words in commands if words[0] == "EVAL"})
    arguments: list[Word] = []
    for name, *words in commands:
        if name == "EVAL":
            words[0] = scripts.index(words[0]) + 1
        command = [*name.split(), *words]
        arguments += len(command), *command
    functions = ", ".join(f"function(KEYS, ARGV)\n{script}\nend" for script in scripts)

    written = redis.info("persistence")
    pipe.execute()
    counters = [written[counter] for counter in WRITE_COUNTERS]
    if not redis.eval(f"local scripts = {{{functions}}}{APPLY}", 0, *counters, *arguments):
        raise _Overtaken
