"""Redis's append-only files: finding them, and mending what a power cut leaves of them.

Redis 6.2 keeps one file. Later servers keep a folder, with a base, the increments since, and a
manifest that lists them. Without the manifest they start empty, and may write over the rest.
"""

import logging
import mmap
import os
import re
import shutil
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from riotact.workers.runtime.data_folder import sync, write_whole
from riotact.workers.runtime.errors import RESTORE, OperatorError

SINGLE = "appendonly.aof"
FOLDER = "appendonlydir"
MANIFEST = "appendonly.aof.manifest"

_PART = re.compile(r"appendonly\.aof(?:\.([0-9]+)\.(?:(incr)\.aof|base\.(?:rdb|aof)))?")
_LISTED = re.compile(r"file (\S+) seq [0-9]+ type ([bih])(?: \w+ [0-9]+)*")
_COMMAND = re.compile(rb"\*([1-9][0-9]{0,9})\r\n")
_ARGUMENT = re.compile(rb"\$([0-9]{1,10})\r\n")
_COMMENT = re.compile(rb"#[^\0\n]*\n")
_MULTI, _EXEC = b"*1\r\n$5\r\nMULTI\r\n", b"*1\r\n$4\r\nEXEC\r\n"
# A file may open with a snapshot. That ends in 0xFF and a checksum, and the commands follow.
_SNAPSHOT = (b"REDIS", b"VALKE")
_SNAPSHOT_END = re.compile(rb"\xff.{8}(?=\*2\r\n\$6\r\nSELECT\r\n)", re.DOTALL)

log = logging.getLogger(__name__)


@dataclass(frozen=True, order=True)
class Part:
    """A file in the folder. Parts sort in the order in which Redis loads them."""

    is_increment: bool
    number: int
    path: Path


class AppendOnlyFiles:
    """Those of one data folder. Whatever is changed is first copied to its `damaged/`."""

    def __init__(self, data_dir: Path) -> None:
        self._single = data_dir / "redis" / SINGLE
        self._folder = data_dir / "redis" / FOLDER
        self._manifest = self._folder / MANIFEST
        self._copies = data_dir / "damaged"

    def exist(self) -> bool:
        return self._single.exists() or self.are_in_parts()

    def are_in_parts(self) -> bool:
        return bool(self._parts())

    def mend(self, thoroughly: bool) -> bool:
        """Make them fit to load, or refuse if that could lose data. Says whether any changed.

        Unless asked to be thorough, it reads through only a file whose end looks wrong.
        """
        parts = self._parts()
        if parts and self._single.exists():
            raise OperatorError(
                f"There are two stores: {self._single}, from Redis 6.2, and {self._folder}, from "
                "a later server. Nothing was changed. Move the one that you do not want out of "
                f"{self._folder.parent}."
            )
        listed = self._listed(parts) if parts else []
        loaded = self._only_order(parts) if listed is None else listed
        paths = [part.path for part in loaded] or [self._single] * self._single.exists()
        written = [path for path in paths if path.stat().st_size]
        cuts = [
            (path, length)
            for path in written
            if path.suffix != ".rdb" and (thoroughly or not _ends_a_line(path))
            if (length := _sound_length(path, path == paths[0], path == written[-1])) is not None
        ]
        if listed is None:
            self._write_manifest(loaded)
        for path, length in cuts:
            self._cut(path, length)
        return listed is None or bool(cuts)

    def _parts(self) -> list[Part]:
        paths = self._folder.iterdir() if self._folder.is_dir() else ()
        named = ((_PART.fullmatch(path.name), path) for path in paths)
        return sorted(Part(bool(name[2]), int(name[1] or 1), path) for name, path in named if name)

    def _listed(self, parts: list[Part]) -> list[Part] | None:
        """What the manifest has Redis load. None if it is lost, damaged or out of date."""
        text = self._manifest.read_text(errors="replace") if self._manifest.exists() else ""
        lines = [_LISTED.fullmatch(line) for line in text.splitlines() if line[:1] != "#"]
        if not (lines and all(lines) and text.endswith("\n")):
            return None
        names = {line[1] for line in lines if line and line[2] != "h"}  # h: to be deleted
        listed = [part for part in parts if part.path.name in names]
        newest = max((part.number for part in listed if part.is_increment), default=0)
        if any(p.is_increment and p.number > newest and p.path.stat().st_size for p in parts):
            return None
        if missing := sorted(names - {part.path.name for part in listed}):
            raise OperatorError(
                f"{self._folder / missing[0]} is missing, and holds part of the store. "
                f"Nothing was changed. Put it back, or {RESTORE}."
            )
        return listed

    def _only_order(self, parts: list[Part]) -> list[Part]:
        """The parts, if their names alone prove that each is to be loaded, and that none is lost.

        A rewrite opens a new increment, makes a new base, and then deletes the older files. So
        beside a later base, the older of two increments may be in that base already.
        """
        base, *later = parts
        numbers = [part.number for part in later]
        if not base.is_increment and later and later[0].is_increment:
            if base.number == 1 and numbers == list(range(1, len(later) + 1)):
                return parts
            if len(later) == 1 and 1 < base.number <= numbers[0]:
                return parts
        raise OperatorError(
            f"{self._manifest} is lost, damaged or out of date, and the files beside it do not "
            f"show which of them make up the store: {', '.join(p.path.name for p in parts)}. "
            "Nothing was changed. Put the manifest back; or leave only the base and the increment "
            f"that belong together; or {RESTORE}."
        )

    def _write_manifest(self, parts: list[Part]) -> None:
        if self._manifest.exists():
            self._keep_copy(self._manifest)
        lines = (
            f"file {part.path.name} seq {part.number} type {'i' if part.is_increment else 'b'}\n"
            for part in parts
        )
        write_whole(self._manifest, "".join(lines))
        log.warning("%s was lost or damaged. It was rebuilt from its files.", self._manifest)

    def _cut(self, path: Path, length: int) -> None:
        lost, copy = path.stat().st_size - length, self._keep_copy(path)
        os.truncate(path, length)
        sync(path)
        log.warning(
            "%s ended in %d bytes that are no whole change, as after a power cut. They were cut "
            "off. The file as it was is kept as %s.",
            *(path, lost, copy),
        )

    def _keep_copy(self, path: Path) -> Path:
        self._copies.mkdir(mode=0o700, exist_ok=True)
        when = time.strftime("%Y%m%dT%H%M%SZ-", time.gmtime())
        folder = Path(tempfile.mkdtemp(prefix=when, dir=self._copies))
        try:
            copy = shutil.copyfile(path, folder / path.name)
            for written in copy, folder, self._copies:
                sync(written)
        except OSError:
            shutil.rmtree(folder)  # half a copy would keep the disk full
            raise
        return copy


def _ends_a_line(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 2))
        return file.read() == b"\r\n"


def _sound_length(path: Path, is_first: bool, is_last: bool) -> int | None:
    """Where to cut a file that ends badly. None if there is nothing to cut."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        start = 0
        if data[:5] in _SNAPSHOT:
            if not (snapshot := _SNAPSHOT_END.search(data)):
                return None  # Redis checks a snapshot itself
            start = snapshot.end()
        sound, damage = _scan(data, start)
        if sound == len(data):
            return None
        if is_last and (sound or not is_first) and not _has_command(data, damage):
            return sound
    raise OperatorError(
        f"{path} is damaged at byte {damage:,}, and not only at its end: cutting it there would "
        f"lose what was stored later. Nothing was changed. Put back a sound copy, or {RESTORE}. "
        f"To give up all that follows the damage instead, copy the data folder, cut this file to "
        f"{sound} bytes and empty any later increment."
    )


def _scan(data: mmap.mmap, at: int) -> tuple[int, int]:
    """The end of the last whole change, and that of the last whole command."""
    sound, in_transaction = at, False
    while end := _command_end(data, at) or ((found := _COMMENT.match(data, at)) and found.end()):
        if end - at <= len(_MULTI) and (command := data[at:end].upper()) in (_MULTI, _EXEC):
            in_transaction = command == _MULTI
        at = end
        if not in_transaction:
            sound = at
    return sound, at


def _has_command(data: mmap.mmap, at: int) -> bool:
    """Whether a whole command starts anywhere from here on."""
    while found := _COMMAND.search(data, at):
        if _command_end(data, found.start()):
            return True
        at = found.end()
    return False


def _command_end(data: mmap.mmap, at: int) -> int | None:
    """None unless a whole command starts here."""
    if not (command := _COMMAND.match(data, at)):
        return None
    at = command.end()
    for _ in range(int(command[1])):
        if not (argument := _ARGUMENT.match(data, at)):
            return None
        at = argument.end() + int(argument[1]) + 2
        if data[at - 2 : at] != b"\r\n":
            return None
    return at
