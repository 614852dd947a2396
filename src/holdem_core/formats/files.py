"""Opens hand-history files."""

import os
from collections.abc import Callable, Iterator
from itertools import count, islice

from holdem_core.arguments import shown
from holdem_core.errors import InvalidInput
from holdem_core.formats.recorded import BadHand, OtherGame, RecordedHand
from holdem_core.formats.slices import SLICE_BYTES, read_slice
from holdem_core.formats.stake_rakes import with_rakes

MAX_FILE_BYTES = 100_000_000


def read_hands(
    path: str | os.PathLike[str], on_error: Callable[[str, str], None] | None = None
) -> Iterator[RecordedHand]:
    """The hands in a file of PHH, or of PokerStars or GGPoker text.

    A bad hand raises `InvalidInput`, unless `on_error` is given: then that is told the hand's id
    and the cause, and reading goes on. Hands of other games are skipped, but a file's only hand
    counts as bad.
    """
    if not isinstance(path, str | os.PathLike):
        raise InvalidInput(f"the path must be text or a Path, not {shown(path)}")
    if not (on_error is None or callable(on_error)):
        raise InvalidInput(
            f"on_error must be a function of an id and a cause, not {shown(on_error)}"
        )
    return _good_hands(os.fsdecode(path), on_error)


def _good_hands(path: str, on_error: Callable[[str, str], None] | None) -> Iterator[RecordedHand]:
    for hand in with_rakes(read_file(path)):
        if isinstance(hand, RecordedHand):
            yield hand
        elif isinstance(hand, OtherGame):
            continue
        elif on_error is not None:
            on_error(*hand)
        else:
            raise InvalidInput(f"{hand.id}: {hand.error}")


def read_file(path: str | os.PathLike[str]) -> Iterator[RecordedHand | BadHand]:
    name = os.path.basename(path) or str(path)
    hands = _hands_in(path, name)
    first = list(islice(hands, 2))
    # Skipping a file's only hand would pass for success.
    is_lone = len(first) == 1
    yield from (
        BadHand(*hand) if is_lone and isinstance(hand, OtherGame) else hand for hand in first
    )
    yield from hands


def _hands_in(path: str | os.PathLike[str], name: str) -> Iterator[RecordedHand | BadHand]:
    try:
        data = _read_bytes(path)
    except InvalidInput as error:
        yield BadHand(name, str(error))
        return
    rest = None
    for end in count(SLICE_BYTES, SLICE_BYTES):
        piece = data[end - SLICE_BYTES : end]
        hands, rest = read_slice(name, rest, piece, is_last=end >= len(data))
        yield from hands
        if rest is None:
            return


def _read_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            # A pipe tells no size, so the read has a limit too.
            data = file.read(MAX_FILE_BYTES + 1) if size <= MAX_FILE_BYTES else b""
    except (OSError, ValueError) as error:
        raise InvalidInput(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    if max(size, len(data)) > MAX_FILE_BYTES:
        raise InvalidInput(f"a file may be at most {MAX_FILE_BYTES // 10**6} MB")
    return data
