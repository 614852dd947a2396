"""What each action is worth, with its error."""

from collections.abc import Sequence
from functools import partial
from math import exp, hypot, prod

from holdem_core.cards.card import Cards
from holdem_core.cards.classes import class_of
from holdem_core.coach.anchoring import anchoring_corrections
from holdem_core.coach.beliefs import tighter_and_looser
from holdem_core.coach.solving import Solved
from holdem_core.kernel.matchup import WHOLE
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import actor_of, legal_actions
from holdem_core.rules.pots import winnable
from holdem_core.rules.sizes import chips_behind, effective_all_in, entered
from holdem_core.rules.streets import is_betting_over
from holdem_core.solver.preflop.realisation import pot_type, realised_ratio, situation_of
from holdem_core.strategy.lookahead import ActionValue, Beliefs, Lookahead, beliefs_of
from holdem_core.strategy.preflop_solving import realisation_of
from holdem_core.strategy.reading import Reading

# The budget and the seed are fixed, so that a review repeats exactly.
_SEED, _TRIALS = 0, 4096
# A bet of many times the pot has a wide spread of results, and needs more trials to pin down.
_LARGE_BET, _LARGE_BET_TRIALS = 8, 49_152


def _preflop_future_share(
    reading: Reading, cards: Cards, equity: float, stack_to_pot: float, put_in: int
) -> float:
    """A finer model of play after the flop than the bots' lookahead has."""
    state = reading.state
    player = actor_of(state)
    # Of those yet to act, it is mostly the big blind who comes along.
    rivals = entered(state, player) or [state.setup.big_blind_player]
    is_raising = state.bets[player] + put_in > state.round.bet
    pot = pot_type(state.setup.structure, len(reading.aggressors.raisers) + is_raising)
    field = 1 if is_raising else len(rivals) + (not state.setup.blinds[player]) / 2
    against_one = field * equity / (1 + (field - 1) * equity)
    ratios = [
        realised_ratio(
            realisation_of(reading.model),
            situation_of(pot, is_aggressor=is_raising, in_position=player > rival),
            stack_to_pot,
            class_of(cards),
            against_one,
        )
        for rival in rivals
    ]
    return equity * (sum(ratios) / len(ratios) - 1)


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
        self._balanced = beliefs_of(reading)
        self._plain = self._look_ahead(self._balanced)
        is_call_exact = is_betting_over(reading.after(CALL).state)
        self._excesses = anchoring_corrections(
            reading.model.parameters.coach,
            self._plain,
            usual,
            pot,
            is_call_exact=is_call_exact,
            is_preflop=not state.board,
        )
        self.usual = list(usual)
        """How often sound play takes each action."""
        if is_call_exact:
            self.usual = _tilted_by_value(
                usual, self.under(self._balanced), reading.model.balanced.ev_weight / pot
            )

    def under(self, beliefs: Beliefs) -> list[ActionValue]:
        """What a known style changes is kept in full."""
        is_plain = tuple(beliefs.reads) == self._balanced.reads
        options = self._plain if is_plain else self._look_ahead(beliefs)
        return [o._replace(value=o.value - x) for o, x in zip(options, self._excesses, strict=True)]

    def against_other_ranges(
        self, beliefs: Beliefs, options: list[ActionValue], solution: Solved | None
    ) -> list[list[ActionValue]]:
        """The values against tighter and looser ranges. `options` are those under the beliefs.

        A solve is not run again: its values are shifted by as much as lookahead's change.
        """
        views = [self.under(other) for other in tighter_and_looser(beliefs)]
        if not solution:
            return views
        gaps = [a.value - b.value for a, b in zip(solution.options, options, strict=True)]
        return [
            [o._replace(value=o.value + gap) for o, gap in zip(view, gaps, strict=True)]
            for view in views
        ]

    def _look_ahead(self, beliefs: Beliefs) -> list[ActionValue]:
        reading = beliefs.reading
        future = (
            None if reading.state.board else partial(_preflop_future_share, reading, self._cards)
        )
        lookahead = Lookahead(beliefs, self._cards, self._actions[1:], future)
        options = lookahead.values(lookahead.tally(self._trials, _SEED, WHOLE))
        return [
            ActionValue(FOLD, 0.0, 0.0, [], [], 0.0),
            *[_with_model_error(beliefs, o) for o in options],
        ]


def _tilted_by_value(
    usual: Sequence[float], options: Sequence[ActionValue], per_chip: float
) -> list[float]:
    """Where a check or a call ends the betting its value is exact, and sound play heeds it."""
    fold, call, *raises = usual
    raising = max(1 - fold - call, 0.0)
    values = (0.0, options[1].value, max([option.value for option in options[2:]], default=0.0))
    odds = [
        share * exp(per_chip * (value - max(values)))
        for share, value in zip((fold, call, raising), values, strict=True)
    ]
    fold, call, now_raising = (one / sum(odds) for one in odds)
    return [fold, call, *[min(share * now_raising / max(raising, 1e-9), 1.0) for share in raises]]


def _with_model_error(beliefs: Beliefs, option: ActionValue) -> ActionValue:
    state, tuned = beliefs.reading.state, beliefs.reading.model.parameters
    player, call, _ = legal_actions(state)
    put_in = option.action.to - state.bets[player] if option.action.kind == "cbr" else call
    pot = winnable(state, player, put_in) + put_in - call
    depth = min(
        chips_behind(state, player, put_in, tuned.features.limit_bets_per_street) / pot, 1.0
    )
    error = tuned.coach.later_betting_error[state.street] * pot * depth * (1 - prod(option.folds))
    return option._replace(stderr=hypot(option.stderr, error))
