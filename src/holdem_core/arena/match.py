"""A duplicate match: every deal is played with the players in every seat."""

import math
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from hashlib import blake2s
from statistics import fmean, stdev
from typing import NamedTuple

from holdem_core.arena.aivat import luckless_winnings
from holdem_core.arena.open_player import OpenPlayer
from holdem_core.arena.players import find_player, take_turn
from holdem_core.arena.processes import spread
from holdem_core.arena.tricks import Player
from holdem_core.cards.card import Cards
from holdem_core.errors import InvalidInput
from holdem_core.kernel.generator import shuffled_deck
from holdem_core.rules.action import Action
from holdem_core.rules.hand import Hand, deal_from
from holdem_core.rules.setup import Setup, Stakes, Structure
from holdem_core.stats.luck import expected_winnings
from holdem_core.stats.statistics import StatCounts, count_stats

SMALL_BLIND, BIG_BLIND = 50, 100
_MOST_HANDS_IN_A_BLOCK = 200
_LEAST_BLOCKS = 64
_MOST_DEALS_ON_A_FLOP, _LEAST_FLOPS = 60, 50
# Student's t at 97.5% as a series in 1 / degrees of freedom: within 1% from two degrees up.
_T_SERIES = (1.959964, 2.372271, 2.822499, 2.555850, 1.589534)
_LEAST_DEALS_FOR_AN_INTERVAL = 3


@dataclass(frozen=True)
class Match:
    players: tuple[str, ...]
    hands: int
    seed: int = 0
    stack_bb: int = 100
    structure: Structure = "no-limit"
    uses_aivat: bool = True
    """Where the players allow it. Otherwise the only luck taken out is that of an all-in."""

    @property
    def setup(self) -> Setup:
        stacks = [self.stack_bb * BIG_BLIND] * len(self.players)
        return Stakes(self.structure, SMALL_BLIND, BIG_BLIND).setup(stacks)

    @property
    def rotations(self) -> int:
        """How many seatings differ. One that repeats another would only repeat its hand."""
        names = self.players
        return next(
            turn for turn in range(1, len(names) + 1) if names[turn:] + names[:turn] == names
        )

    @property
    def deals(self) -> int:
        return -(-self.hands // self.rotations)


class WinRate(NamedTuple):
    bb_per_100: float
    ci95: float | None
    """Half the width of the 95% interval."""

    def __str__(self) -> str:
        return f"{self.bb_per_100:+z.1f}" + ("" if self.ci95 is None else f" ± {self.ci95:.1f}")


class PlayerResult(NamedTuple):
    """How one player did."""

    winnings: list[float]
    """Big blinds a hand, for each deal, or for each run of deals that share a flop."""
    stats: StatCounts

    def win_rate(self) -> WinRate:
        """Deals are independent, where the hands of one deal are not."""
        deals, mean = len(self.winnings), 100 * fmean(self.winnings)
        if deals < _LEAST_DEALS_FOR_AN_INTERVAL:
            return WinRate(mean, None)
        t = sum(term / (deals - 1) ** power for power, term in enumerate(_T_SERIES))
        return WinRate(mean, 100 * t * stdev(self.winnings) / math.sqrt(deals))


def pooled(results: Sequence[PlayerResult]) -> PlayerResult:
    """Several seats of one match as a side, averaged within each deal."""
    stats = StatCounts()
    for result in results:
        stats.add(result.stats)
    by_deal = zip(*(result.winnings for result in results), strict=True)
    return PlayerResult([fmean(deal) for deal in by_deal], stats)


def play_match(
    match: Match, jobs: int | None = None, report: Callable[[float], None] = lambda _: None
) -> list[PlayerResult]:
    """A result for each player. Tells `report` the fraction done as it goes."""
    _play_block(match, 1, range(0))  # refuses a bad table or name before any process starts
    run = _deals_on_a_flop(match)
    # Blocks do not depend on `jobs`, so sums are rounded alike however many there are.
    size = min(match.deals // _LEAST_BLOCKS, _MOST_HANDS_IN_A_BLOCK // match.rotations)
    size = run * max(size // run, 1)
    blocks = [range(at, min(at + size, match.deals)) for at in range(0, match.deals, size)]
    totals = [PlayerResult([], StatCounts()) for _ in match.players]
    try:
        for done, block in enumerate(spread(partial(_play_block, match, run), blocks, jobs), 1):
            for total, part in zip(totals, block, strict=True):
                total.winnings.extend(part.winnings)
                total.stats.add(part.stats)
            report(done / len(blocks))
    except BrokenExecutor:
        raise InvalidInput(f"a process died while {', '.join(match.players)} played") from None
    # Players a whole turn of the seatings apart stand in for each other's skipped rotations.
    sides = [pooled(totals[first :: match.rotations]) for first in range(match.rotations)]
    return sides * (len(totals) // len(sides))


def draw_seed(*labels: object) -> int:
    """32 bits that tell nothing of those drawn for other labels."""
    return int.from_bytes(blake2s(repr(labels).encode(), digest_size=4).digest())


def _deals_on_a_flop(match: Match) -> int:
    """A flop's solves take most of an expert's time, and serve every deal that has that flop."""
    with redirect_stdout(sys.stderr):
        players = list(map(find_player, match.players))
    known = [player for player in players if isinstance(player, OpenPlayer)]
    if len(known) < len(players) or not any(player.solves for player in known):
        return 1
    most = max(min(match.deals // _LEAST_FLOPS, _MOST_DEALS_ON_A_FLOP), 1)
    return max(run for run in range(1, most + 1) if match.deals % run == 0)


def _deck(match: Match, deal: int, run: int) -> Cards:
    """Each deck is a fair shuffle by itself, whatever it shares with the others."""
    deck, first = (
        shuffled_deck(draw_seed("deck", match.seed), n) for n in (deal, deal - deal % run)
    )
    start = 2 * len(match.players) + 1
    flop = first[start : start + 3]
    rest = tuple(card for card in deck if card not in flop)
    return rest[:start] + flop + rest[start:]


def _play_block(match: Match, run: int, deals: range) -> list[PlayerResult]:
    setup, seats, rotations = match.setup, len(match.players), match.rotations
    results = [PlayerResult([0.0] * (len(deals) // run), StatCounts()) for _ in match.players]
    # What a player prints must not end up among the results.
    with redirect_stdout(sys.stderr):
        players = {name: find_player(name) for name in match.players}
        for index, deal in enumerate(deals):
            table = _Deal(match, deal, deal_from(setup, _deck(match, deal, run)), players)
            for turn in range(rotations):
                hand, winnings = table.play(match.players[turn:] + match.players[:turn])
                for seat, stats in enumerate(count_stats(hand)):
                    result = results[(seat + turn) % seats]
                    result.winnings[index // run] += winnings[seat] / (BIG_BLIND * rotations * run)
                    result.stats.add(stats)
    return results


class _Deal:
    """One shuffle. A spot has the same seed in every rotation, so nobody is asked it twice."""

    def __init__(self, match: Match, deal: int, dealt: Hand, players: dict[str, Player]) -> None:
        self._dealt, self._label, self._players = dealt, (match.seed, deal), players
        self._answers: dict[tuple[str, tuple[Action, ...]], Hand] = {}
        self._open = {name: one for name, one in players.items() if isinstance(one, OpenPlayer)}
        self._uses_aivat = (
            match.uses_aivat
            and self._open.keys() == players.keys()
            and any(one.for_range for one in self._open.values())
        )

    def play(self, seated: Sequence[str]) -> tuple[Hand, list[float]]:
        """The finished hand, and each seat's winnings with luck taken out."""
        hand, turns = self._dealt, []
        while hand.actor is not None:
            name, actions = spot = seated[hand.actor], hand.state.actions
            seed = draw_seed("turn", *self._label, hand.actor, len(actions))
            turns.append((name, hand, seed))
            if spot not in self._answers:
                self._answers[spot] = take_turn(name, self._players[name], hand, seed)
            hand = self._answers[spot]
        seed = draw_seed("boards", *self._label)
        if not self._uses_aivat:
            return hand, expected_winnings(hand, seed)
        strategies = [self._open[name].shown(at.observation(), own) for name, at, own in turns]
        return hand, luckless_winnings(hand, strategies, seed)
