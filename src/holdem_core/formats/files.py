"""Opens hand-history files, folders and zips. Never sent to the page."""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import filetype

from holdem_core.arguments import shown
from holdem_core.errors import InvalidInput
from holdem_core.formats.recorded import BadHand, OtherFile, OtherGame, RecordedHand, Summary
from holdem_core.formats.rooms.pokernow import ROOM
from holdem_core.formats.slices import SLICE_BYTES, read_slice
from holdem_core.formats.stake_rakes import with_rakes

MAX_FILE_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

FilePath = str | os.PathLike[str]


class _File(NamedTuple):
    name: str
    read: Callable[[], bytes]
    is_within: bool
    """In a folder or a zip, and so not chosen by name."""


def read_hands(
    path: FilePath, on_error: Callable[[str, str], None] | None = None
) -> Iterator[RecordedHand]:
    """The hands in a file, or in all the files of a folder or a zip.

    A bad hand raises `InvalidInput`, unless `on_error` is given: then that is told the hand's id
    and the cause, and reading goes on. Hands of other games are skipped, but a file's only hand
    counts as bad. In a folder or a zip, the file's name comes before the id.
    """
    if not isinstance(path, str | os.PathLike):
        raise InvalidInput(f"the path must be text or a Path, not {shown(path)}")
    if not (on_error is None or callable(on_error)):
        raise InvalidInput(
            f"on_error must be a function of an id and a cause, not {shown(on_error)}"
        )
    return _good_hands(os.fsdecode(path), on_error)


def _good_hands(path: str, on_error: Callable[[str, str], None] | None) -> Iterator[RecordedHand]:
    for hand in read_files([path]):
        if isinstance(hand, RecordedHand):
            yield hand
        elif isinstance(hand, OtherGame | OtherFile):
            continue
        elif on_error is not None:
            on_error(hand.place, hand.error)
        else:
            raise InvalidInput(f"{hand.place}: {hand.error}")


def read_files(paths: Sequence[FilePath]) -> Iterator[RecordedHand | BadHand]:
    """An `OtherGame` or an `OtherFile` is only to be counted."""
    for path in paths:
        is_empty = True
        for file in _files_at(path):
            for hand in with_rakes(_hands_of(file, is_alone=len(paths) == 1)):
                is_empty &= file.is_within and isinstance(hand, OtherFile)
                if file.is_within or len(paths) > 1:
                    yield (
                        hand._replace(file=file.name)
                        if isinstance(hand, BadHand)
                        else replace(hand, file=file.name)
                    )
                else:
                    yield hand
        if is_empty:
            yield BadHand(_name_of(path), "no hand history was found in it")


def _name_of(path: FilePath) -> str:
    return os.path.basename(os.path.normpath(path)) or str(path)


def _files_at(path: FilePath, name: str = "") -> Iterator[_File]:
    """Links to other folders are not followed, so that none is read twice."""
    # Unlike `Path`, `os.path` does not raise for a bad name, so reading it tells the cause.
    if os.path.isdir(path):  # noqa: PTH112
        for folder, folders, files in os.walk(path):
            folders.sort()
            for file in (Path(folder, each) for each in sorted(files)):
                if file.is_file():
                    yield from _files_at(file, file.relative_to(path).as_posix())
    elif os.path.isfile(path) and _is_zip(path):  # noqa: PTH113
        yield from _files_in_zip(path, name or _name_of(path))
    else:
        yield _File(name or _name_of(path), partial(_read_bytes, path), bool(name))


def _is_zip(path: FilePath) -> bool:
    """A word processor's document is a zip too, but is told apart."""
    return os.access(path, os.R_OK) and filetype.guess_extension(os.fspath(path)) == "zip"


def _files_in_zip(path: FilePath, name: str) -> Iterator[_File]:
    def refuse(cause: str) -> bytes:
        raise InvalidInput(cause)

    def unpack(member: zipfile.ZipInfo) -> bytes:
        if member.file_size > MAX_FILE_BYTES:
            raise _too_large()
        try:
            with archive.open(member) as file:
                return file.read(member.file_size)
        except _BROKEN_ZIP as error:
            raise InvalidInput(f"it cannot be unpacked: {error}") from None

    try:
        archive = zipfile.ZipFile(path)
    except _BROKEN_ZIP:
        yield _File(name, partial(refuse, "this zip is damaged or cut short"), is_within=False)
        return
    with archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            cause = f"a zip may unpack to at most {MAX_UNPACKED_BYTES // 10**6:,} MB"
            yield _File(name, partial(refuse, cause), is_within=False)
            return
        for member in members:
            yield _File(f"{name}/{member.filename}", partial(unpack, member), is_within=True)


def _hands_of(file: _File, *, is_alone: bool) -> Iterator[RecordedHand | BadHand]:
    hands = _hands_in(file)
    first = list(islice(hands, 2))
    # Skipping all that a file has would pass for success, where the file was asked for.
    if len(first) == 1 and not file.is_within and isinstance(first[0], BadHand):
        yield first[0] if isinstance(first[0], Summary) and not is_alone else BadHand(*first[0])
    else:
        yield from _oldest_first(chain(first, hands))


def _oldest_first(hands: Iterator[RecordedHand | BadHand]) -> Iterator[RecordedHand | BadHand]:
    """Only a PokerNow log runs backwards. Its refused hands have no time, and come first."""
    before: list[RecordedHand | BadHand] = []
    for hand in hands:
        before.append(hand)
        if isinstance(hand, RecordedHand):
            if hand.room == ROOM and not hand.key:
                before += hands
                before.sort(key=lambda one: isinstance(one, RecordedHand) and (one.time or 0))
            break
    yield from chain(before, hands)


def _hands_in(file: _File) -> Iterator[RecordedHand | BadHand]:
    try:
        data = file.read()
    except InvalidInput as error:
        yield BadHand(file.name, str(error))
        return
    rest, start = None, 0
    while True:
        end = start + SLICE_BYTES
        hands, rest = read_slice(file.name, rest, data[start:end], is_last=end >= len(data))
        yield from hands
        if rest is None:
            return
        start = rest.offset


def _read_bytes(path: FilePath) -> bytes:
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            # A pipe tells no size, so the read has a limit too.
            data = file.read(MAX_FILE_BYTES + 1) if size <= MAX_FILE_BYTES else b""
    except (OSError, ValueError) as error:
        raise InvalidInput(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    if max(size, len(data)) > MAX_FILE_BYTES:
        raise _too_large()
    return data


def _too_large() -> InvalidInput:
    return InvalidInput(f"a file may be at most {MAX_FILE_BYTES // 10**6} MB")
