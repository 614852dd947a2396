"""From lookahead's values in chips to values in prizes, in a pot of three or more.

Each opponent folds or goes on as the policy says, and the hand is then checked down. That is worth
something in prizes and something in chips. Whatever else lookahead finds in later betting counts at
the rate of the present pot.
"""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from operator import mul
from typing import NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.cards.notation import HOLDINGS, HOLES, only
from holdem_core.kernel.matchup import Matchup
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import actor_of, legal_actions
from holdem_core.rules.pots import Pot, pots_of
from holdem_core.rules.prizes import Prizes
from holdem_core.rules.state import State
from holdem_core.rules.streets import collect
from holdem_core.solver.payoffs import after_folding
from holdem_core.strategy.lookahead import Beliefs
from holdem_core.strategy.reading import Reading

_TRIALS = 8192
# A rarer answer is taken to be the other one.
_LEAST_CHANCE = 0.004


class _Ending(NamedTuple):
    chance: float
    state: State
    ranges: Sequence[Numbers]


def values_in_prizes(
    beliefs: Beliefs, cards: Cards, prizes: Prizes, in_chips: Mapping[Action, float]
) -> dict[Action, float]:
    """Both kinds of value are above folding."""
    reading = beliefs.reading
    state, player = reading.state, actor_of(reading.state)
    is_possible = list(map({*cards, *state.board}.isdisjoint, HOLES))
    ranges = [array("d", map(mul, one.weights, is_possible)) for one in beliefs.ranges]
    ranges[player] = only(*cards)

    def worth(action: Action) -> tuple[float, float]:
        prize, chips = 0.0, 0.0
        for chance, end, held in _endings(beliefs, reading.after(action), ranges, 1.0):
            for share, won in _showdowns(end, held):
                prize += chance * share * prizes(end, won)[player]
                chips += chance * share * (end.stacks[player] + won[player])
        return prize, chips

    whole_pot = [state.pot * (p == player) for p in range(len(state.stacks))]
    rate = (prizes(state, whole_pot)[player] - after_folding(state, prizes, player)) / state.pot
    folding, values = worth(FOLD), {}
    for action, value in in_chips.items():
        prize, chips = folding if action == FOLD else worth(action)
        values[action] = prize - folding[0] + rate * (value - (chips - folding[1]))
    return values


def _endings(
    beliefs: Beliefs, reading: Reading, ranges: Sequence[Numbers], chance: float
) -> Iterator[_Ending]:
    player = reading.state.actor
    if player is None:
        yield _Ending(chance, collect(reading.state), ranges)
        return
    folds, going_on = 0.0, ranges[player]
    if legal_actions(reading.state).call:
        folding = reading.policy.responses(beliefs.reads[player])[:HOLDINGS]
        going_on = array("d", [w * (1 - f) for w, f in zip(going_on, folding, strict=True)])
        folds = 1 - sum(going_on) / sum(ranges[player])
    if chance * min(folds, 1 - folds) < _LEAST_CHANCE:
        folds = round(folds)
    if folds > 0:
        yield from _endings(beliefs, reading.after(FOLD), ranges, chance * folds)
    if folds < 1:
        narrowed = [*ranges[:player], going_on, *ranges[player + 1 :]]
        yield from _endings(beliefs, reading.after(CALL), narrowed, chance * (1 - folds))


def _showdowns(state: State, ranges: Sequence[Numbers]) -> Iterator[tuple[float, list[float]]]:
    """Each way to share the pots, with its chance. A tie among only some is a toss between them."""
    pots, live, nothing = pots_of(state), state.live, [0.0] * len(state.stacks)
    shares, all_tie = dict.fromkeys(live, 1.0), 0.0
    if len(live) > 1:
        matchup = Matchup([ranges[p] for p in live], state.board)
        tally = matchup.sample(_TRIALS, 0)
        if tally[-1]:
            all_tie = tally[len(live) - 1] / tally[-1]
            equities = zip(live, matchup.estimate(tally).equity, strict=True)
            shares = {p: max(equity - all_tie / len(live), 1e-9) for p, equity in equities}
    if all_tie:
        split = [
            sum([pot.amount / len(pot.players) for pot in pots if p in pot.players])
            for p in range(len(nothing))
        ]
        yield all_tie, split
    yield from _awards(pots, shares, 1 - all_tie, nothing)


def _awards(
    pots: Sequence[Pot], shares: Mapping[int, float], chance: float, won: list[float]
) -> Iterator[tuple[float, list[float]]]:
    """The best hand takes every pot that it can, and the rest are played for again."""
    if not pots:
        yield chance, won
        return
    total = sum([shares[p] for p in pots[0].players])
    for winner in pots[0].players:
        taken = sum([pot.amount for pot in pots if winner in pot.players])
        more = [chips + taken * (p == winner) for p, chips in enumerate(won)]
        left = [pot for pot in pots if winner not in pot.players]
        yield from _awards(left, shares, chance * shares[winner] / total, more)
