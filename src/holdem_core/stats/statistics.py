"""How a player plays: what they did, out of the chances that they had to do it."""

from dataclasses import dataclass, field
from itertools import takewhile

from holdem_core.cards.card import Cards
from holdem_core.kernel.evaluator import (
    HIGH_CARD,
    TWO_PAIR,
    category_of,
)
from holdem_core.rules.action import Action
from holdem_core.rules.hand import Hand, decisions_of
from holdem_core.rules.observation import Observation
from holdem_core.rules.setup import Setup
from holdem_core.rules.state import FULL_BOARD, STREETS

_FROM_THE_BUTTON = ("btn", "co", "hj", "utg")
_POSITIONS = ("early", *reversed(_FROM_THE_BUTTON), "sb")
# Stored summaries follow the order of these two.
POSITIONS = (*_POSITIONS, "bb")
SUMMARISED = (
    "vpip", "pfr", "three_bet", "fold_to_three_bet", "continuation_bet", "aggression",
    "went_to_showdown", "won_at_showdown",
)  # fmt: skip

HEADLINES = (
    "vpip", "pfr", "three_bet", "aggression", "continuation_bet",
    "went_to_showdown", "mean_bet_size", "slow_play",
)  # fmt: skip
STATISTICS = (
    *HEADLINES,
    "won_at_showdown",
    "bet_frequency",
    *(f"{verb}_first_in_{position}" for verb in ("raise", "limp") for position in _POSITIONS),
    *(f"big_blind_defence_{position}" for position in _POSITIONS),
    "fold_to_three_bet",
    *(f"fold_to_bet_{street}" for street in STREETS[1:]),
    "ends_preflop",
    "multiway_flop",
)


@dataclass(slots=True)
class StatCounts:
    """Counts and chances by statistic. A bet's size counts as its share of the pot."""

    counts: dict[str, float] = field(default_factory=dict)
    chances: dict[str, int] = field(default_factory=dict)

    def note(self, name: str, count: float, chances: int = 1) -> None:
        self.counts[name] = self.counts.get(name, 0) + count
        self.chances[name] = self.chances.get(name, 0) + chances

    def add(self, other: "StatCounts") -> None:
        for name, chances in other.chances.items():
            self.note(name, other.counts[name], chances)

    def percent(self, name: str) -> float | None:
        return 100 * self.counts[name] / self.chances[name] if name in self.chances else None


_Decision = tuple[Observation, Action]


def count_stats(hand: Hand) -> list[StatCounts]:
    """The counts for each player of a finished hand."""
    by_player = [StatCounts() for _ in hand.holes]
    streets: list[list[_Decision]] = [[] for _ in STREETS]
    for seen, action in decisions_of(hand):
        streets[seen.state.street].append((seen, action))
    raiser = _count_preflop(streets[0], by_player)
    for street in streets[1:]:
        for seen, action in street:
            player = seen.legal.player
            _count_postflop(seen, action, player == raiser, by_player[player])
    _count_whole_hand(hand, streets[0], by_player)
    return by_player


def preflop_raises(hand: Hand) -> int:
    before_the_flop = takewhile(lambda decision: not decision[0].board, decisions_of(hand))
    return sum(action.kind == "cbr" for _, action in before_the_flop)


def position_of(setup: Setup, player: int) -> str:
    """Named back from the button, so that `utg` is always the first seat of six."""
    if player == setup.big_blind_player:
        return "bb"
    if player <= 1 and (setup.blinds[player] or setup.is_bomb_pot):
        return "sb"
    back = len(setup.stacks) - 1 - player
    return _FROM_THE_BUTTON[back] if back < len(_FROM_THE_BUTTON) else "early"


def is_very_strong(hole: Cards, board: Cards) -> bool:
    """Two pair made with both cards, or any better kind of hand that the board does not show."""
    own, shared = category_of(hole + board), category_of(board)
    return shared == HIGH_CARD if own == TWO_PAIR else own > max(shared, TWO_PAIR)


def _count_preflop(decisions: list[_Decision], by_player: list[StatCounts]) -> int | None:
    """Gives the last raiser."""
    raisers: list[int] = []
    calls = 0
    for seen, action in decisions:
        state, player = seen.state, seen.legal.player
        stats, position = by_player[player], position_of(state.setup, player)
        raises, folds = action.kind == "cbr", action.kind == "f"
        if not raisers and not calls and position != "bb":
            stats.note(f"raise_first_in_{position}", raises)
            stats.note(f"limp_first_in_{position}", action.kind == "cc")
        elif len(raisers) == 1:
            if seen.legal.raise_to:
                stats.note("three_bet", raises)
            if position == "bb" and not calls:
                stats.note(f"big_blind_defence_{position_of(state.setup, raisers[0])}", not folds)
        elif len(raisers) == 2 and player == raisers[0]:
            stats.note("fold_to_three_bet", folds)
        calls += action.kind == "cc"
        if raises:
            raisers.append(player)
    return raisers[-1] if raisers else None


def _count_postflop(
    seen: Observation, action: Action, raised_preflop: bool, stats: StatCounts
) -> None:
    state, hole = seen.state, seen.cards
    _, call, raise_to = seen.legal
    raises = action.kind == "cbr"
    if raises or (call and action.kind == "cc"):
        stats.note("aggression", raises)
    if call:
        stats.note(f"fold_to_bet_{STREETS[state.street]}", action.kind == "f")
    else:
        stats.note("bet_frequency", raises)
        if raises and state.pot:
            stats.note("mean_bet_size", action.to / state.pot)
        if raised_preflop and state.street == 1:
            stats.note("continuation_bet", raises)
    could_hide = raise_to and len(hole) == 2 and len(state.board) < FULL_BOARD
    if could_hide and is_very_strong(hole, state.board):
        stats.note("slow_play", action.kind == "cc")


def _count_whole_hand(hand: Hand, preflop: list[_Decision], by_player: list[StatCounts]) -> None:
    last, awards = hand.state, hand.awards
    folded = {seen.legal.player for seen, action in preflop if action.kind == "f"}
    raised = {seen.legal.player for seen, action in preflop if action.kind == "cbr"}
    called = {
        seen.legal.player for seen, action in preflop if action.kind == "cc" and seen.legal.call
    }
    for player, stats in enumerate(by_player):
        if not last.setup.is_bomb_pot:
            stats.note("vpip", player in raised or player in called)
            stats.note("pfr", player in raised)
        stats.note("ends_preflop", not last.board)
        stats.note("multiway_flop", len(by_player) - len(folded) > 2)
        showed_down = player in last.live and len(last.live) > 1
        if last.board and player not in folded:
            stats.note("went_to_showdown", showed_down)
        if showed_down and awards is not None:
            stats.note("won_at_showdown", any(winner == player for _, winner, _ in awards))
