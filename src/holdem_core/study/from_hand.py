"""A decision of a played hand, as a spot that begins where its street does."""

from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.coach.appraisal import Question
from holdem_core.coach.heads_up import is_heads_up, solved_street
from holdem_core.coach.work import Steps
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import CALL, Action
from holdem_core.solver.spot import Line, Spot


class Excerpt(NamedTuple):
    spot: Spot
    """As the coach solved it, for its ranges and sizes."""
    pot: int
    stack: int
    elsewhere: Sequence[int]
    """The chips that the two hold beyond `stack`, then the other players' stacks."""
    given: Line
    """Actions that the ranges already reflect, so that every holding is to take them."""
    line: Line
    """From the street's start to the decision."""
    taken: Line
    """The bet that was made there, if one was."""


def excerpt_of(question: Question) -> Steps[Excerpt]:
    """The coach's solve may begin in mid-street, after a fold or a rare bet. The chips that both
    have matched by then go into the pot, and the rest is one bet.
    """
    if not is_heads_up(question.seen.state):
        raise InvalidInput("only a decision after the flop, with two players left, can be opened")
    found = yield from solved_street(question)
    root = found.spot.state
    matched, bet = sorted([root.bets[player] for player in root.live])
    behind = [root.stacks[player] + root.bets[player] - matched for player in root.live]
    stack, acts_first = min(behind), root.actor == root.live[0]

    def moved(action: Action) -> Action:
        return Action("cbr", min(action.to - matched, stack)) if action.to else action

    given: Line = () if acts_first else (CALL,)
    if bet > matched:
        given = (CALL,) * acts_first + (
            moved(Action("cbr", max(bet, matched + root.setup.min_bet))),
        )
    others = [chips for player, chips in enumerate(root.stacks) if player not in root.live]
    taken = question.taken
    return Excerpt(
        found.spot,
        root.pot - (bet - matched),
        stack,
        [*[chips - stack for chips in behind], *others],
        given,
        (*given, *map(moved, found.line)),
        (moved(taken),) if taken and taken.to else (),
    )
