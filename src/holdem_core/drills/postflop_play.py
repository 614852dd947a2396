"""The course of a hand in the postflop trainer, and which of its decisions are worth asking."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from holdem_core.bots.bot import pick
from holdem_core.cards.notation import holding_index
from holdem_core.coach.advice import TIE
from holdem_core.coach.appraisal import Question
from holdem_core.coach.heads_up import SolvedStreet, solved_street
from holdem_core.coach.judging import judging
from holdem_core.coach.work import Steps, as_part
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import actor_of
from holdem_core.rules.hand import Hand
from holdem_core.rules.observation import Observation
from holdem_core.rules.state import State
from holdem_core.solver.solution import Decision
from holdem_core.strategy.hand_classes import classes_on
from holdem_core.strategy.model import Model
from holdem_core.strategy.policy import RangeStrategy
from holdem_core.strategy.reading import read
from holdem_core.strategy.styles import Traits

Opponent = Traits | None
"""A character plays by the policy. None plays as the coach's solves do."""

# A check is routine if sound play makes it with this share of its range.
_ROUTINE = 0.92
# As shares of the pot: the lead that makes a fold with nothing plain, and a call of an all-in.
_PLAIN_FOLD, _PLAIN_CALL = 0.035, 0.4


class Played(NamedTuple):
    hand: Hand
    actions: Sequence[Action]
    """Yours to choose from, unless the hand is over."""
    skipped: Sequence[int]
    """For each trivial move that was made for you, the count of actions before it."""


def play_on(model: Model, hand: Hand, you: int, opponent: Opponent, seed: int) -> Steps[Played]:
    """Up to your next decision that is not a routine check or a plain fold."""
    skipped: list[int] = []
    while hand.actor is not None:
        seen, at = hand.observation(), len(hand.state.actions)
        if hand.actor != you:
            strategy = yield from as_part(_strategy(model, seen, opponent), 0, 0)
            hand = hand.play(pick(strategy, seed + at))
            continue
        reads = opponent and [opponent] * len(hand.holes)
        question = Question(model, seen, None, reads, sharpens=False)
        solved = yield from as_part(solved_street(question), 0, 0)
        action = _needless(question, solved)
        if action and reads:
            sound, _, verdict = yield from as_part(judging(question), 0, 0)
            action = action if sound.actions[verdict.advised] == action else None
        if not action:
            return Played(hand, list(solved.decision.strategy), skipped)
        hand = hand.play(action)
        skipped.append(at)
    return Played(hand, [], skipped)


def _strategy(model: Model, seen: Observation, opponent: Opponent) -> Steps[dict[Action, float]]:
    holding = holding_index(*seen.known_cards())
    if opponent:
        return read(model, seen.state).policy.chances(opponent, holding)
    strategy = (yield from solved_street(Question(model, seen))).decision.strategy
    return {action: row[holding] for action, row in strategy.items()}


def _needless(question: Question, solved: SolvedStreet) -> Action | None:
    state, decision, holding = question.seen.state, solved.decision, question.holding
    if _is_plain_fold(state, decision, holding):
        return FOLD
    held = solved.history[actor_of(state)][-1].range.weights
    is_checked = decision.strategy[CALL][holding] >= _ROUTINE
    return CALL if is_checked and is_routine(held, decision.strategy) else None


def is_routine(held: Sequence[float], strategy: RangeStrategy) -> bool:
    """Whether nearly all of the range checks, as the caller does to the raiser."""
    shares = {action: sum(map(mul, held, row)) for action, row in strategy.items()}
    return FOLD not in strategy and shares[CALL] >= _ROUTINE * sum(shares.values())


def is_trivial(state: State, decision: Decision, holding: int) -> bool:
    """A plain fold, a plain call of an all-in, or a choice in which nothing is at stake."""
    values = [row[holding] for row in decision.values.values()]
    is_plain_call = list(decision.values) == [FOLD, CALL] and values[1] >= _PLAIN_CALL * state.pot
    is_idle = max(values) - min(values) < TIE * state.pot and len(values) > 2
    return is_plain_call or is_idle or _is_plain_fold(state, decision, holding)


def lead_of(decision: Decision, holding: int) -> float:
    """How far the best kind of action is ahead of the next: folding, calling or betting."""
    by_kind: dict[str, float] = {}
    for action, row in decision.values.items():
        by_kind[action.kind] = max(row[holding], by_kind.get(action.kind, row[holding]))
    best, *others = sorted(by_kind.values(), reverse=True)
    return best - max(others, default=best)


def _is_plain_fold(state: State, decision: Decision, holding: int) -> bool:
    named = classes_on(state.board)[holding]
    if FOLD not in decision.values or not named or named.kind not in ("air", "missed-draw"):
        return False
    others = [row[holding] for action, row in decision.values.items() if action != FOLD]
    return max(others) <= -_PLAIN_FOLD * state.pot
