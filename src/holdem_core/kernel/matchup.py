"""Ranges facing each other on a board, counted exactly or by sampling."""

import math
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.arguments import shown
from holdem_core.cards.card import Cards, require_distinct
from holdem_core.cards.notation import HOLDINGS
from holdem_core.errors import InvalidInput
from holdem_core.kernel.evaluator import card_bytes
from holdem_core.kernel.generator import seed_word
from holdem_core.kernel.library import ffi, lib

MAX_PLAYERS: int = lib.HOLDEM_MAX_PLAYERS
MAX_TRIALS = 2_000_000_000
_BOARD_CARDS = 5


class Equity(NamedTuple):
    """Each hand's share of the pot, with its standard error."""

    equity: tuple[float, ...]
    stderr: tuple[float, ...]
    exact: bool
    trials: int


class Part(NamedTuple):
    """One of `of` shares of a budget."""

    number: int = 0
    of: int = 1


WHOLE = Part()


def chunks_of(trials: int, part: Part) -> tuple[int, int]:
    """The first chunk of this part of a budget, and the chunk after its last."""
    if not isinstance(trials, int) or not 1 <= trials <= MAX_TRIALS:
        raise InvalidInput(f"trials must be from 1 to {MAX_TRIALS:,}, not {shown(trials)}")
    if not 0 <= part.number < part.of:
        raise InvalidInput(f"there is no part {part.number} of {part.of}")
    chunks = -(-trials // lib.HOLDEM_CHUNK_TRIALS)
    return chunks * part.number // part.of, chunks * (part.number + 1) // part.of


def require_hand_count(hands: int) -> None:
    if not 2 <= hands <= MAX_PLAYERS:
        raise InvalidInput(f"equity needs 2 to {MAX_PLAYERS} hands, not {hands}")


class Matchup:
    """Two to ten ranges. The layout of a tally is given in the kernel's header."""

    def __init__(self, ranges: Sequence["array[float]"], board: Cards, dead: Cards = ()) -> None:
        self.players = len(ranges)
        require_hand_count(self.players)
        if len(board) > _BOARD_CARDS:
            raise InvalidInput(f"a board has at most {_BOARD_CARDS} cards, not {len(board)}")
        require_distinct(board + dead)
        if 2 * self.players + _BOARD_CARDS + len(dead) > lib.HOLDEM_CARDS:
            raise InvalidInput(f"{len(dead)} dead cards leave too few to deal")
        weights = array("d")
        for one in ranges:
            if len(one) != HOLDINGS:
                raise InvalidInput(f"a range has {HOLDINGS} weights, not {len(one)}")
            weights.extend(one)
        self._memory = ffi.new("uint64_t[]", lib.holdem_matchup_size() // 8)
        self.pointer = ffi.cast("holdem_matchup *", self._memory)
        empty = lib.holdem_matchup_prepare(
            self.pointer,
            ffi.from_buffer("double[]", weights),
            self.players,
            card_bytes(board),
            len(board),
            card_bytes(dead),
            len(dead),
        )
        if empty >= 0:
            raise InvalidInput(f"hand {empty + 1} is empty once the known cards are taken out")

    def exact_cost(self) -> float:
        """About how long an exact count would take, in evaluations of one hand."""
        cost: float = lib.holdem_enumerate_cost(self.pointer)
        return cost

    def exact(self) -> Equity:
        return self.count()[0]

    def count(self) -> tuple[Equity, Sequence[float]]:
        """The exact equity, and the tally of every deal."""
        tally = self._new_tally()
        showdowns = int(lib.holdem_enumerate(self.pointer, tally))
        if not showdowns:
            raise InvalidInput("these ranges cannot all be dealt from one deck")
        shares = self._moments(list(tally), 1)
        return Equity(shares, (0.0,) * self.players, exact=True, trials=showdowns), list(tally)

    def sample(self, trials: int, seed: int, part: Part = WHOLE) -> list[int]:
        """A tally. Those of all the parts add up to that of the whole."""
        first, end = chunks_of(trials, part)
        tally = self._new_tally()
        lib.holdem_sample(self.pointer, seed_word(seed), trials, first, end, tally)
        return [int(count) for count in tally]

    def estimate(self, tally: Sequence[int]) -> Equity:
        if len(tally) != self.players**2 + 1:
            raise InvalidInput("the tally is not of this job")
        trials = tally[-1]
        if not trials:
            raise InvalidInput("these ranges overlap so much that no deal was found for them all")
        means = self._moments(tally, 1)
        # One imagined win and one imagined loss keep a short unanimous run from claiming no error.
        errors = tuple(
            math.sqrt((max(square - mean * mean, 0.0) + 1 / (trials + 2)) / trials)
            for mean, square in zip(means, self._moments(tally, 2), strict=True)
        )
        return Equity(means, errors, exact=False, trials=trials)

    def chances(self, tally: Sequence[float]) -> tuple[list[float], list[float]]:
        """Each player's chance of taking the whole pot, and of sharing it."""
        rows = [tally[at : at + self.players] for at in range(0, self.players**2, self.players)]
        return [row[0] / tally[-1] for row in rows], [sum(row[1:]) / tally[-1] for row in rows]

    def _new_tally(self) -> Sequence[float]:
        tally: Sequence[float] = ffi.new("double[]", self.players**2 + 1)
        return tally

    def _moments(self, tally: Sequence[float], power: int) -> tuple[float, ...]:
        """Each player's mean of their share of the pot raised to `power`."""
        moments = []
        for player in range(self.players):
            total = 0.0
            for ways in range(1, self.players + 1):
                total += tally[player * self.players + ways - 1] / ways**power
            moments.append(total / tally[-1])
        return tuple(moments)
