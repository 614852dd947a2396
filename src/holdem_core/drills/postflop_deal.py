"""The start of a hand in the postflop trainer.

Whole ranges are played up to your first decision, and cards are given out only then. So each
holding is as likely as it is to have been played that way.
"""

from math import exp
from operator import mul
from random import Random
from typing import Literal, NamedTuple

from holdem_core.cards.card import DECK, Cards
from holdem_core.cards.notation import HOLES
from holdem_core.coach.appraisal import Question
from holdem_core.coach.heads_up import solved_street
from holdem_core.coach.work import Steps, as_part
from holdem_core.drills.boards import BoardKind, runout_of
from holdem_core.drills.postflop_play import Opponent, is_routine, is_trivial, lead_of
from holdem_core.drills.pots import TwoWayPot
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.betting import act, actor_of
from holdem_core.rules.hand import Hand, restore
from holdem_core.rules.observation import observe
from holdem_core.rules.sizes import effective_all_in
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.rules.streets import advance
from holdem_core.solver.solution import Decision
from holdem_core.strategy.model import Model
from holdem_core.strategy.policy import RangeStrategy
from holdem_core.strategy.reading import read, readings_of

Against = Literal["any", "no-bet", "bet", "raise"]
"""What you face at your first decision."""

Dealt = tuple[Hand, list[Action]]
"""With the actions that you may choose from."""

_BETS_FACED = {"no-bet": 0, "bet": 1, "raise": 2}
# For each board in turn: the least share of a range that must take the action which is wanted.
_LEAST_SHARES = (0.05, 0.02, 0.02, 0.01, 0.005, 0.005)
# As shares of the pot. A hand is e times less likely for each such lead of its best kind of action.
_CLOSE = 0.05
# And it is this much less likely if no action loses enough to be blamed.
_BLAMED, _HARMLESS_ODDS = 0.035, 0.2


class Brief(NamedTuple):
    pot: TwoWayPot
    you: int
    opponent: Opponent
    street: int
    board: BoardKind
    against: Against


def deal_postflop(model: Model, brief: Brief, rng: Random) -> Steps[Dealt]:
    for least_share in _LEAST_SHARES:
        if dealt := (yield from as_part(_dealing(model, brief, least_share, rng), 0, 1)):
            return dealt
    raise InvalidInput("this hardly ever happens in sound play: choose other seats or another bet")


def _dealing(model: Model, brief: Brief, least_share: float, rng: Random) -> Steps[Dealt | None]:
    runout = runout_of(brief.board, rng)
    ranges, state = _preflop_ranges(model, brief), advance(brief.pot.state, runout)
    while True:
        player = actor_of(state)
        is_possible = list(map(set(state.board).isdisjoint, HOLES))
        held = list(map(mul, ranges[player], is_possible))
        if player == brief.you or not brief.opponent:
            decision = (yield from solved_street(Question(model, observe((), state)))).decision
            strategy = decision.strategy
        else:
            strategy = read(model, state).policy.strategy(brief.opponent)
        if player == brief.you and _is_wanted(brief, state, held, strategy):
            hand = _with_cards(state, ranges, decision, rng)
            return (hand, list(strategy)) if hand else None
        after = _leading_on(brief, state, held, strategy)
        odds = list(map(sum, after.values()))
        if sum(odds) <= least_share * sum(held):
            return None
        (action,) = rng.choices(list(after), odds)
        ranges[player], state = after[action], advance(act(state, action), runout)


def _preflop_ranges(model: Model, brief: Brief) -> dict[int, list[float]]:
    state = brief.pot.state
    ranges = {player: [1.0] * len(HOLES) for player in state.live}
    for reading, action in zip(readings_of(model, state), state.actions, strict=False):
        if (player := actor_of(reading.state)) in ranges:
            traits = (player != brief.you and brief.opponent) or model.balanced
            chances = reading.policy.strategy(traits)[action]
            ranges[player] = list(map(mul, ranges[player], chances))
    return ranges


def _bets_made(state: State, brief: Brief) -> int:
    """On this street."""
    count = 0
    for action in reversed(state.actions[len(brief.pot.state.actions) :]):
        if not action.to:
            break
        count += 1
    return count if state.round.bet else 0


def _is_wanted(brief: Brief, state: State, held: list[float], strategy: RangeStrategy) -> bool:
    if state.street < brief.street or is_routine(held, strategy):
        return False
    return brief.against == "any" or _bets_made(state, brief) == _BETS_FACED[brief.against]


def _leading_on(
    brief: Brief, state: State, held: list[float], strategy: RangeStrategy
) -> dict[Action, list[float]]:
    """The actor's range after each action that can still lead to the decision that is wanted."""
    player, bets = actor_of(state), _bets_made(state, brief)

    def leads_on(action: Action) -> bool:
        if state.street < brief.street:
            return action != FOLD and action.to < effective_all_in(state, player)
        if brief.against == "any" or not action.to:
            wanted = _BETS_FACED.get(brief.against, 0)
            makes_next_bet = wanted > 0 and (wanted % 2 == 1) == (player != brief.you)
            return act(state, action).actor is not None and not makes_next_bet
        to_come = _BETS_FACED[brief.against] - bets
        return to_come > 0 and (to_come % 2 == 1) == (player != brief.you)

    return {a: list(map(mul, held, row)) for a, row in strategy.items() if leads_on(a)}


def _with_cards(
    state: State, ranges: dict[int, list[float]], decision: Decision, rng: Random
) -> Hand | None:
    """Your hand is most often a close one, and cards to come are drawn after both."""
    you, used = actor_of(state), set(state.board)
    holes: list[Cards] = [()] * len(state.stacks)
    for player in (you, *set(ranges) - {you}):
        odds = list(map(mul, ranges[player], map(used.isdisjoint, HOLES)))
        if player == you:
            odds = [w and w * _interest(state, decision, at) for at, w in enumerate(odds)]
        if not any(odds):
            return None
        holes[player] = rng.choices(HOLES, odds)[0][::-1]
        used |= {*holes[player]}
    to_come = rng.sample([card for card in DECK if card not in used], FULL_BOARD - len(state.board))
    return restore(state.setup, holes, (*state.board, *to_come), state.actions)


def _interest(state: State, decision: Decision, holding: int) -> float:
    if not any(row[holding] for row in decision.strategy.values()):
        return 0.0
    if is_trivial(state, decision, holding):
        return 0.0
    values = [row[holding] for row in decision.values.values()]
    can_go_wrong = max(values) - min(values) >= _BLAMED * state.pot
    closeness = exp(-lead_of(decision, holding) / state.pot / _CLOSE)
    return closeness * (1 if can_go_wrong else _HARMLESS_ODDS)
