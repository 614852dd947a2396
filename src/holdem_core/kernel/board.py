"""Every holding on a board, ranked once and then measured against any range."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from holdem_core.cards.card import DECK, Cards, require_distinct
from holdem_core.cards.notation import HOLDINGS
from holdem_core.errors import InvalidInput
from holdem_core.kernel.evaluator import card_bytes
from holdem_core.kernel.library import ffi, lib
from holdem_core.kernel.rows import FEATURES, Numbers, pointer, zeros

EQUITY_ROW, SQUARE_ROW, NUTS_ROW, MADE_ROW, BLOCKS_ROW = range(lib.HOLDEM_STANDING_ROWS)
_STANDING_SIZE = lib.HOLDEM_STANDING_ROWS * HOLDINGS
_allocate = ffi.new_allocator(should_clear_after_alloc=False)


class Description(NamedTuple):
    features: Numbers
    strength: Numbers
    """Each holding's mean equity against one opponent at a time."""
    draws: Numbers
    """1 for a draw to a flush or an open straight, and less for a weaker one."""


class RankedBoard:
    def __init__(self, cards: Cards) -> None:
        _require_board(cards)
        self.size = len(cards)
        self._memory = _allocate("uint64_t[]", lib.holdem_board_size() // 8)
        self.pointer = ffi.cast("holdem_board *", self._memory)
        lib.holdem_board_prepare(self.pointer, card_bytes(cards), len(cards))

    def standing(self, weights: Numbers) -> Numbers:
        """The rows named above, for each holding against this range."""
        out = zeros(_STANDING_SIZE)
        lib.holdem_standing(self.pointer, pointer(weights, HOLDINGS), pointer(out, 0))
        return out

    def describe(self, own: Numbers, standings: Sequence[Numbers], price: float) -> Description:
        features, strength, draws = zeros(FEATURES * HOLDINGS), zeros(HOLDINGS), zeros(HOLDINGS)
        lib.holdem_features(
            self.pointer,
            pointer(own, HOLDINGS),
            [pointer(standing, _STANDING_SIZE) for standing in standings],
            len(standings),
            price,
            *[pointer(out, 0) for out in (features, strength, draws)],
        )
        return Description(features, strength, draws)

    def profile(self, weights: Numbers, standing: Numbers) -> Numbers:
        out, table = zeros(lib.HOLDEM_PROFILE_FIELDS), pointer(standing, _STANDING_SIZE)
        lib.holdem_profile(self.pointer, pointer(weights, HOLDINGS), table, pointer(out, 0))
        return out

    def unbeaten(self) -> Numbers:
        """1 for each holding that no other can be ahead of now."""
        out = zeros(HOLDINGS)
        lib.holdem_unbeaten(self.pointer, pointer(out, 0))
        return out


ranked_board = lru_cache(maxsize=4)(RankedBoard)


def range_equities(
    board: Cards, first: Numbers, second: Numbers
) -> tuple[Numbers, Numbers, Numbers]:
    """Exact: a row for each range, and the first range's equity once each card has come."""
    _require_board(board)
    require_distinct(board)
    if not len(first) == len(second) == HOLDINGS:
        raise ValueError(f"a range has {HOLDINGS} weights")
    ranges, equities, by_card = first + second, zeros(2 * HOLDINGS), zeros(len(DECK))
    tables = [pointer(table, 0) for table in (ranges, equities, by_card)]
    lib.holdem_range_equities(card_bytes(board), len(board), *tables)
    return equities[:HOLDINGS], equities[HOLDINGS:], by_card


def _require_board(cards: Cards) -> None:
    if not 3 <= len(cards) <= 5:
        raise InvalidInput(f"a board has 3, 4 or 5 cards, not {len(cards)}")
