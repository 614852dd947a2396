"""What each tuned number in `data/parameters.json` means. The twin reads the same file."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Span = tuple[float, float]


class Sizing(NamedTuple):
    postflop: tuple[tuple[tuple[float, ...], ...], ...]
    """For the flop, turn and river: shares of the pot for a bet, and for a raise."""
    committed_preflop: float
    """A raise of this much of the stack leaves too little to fold, so it becomes all-in."""
    push_or_fold: float
    """With this many big blinds or fewer, the only raise before the flop is all-in."""
    short_to_deep: Span
    """In big blinds."""
    open: tuple[Span, Span]
    """Multiples of the bet, from short to deep: in position, then out of it. Likewise below."""
    isolate: tuple[Span, Span]
    three_bet: tuple[Span, Span]
    four_bet: tuple[Span, Span]
    largest_jam: float
    """Before the flop, an all-in for more pots than this is played as the ordinary raise."""


class PreflopSolving(NamedTuple):
    iterations: int | None
    """With none, the solver chooses by the depth and the size of the tree."""
    limp_qualities: tuple[float, ...]
    """Percentiles of starting hands."""
    limp_chances: tuple[float, ...]
    """How often people limp a hand at each of them, from outside the blinds."""


class Features(NamedTuple):
    """The limits of what the networks were fitted to. Beyond them, play is as at the limit."""

    deepest: float
    most_ante: float
    bets: Span
    """In pots."""
    stacks_to_pot: Span
    limit_bets_per_street: float
    """In fixed-limit, about this many big bets are really at stake on each street left."""


class Narrowing(NamedTuple):
    other_sizes: float
    """How far a raise of one size counts as evidence of the hands that would choose another."""
    floor: float
    """Odd play cannot empty a range: this share of it stays, whatever the policy says."""


class Price(NamedTuple):
    large_call_discount: float
    """The share of a style's leanings that is dropped against the largest bets."""
    large_call_big_blinds: Span
    """Before the flop, the calls over which that happens. A call of the whole stack is one too."""
    overbets: Span
    """After the flop, the prices over which it happens."""
    cheap_calls: Span
    """The prices over which the leanings set in: nobody's style makes them fold for a few chips."""


class Realisation(NamedTuple):
    nuts_premium: float
    """As a share of the pot, with deep stacks on the flop. So are the next two."""
    middling_cost: float
    position: float
    by_street: tuple[float, ...]
    deep_stack_to_pot: float
    nuts_fall: float
    """Hands that go on against a bet leave a holding less chance of the nuts, by this power of
    the fall in its equity."""


class Lookahead(NamedTuple):
    doubt: float
    """The chance that a fold or a call starts with, where the policy would never make it."""


class Expert(NamedTuple):
    later_sizes: tuple[tuple[float, ...], ...]
    """Shares of the pot for a bet and a raise, on the streets that are still to come."""
    lock_probability: tuple[float, ...]
    """For the flop, turn and river: how often the opponent is locked to the policy."""
    tremble: float
    """How often the opponent is taken to act at random, so that any bet may be a bluff."""
    most_loss_to_style: tuple[float, float]
    """The most that a style's action may lose: big blinds before the flop, and pots after it."""


class Coach(NamedTuple):
    flop_sizes: tuple[tuple[tuple[float, ...], ...], ...]
    """For each street that is left: shares of the pot for a bet, a raise, and so on."""
    turn_sizes: tuple[tuple[tuple[float, ...], ...], ...]
    river_sizes: tuple[tuple[tuple[float, ...], ...], ...]
    tremble: float
    """How often a sound player is taken to have made any action with the policy's range for it."""
    rare: float
    """After an action that the solution takes less often, the rest is solved again."""
    lock_probability: float
    """How often an opponent with a known style is locked to it on the present street."""
    clear_gain: tuple[float, float]
    """What an adjustment must gain beyond its error: a share of the pot, and big blinds."""
    preflop_error: float
    """The measured error of a solve before the flop, in pots."""
    realisation_error: tuple[float, float]
    """Of the pot on the flop: up to one raise, and re-raised."""
    lookahead_error: tuple[float, ...]
    """By street: the measured error of a value from lookahead, in pots, if betting can go on."""


class Parameters(NamedTuple):
    sizing: Sizing
    preflop_solving: PreflopSolving
    features: Features
    narrowing: Narrowing
    price: Price
    realisation: Realisation
    lookahead: Lookahead
    expert: Expert
    coach: Coach
    coach_realisation: Realisation
    """Fitted to solves by `tools.figures calibration`."""


def parse_parameters(stored: Mapping[str, Mapping[str, Any]]) -> Parameters:
    groups = {
        name: group(**{key: _frozen(value) for key, value in stored[name].items()})
        for name, group in Parameters.__annotations__.items()
    }
    return Parameters(**groups)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
