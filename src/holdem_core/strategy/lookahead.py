"""One-response lookahead: what each action is worth once every opponent has responded to it."""

from collections.abc import Sequence
from functools import partial
from math import sqrt
from typing import NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.cards.notation import HOLDINGS, holding_index, only
from holdem_core.kernel.board import EQUITY_ROW, NUTS_ROW
from holdem_core.kernel.lines import Branch, Line, Outcome, Seat, outcomes_of, sample_lines
from holdem_core.kernel.matchup import Matchup, Part
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.sizes import chips_behind
from holdem_core.rules.state import State
from holdem_core.strategy.parameters import Realisation
from holdem_core.strategy.policy import FIRST_RAISE_SLOT
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reading, Reads
from holdem_core.strategy.realisation import future_share

# Results are tallied in whole steps of this fraction of the chips at stake.
_RESOLUTION = 1 << 16


class ActionValue(NamedTuple):
    action: Action
    value: float
    """In chips, above folding now."""
    stderr: float
    folds: list[float]
    """How often each of `Lookahead.opponents` folds to it."""
    raises: list[float]
    equity: float
    """The share of the pot against the hands that go on without raising."""


class Beliefs(NamedTuple):
    """How each player is expected to respond, and what they are believed to hold."""

    reading: Reading
    reads: Reads
    ranges: Sequence[Range]


def beliefs_of(reading: Reading) -> Beliefs:
    return Beliefs(reading, reading.reads, reading.ranges)


class Lookahead:
    """Values actions other than folding, for the player to act who holds `cards`."""

    def __init__(self, beliefs: Beliefs, cards: Cards, actions: Sequence[Action]) -> None:
        self._reading, self._reads, self._ranges = beliefs
        self._cards, self._actions = cards, actions
        self._tuned, state = self._reading.model.parameters, self._reading.state
        self._player = legal_actions(state).player
        self.opponents = opponents_of(state, self._player)
        self._lines = [self._line(action) for action in actions]

    def tally(self, trials: int, seed: int, part: Part) -> list[int]:
        ranges = [self._ranges[p].weights for p in self.opponents]
        matchup = Matchup([only(*self._cards), *ranges], self._reading.state.board)
        return sample_lines(matchup, self._lines, trials, seed, part)

    def values(
        self, tally: Sequence[int], realisation: Realisation | None = None
    ) -> list[ActionValue]:
        """With the bots' estimate of later betting, unless another is given."""
        outcomes = outcomes_of(tally, len(self._lines), len(self.opponents) + 1)
        value = partial(self._value, realisation or self._tuned.realisation)
        return list(map(value, self._actions, self._lines, outcomes))

    def responses(self) -> list[dict[int, tuple[Numbers, Numbers]]]:
        """For each action, how often each holding of an opponent who can act folds and raises."""
        return [
            {
                player: (seat.response[:HOLDINGS], seat.response[HOLDINGS:])
                for player, seat in zip(self.opponents, line.seats[1:], strict=True)
                if seat.response
            }
            for line in self._lines
        ]

    def _line(self, action: Action) -> Line:
        after = self._reading.after(action)
        state = after.state
        alone = _turns(after, call_first=False)
        behind_a_call = _turns(after, call_first=True) if len(alone) > 1 else {}
        whole_stakes = [paid + stack for paid, stack in zip(state.paid, state.stacks, strict=True)]
        seats = [
            Seat(state.paid[self._player], 0, whole_stakes[self._player], is_call_all_in=False)
        ]
        for p in self.opponents:
            call_stake = min(state.paid[p] + state.round.bet - state.bets[p], whole_stakes[p])
            seat = Seat(state.paid[p], call_stake, call_stake, call_stake == whole_stakes[p])
            if p in alone:
                response = alone[p].policy.responses(self._reads[p])
                later = (
                    behind_a_call[p].policy.responses(self._reads[p])
                    if p in behind_a_call
                    else response
                )
                raise_stake = state.paid[p] - state.bets[p] + _usual_raise(alone[p])
                seat = seat._replace(
                    raise_stake=raise_stake, response=response, response_after_call=later
                )
            seats.append(seat)
        folded = [paid for p, paid in enumerate(state.paid) if p not in state.live]
        at_stake = state.pot + sum([max(seat.call_stake, seat.raise_stake) for seat in seats[1:]])
        return Line(seats, folded, state.dead_money, at_stake / _RESOLUTION)

    def _value(
        self, tuned: Realisation, action: Action, line: Line, outcome: Outcome
    ) -> ActionValue:
        unraised, raised, folds, raises = outcome
        state, unit, own = self._reading.state, line.unit, line.seats[0]
        paid = state.paid[self._player]
        trials = max(unraised.trials + raised.trials, 1)
        total, squares = unraised.result * unit, unraised.result_squared * unit * unit
        future = self._future(tuned, unraised, unit, own.stake - paid)

        # Facing a raise, the player takes the better of calling and folding, without peeking.
        stake = min(own.raise_stake, max([seat.raise_stake for seat in line.seats[1:]]))
        later = self._future(tuned, raised, unit, stake - paid)
        if raised.result * unit + later > -raised.trials * own.stake:
            total += raised.result * unit
            squares += raised.result_squared * unit * unit
            future += later
        else:
            total -= raised.trials * own.stake
            squares += raised.trials * own.stake**2
        variance = max(squares / trials - (total / trials) ** 2, 0.0)
        return ActionValue(
            action,
            (total + future) / trials + paid,
            sqrt(variance / trials),
            [count / trials for count in folds],
            [count / trials for count in raises],
            unraised.equity,
        )

    def _future(self, tuned: Realisation, branch: Branch, unit: float, put_in: int) -> float:
        """The worth of later streets' betting, summed over the branch's contested trials."""
        if not branch.contested_pots:
            return 0.0
        state, pots = self._reading.state, branch.contested_pots * unit
        behind = chips_behind(
            state, self._player, put_in, self._tuned.features.limit_bets_per_street
        )
        stack_to_pot = behind * branch.contested / pots
        return pots * self._future_share(tuned, branch.equity, stack_to_pot)

    def _future_share(self, tuned: Realisation, equity: float, stack_to_pot: float) -> float:
        state, nut_chance = self._reading.state, self._nut_chance(equity, tuned.nuts_fall)
        in_position = all(p < self._player or not state.stacks[p] for p in self.opponents)
        return future_share(
            tuned,
            equity,
            nut_chance,
            state.street,
            stack_to_pot,
            in_position=in_position,
        )

    def _nut_chance(self, equity: float, fall: float) -> float:
        board, holding = self._reading.state.board, holding_index(*self._cards)
        if not board:
            return float(equity ** (2 * fall - 1))
        standings = [self._ranges[p].standing(board) for p in self.opponents]
        toughest = min(standings, key=lambda rows: rows[EQUITY_ROW * HOLDINGS + holding])
        before = max(toughest[EQUITY_ROW * HOLDINGS + holding], 1e-3)
        return float(toughest[NUTS_ROW * HOLDINGS + holding] * min(equity / before, 1.0) ** fall)


def opponents_of(state: State, player: int) -> list[int]:
    """Clockwise from the player."""
    return sorted(set(state.live) - {player}, key=lambda p: (p < player, p))


def _turns(reading: Reading, *, call_first: bool) -> dict[int, Reading]:
    """Each opponent's turn, if those before them fold or check, or if the first of them calls."""
    turns: dict[int, Reading] = {}
    while (player := reading.state.actor) is not None:
        is_calling = (call_first and not turns) or not legal_actions(reading.state).call
        turns[player] = reading
        if not any(_is_owed_a_turn(reading, other, turns) for other in reading.state.live):
            break
        reading = reading.after(CALL if is_calling else FOLD)
    return turns


def _is_owed_a_turn(reading: Reading, player: int, turns: dict[int, Reading]) -> bool:
    state = reading.state
    return (
        player not in turns
        and state.stacks[player] > 0
        and state.acted_at[player] < state.round.bet
    )


def _usual_raise(reading: Reading) -> int:
    return next((action.to for action in reading.policy.menu[FIRST_RAISE_SLOT:] if action), 0)
