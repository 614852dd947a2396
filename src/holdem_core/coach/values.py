"""What each action is worth, with its error."""

from collections.abc import Sequence
from math import exp, hypot, prod

from holdem_core.cards.card import Cards
from holdem_core.coach.anchoring import overratings
from holdem_core.coach.beliefs import LOOSER, TIGHTER, Beliefs
from holdem_core.coach.solving import Solution
from holdem_core.kernel.matchup import WHOLE
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.pots import winnable
from holdem_core.rules.streets import is_betting_over
from holdem_core.strategy.lookahead import Lookahead, Option
from holdem_core.strategy.postflop_features import chips_behind
from holdem_core.strategy.preflop_realisation import TERMS, depth_of, playability, realised_share
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reading
from holdem_core.strategy.sizing import effective_all_in, entered
from holdem_core.strategy.styles import BALANCED, Traits

# The budget and the seed are fixed, so that a review repeats exactly.
_SEED, _TRIALS = 0, 4096
# A bet of many times the pot has a wide spread of results, and needs more trials to pin down.
_LARGE_BET, _LARGE_BET_TRIALS = 8, 49_152
# How far the estimate of later betting may be off, as a share of the pot that is played for, by
# street. It fades as the stacks run out.
_LATER_BETTING_ERROR = (0.05, 0.06, 0.05, 0.0)


class _Valuer(Lookahead):
    """The bots' lookahead, with the coach's beliefs and a finer model of play after the flop."""

    def __init__(self, beliefs: Beliefs, cards: Cards, actions: Sequence[Action]) -> None:
        self._beliefs = beliefs
        super().__init__(beliefs.reading, cards, actions)

    def _range(self, player: int) -> Range:
        return self._beliefs.ranges[player]

    def _traits(self, player: int) -> Traits:
        return self._beliefs.traits[player]

    def _future_share(self, equity: float, stack_to_pot: float, put_in: int) -> float:
        state, player = self._reading.state, self._player
        if state.board:
            return super()._future_share(equity, stack_to_pot, put_in)
        # Of those yet to act, it is mostly the big blind who comes along.
        rivals = entered(state, player) or [state.setup.big_blind_player]
        is_raising = state.bets[player] + put_in > state.round.bet
        initiative = 1 if is_raising else -bool(self._reading.story.raisers)
        position = sum(1 if player > rival else -1 for rival in rivals) / len(rivals)
        edge = TERMS["position"] * position + TERMS["initiative"] * initiative
        low, high = sorted(self._cards)
        plays = playability(high.rank, low.rank, suited=high.suit == low.suit)
        depth = depth_of(stack_to_pot, state.setup.structure)
        field = 1 if is_raising else len(rivals) + (not state.setup.blinds[player]) / 2
        return realised_share(equity, field, depth, edge, plays) - equity if depth else 0.0


class Valuation:
    """The same actions, valued under any beliefs. Folding is worth exactly nothing."""

    def __init__(
        self, reading: Reading, cards: Cards, actions: Sequence[Action], usual: Sequence[float]
    ) -> None:
        state, (player, call, _) = reading.state, legal_actions(reading.state)
        pot = winnable(state, player, call)
        is_large = min(actions[-1].to, effective_all_in(state, player)) > _LARGE_BET * pot
        self._cards, self._actions = cards, actions
        self._trials = _LARGE_BET_TRIALS if is_large else _TRIALS
        self._balanced = Beliefs(reading, [BALANCED] * len(state.stacks), reading.ranges)
        self._plain = self._look_ahead(self._balanced)
        is_call_exact = is_betting_over(reading.after(CALL).state)
        self._excesses = overratings(
            self._plain, usual, pot, is_call_exact=is_call_exact, is_preflop=not state.board
        )
        self.usual = list(usual)
        """How often sound play takes each action."""
        if is_call_exact:
            self.usual = _sharpened(usual, self.under(self._balanced), pot)

    def under(self, beliefs: Beliefs) -> list[Option]:
        """What a known style changes is kept in full."""
        options = (
            self._plain if beliefs.traits == self._balanced.traits else self._look_ahead(beliefs)
        )
        return [o._replace(value=o.value - x) for o, x in zip(options, self._excesses, strict=True)]

    def second_opinions(
        self, beliefs: Beliefs, options: list[Option], solution: Solution | None
    ) -> list[list[Option]]:
        """The values against tighter and looser ranges. `options` are those under the beliefs.

        Solved values move as far as lookahead's do.
        """
        views = [self.under(beliefs.slanted(slant)) for slant in (TIGHTER, LOOSER)]
        if not solution:
            return views
        gaps = [a.value - b.value for a, b in zip(solution.options, options, strict=True)]
        return [
            [o._replace(value=o.value + gap) for o, gap in zip(view, gaps, strict=True)]
            for view in views
        ]

    def _look_ahead(self, beliefs: Beliefs) -> list[Option]:
        valuer = _Valuer(beliefs, self._cards, self._actions[1:])
        options = valuer.options(valuer.tally(self._trials, _SEED, WHOLE))
        return [
            Option(FOLD, 0.0, 0.0, [], [], 0.0),
            *[_with_model_error(beliefs, o) for o in options],
        ]


def _sharpened(usual: Sequence[float], options: Sequence[Option], pot: int) -> list[float]:
    """Where a check or a call ends the betting its value is exact, and sound play heeds it."""
    fold, call, *raises = usual
    raising = max(1 - fold - call, 0.0)
    values = (0.0, options[1].value, max([option.value for option in options[2:]], default=0.0))
    odds = [
        share * exp(BALANCED.foresight * (value - max(values)) / pot)
        for share, value in zip((fold, call, raising), values, strict=True)
    ]
    fold, call, now_raising = (one / sum(odds) for one in odds)
    return [fold, call, *[min(share * now_raising / max(raising, 1e-9), 1.0) for share in raises]]


def _with_model_error(beliefs: Beliefs, option: Option) -> Option:
    state = beliefs.reading.state
    player, call, _ = legal_actions(state)
    put_in = option.action.to - state.bets[player] if option.action.kind == "cbr" else call
    pot = winnable(state, player, put_in) + put_in - call
    depth = min(chips_behind(state, player, put_in) / pot, 1.0)
    error = _LATER_BETTING_ERROR[state.street] * pot * depth * (1 - prod(option.folds))
    return option._replace(stderr=hypot(option.stderr, error))
