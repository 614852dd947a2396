"""A hand as the whole table reads it: the public state, and every player's range."""

from functools import cached_property, lru_cache

from holdem_core.cards.card import Cards
from holdem_core.cards.notation import any_two
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.setup import Setup
from holdem_core.rules.state import State
from holdem_core.rules.streets import advance
from holdem_core.strategy.aggressors import Story
from holdem_core.strategy.policy import Policy, postflop_policy, preflop_policy
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.styles import BALANCED, Traits

# A reading with its policy takes up to 200 KB. Half as many again would spare 1% of the work.
_REMEMBERED = 64


class Reading:
    """Everyone is taken to be balanced. No hidden card goes into it, so all bots can share it."""

    def __init__(self, state: State, story: Story, ranges: tuple[Range, ...]) -> None:
        self.state, self.story, self.ranges = state, story, ranges

    @cached_property
    def policy(self) -> Policy:
        """The actor's."""
        if self.state.board:
            return postflop_policy(self.state, self.story, self.ranges)
        return preflop_policy(self.state, self.story)

    def narrow(self, before: Range, action: Action, traits: Traits) -> Range:
        """The actor's range after the action. A folded range no longer matters."""
        if action == FOLD:
            return before
        policy = self.policy
        if action.kind == "cbr" and not self.state.board and action not in policy.menu:
            policy = preflop_policy(self.state, self.story, action.to)
        return policy.narrow(before, action, traits)

    def after(self, action: Action) -> "Reading":
        """Before any cards that follow the action."""
        return _after(self, action)

    def dealt(self, board: Cards) -> "Reading":
        """Moves on to the next street, if the round is over and the board has its cards."""
        if self.state.actor is not None or len(board) == len(self.state.board):
            return self
        return _dealt(self, board[: max(len(self.state.board) + 1, 3)])


def read(state: State) -> Reading:
    return readings_of(state)[-1]


def readings_of(state: State) -> list[Reading]:
    """Before each action, and now."""
    readings = [opening(state.setup)]
    for action in state.actions:
        readings.append(readings[-1].after(action).dealt(state.board))
    return readings


@lru_cache(maxsize=8)
def opening(setup: Setup) -> Reading:
    state = opening_state(setup)
    if not state.pot:
        raise InvalidInput("there is no blind or ante to play for")
    return Reading(state, Story(), (Range(any_two()),) * len(setup.stacks))


@lru_cache(maxsize=_REMEMBERED)
def _after(reading: Reading, action: Action) -> Reading:
    player, state = legal_actions(reading.state).player, act(reading.state, action)
    ranges = list(reading.ranges)
    ranges[player] = reading.narrow(ranges[player], action, BALANCED)
    return Reading(state, reading.story.after(player, action), tuple(ranges))


@lru_cache(maxsize=12)
def _dealt(reading: Reading, board: Cards) -> Reading:
    return Reading(advance(reading.state, board), reading.story.next_street(), reading.ranges)
