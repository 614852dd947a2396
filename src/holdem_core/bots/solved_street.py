"""An expert's play after the flop, with two players left.

It solves the street from its start, with the ranges that the table reads. A bet that is not in that
tree is answered by solving again from just before it, with that very bet among the sizes.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add, mul

from holdem_core.bots.bias import biased
from holdem_core.cards.card import Cards
from holdem_core.kernel import rows
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import Action
from holdem_core.rules.betting import act, actor_of, legal_actions
from holdem_core.rules.prizes import prizes_at_stake
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.solver.methods import playing_method
from holdem_core.solver.payoffs import payoff_of
from holdem_core.solver.solution import FirstStreet
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Line, Spot, without_rare_holdings
from holdem_core.solver.tree import tree_of
from holdem_core.strategy.locks import either, policy_among, policy_locks, trembles
from holdem_core.strategy.model import Model
from holdem_core.strategy.policy import RangeStrategy
from holdem_core.strategy.reading import Reading, readings_of
from holdem_core.strategy.styles import Traits

# Too rare to be played, but it gives every holding a strategy at every decision.
_OWN_TREMBLE = 0.002
_FLOP_SHARE_LEFT_OUT = 0.01
# A solved street takes about 1 MB. Only the arena, which plays one flop many times, gets near this.
_MOST_ON_A_BOARD = 48


def street_strategy(model: Model, state: State, traits: Traits) -> RangeStrategy:
    subgame, readings = _subgame(model, state, actor_of(state), traits)
    return subgame.strategy(readings[-1])


def thinking(model: Model, state: State, player: int, traits: Traits) -> Iterator[float]:
    """Does the solve that the player's next decision is likeliest to need. Yields its progress."""
    return _subgame(model, state, player, traits)[0].steps()


class _Subgame:
    def __init__(self, root: Reading, player: int, ranges: Sequence[Numbers], line: Line) -> None:
        self._root, self._player, self._ranges, self._line = root, player, ranges, line
        self._solve: Solve | None = None
        self._solved: FirstStreet | None = None

    def steps(self) -> Iterator[float]:
        """A decision that is asked for meanwhile carries on from where this has got to."""
        while not self._solved:
            if not self._solve:
                spot = self._spot()
                self._solve = Solve(spot, playing_method(spot))
            elif self._solve.progress < 1:
                self._solve.step()
            else:
                self._solved, self._solve = self._solve.solution.first_street(), None
            yield self._solve.progress if self._solve else 1.0

    def strategy(self, reading: Reading) -> RangeStrategy:
        """What the expert really plays there, or what it expects of the opponent."""
        for _ in self.steps():
            pass
        assert self._solved
        state, traits = reading.state, reading.reads[self._player]
        strategy, values = self._solved.decisions[state.actions[len(self._root.state.actions) :]]
        by_policy = policy_among(reading, reading.policy.choices(traits), tuple(strategy))
        whole = _filled(strategy, by_policy)
        if state.actor != self._player:
            return whole
        most_loss = reading.model.parameters.expert.most_loss_to_style[1] * state.pot
        return biased(whole, values, reading, traits, most_loss)

    def ranges_after(self, readings: Sequence[Reading], line: Line) -> list[Numbers]:
        ranges, floor = list(self._ranges), self._root.model.parameters.narrowing.floor
        for reading, action in zip(readings, line, strict=False):
            side = reading.state.live.index(actor_of(reading.state))
            ranges[side] = rows.narrow(ranges[side], self.strategy(reading)[action], floor)
        return ranges

    def _spot(self) -> Spot:
        root, state, tuned = self._root, self._root.state, self._root.model.parameters.expert
        # The policy plays what is left out, and it knows only chips.
        is_for_chips = not prizes_at_stake(state.setup)
        left_out = _FLOP_SHARE_LEFT_OUT if state.street == 1 and is_for_chips else 0.0
        first, last = [without_rare_holdings(one, state.board, left_out) for one in self._ranges]
        sizes = (_sizes(root), *[tuned.later_sizes] * (FULL_BOARD - len(state.board)))
        spot = Spot(state, (first, last), sizes, self._line, payoff=payoff_of(state.setup))
        (rival,) = set(state.live) - {self._player}
        tree, probability = tree_of(spot), tuned.lock_probability[state.street - 1]
        locks = trembles(tree, [rival], tuned.tremble)
        locks |= trembles(tree, [self._player], _OWN_TREMBLE)
        if probability:
            expected = policy_locks(tree, root, rival, root.reads[rival], probability)
            locks |= {line: either(lock, locks[line]) for line, lock in expected.items()}
        return spot._replace(locks=locks)


def _filled(solved: RangeStrategy, by_policy: RangeStrategy) -> RangeStrategy:
    """The policy plays the holdings that were too rare to be solved."""
    is_left_out = [not any(chances) for chances in zip(*solved.values(), strict=True)]
    return {
        action: array("d", map(add, row, map(mul, by_policy[action], is_left_out)))
        for action, row in solved.items()
    }


def _sizes(root: Reading) -> tuple[tuple[float, ...], ...]:
    """The policy's: a bet if there has been none, and two raises."""
    bets, raises = root.model.parameters.sizing.postflop[root.state.street - 1]
    return (raises, raises) if root.state.round.bet else (bets, raises, raises)


def _subgame(
    model: Model, state: State, player: int, traits: Traits
) -> tuple[_Subgame, list[Reading]]:
    """The last one that the street's actions lead to, and the readings from its root on."""
    reads = [traits if one == player else model.balanced for one in range(len(state.stacks))]
    readings = [
        one
        for one in readings_of(model, state, reads)
        if one.state.board == state.board and len(one.state.live) == 2
    ]
    line = state.actions[len(readings[0].state.actions) :]
    ranges = [readings[0].ranges[one].weights for one in state.live]
    root, subgame = 0, _remembered(readings[0], player, ranges, ())
    for at, action in enumerate(line):
        if _leaves_the_tree(readings[root], readings[at], action):
            ranges = subgame.ranges_after(readings[root:at], line[root:at])
            root, subgame = at, _remembered(readings[at], player, ranges, (action,))
    return subgame, readings[root:]


def _leaves_the_tree(root: Reading, reading: Reading, action: Action) -> bool:
    """By its size, or by using up the tree's raises while the rules allow another."""
    if not action.to:
        return False
    raises = len(reading.aggressors.raisers) - len(root.aggressors.raisers) + 1
    after = act(reading.state, action)
    is_last = (
        raises >= len(_sizes(root)) and after.actor is not None and legal_actions(after).raise_to
    )
    return bool(is_last) or action not in reading.policy.menu


def _remembered(root: Reading, player: int, ranges: Sequence[Numbers], line: Line) -> _Subgame:
    known = _ON_BOARD[root.state.street - 1](root.state.board)
    key = root.model, root.state, root.reads[player], player, line
    known[key] = subgame = known.pop(key, None) or _Subgame(root, player, ranges, line)
    for stale in list(known)[:-_MOST_ON_A_BOARD]:
        del known[stale]
    return subgame


def _none_yet(_board: Cards) -> dict[object, _Subgame]:
    return {}


# For each street, so that a hand's later boards do not push its flop out.
_ON_BOARD = [lru_cache(maxsize=2)(_none_yet) for _ in range(3)]
