"""What a player's own range is measured by: each play's value, and the hands that met its spot."""

from collections.abc import Iterable, Iterator
from typing import Literal

from holdem_core.drills.charts import ChartSpot, actions_before, by_square, chart_of
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, actor_of, legal_actions
from holdem_core.rules.hand import Hand
from holdem_core.rules.posting import opening_state
from holdem_core.rules.prizes import prizes_at_stake
from holdem_core.rules.sizes import blind_of, effective_all_in, raise_count
from holdem_core.rules.state import State
from holdem_core.rules.streets import replay
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.preflop_solving import solved_play
from holdem_core.strategy.sizing import preflop_sizes

Play = Literal["fold", "call", "raise", "allIn"]
"""A check counts as a fold: it is what the hands do that put nothing more in."""

_Course = tuple[tuple[tuple[int, Play], ...], int]

# Stacks are alike within this factor. From the second depth up, in big blinds, they all are.
_LIKE_DEPTH, _DEEP = 1.5, 100


def actions_of(state: State) -> dict[Play, Action]:
    """The plays that are open, with the charts' sizes."""
    legal, sizing = legal_actions(state), shipped_model().parameters.sizing
    usual, jam = preflop_sizes(sizing, state, legal, raise_count(state))
    passive: dict[Play, Action] = {"fold": FOLD, "call": CALL} if legal.call else {"fold": CALL}
    raises: dict[Play, int | None] = {"raise": usual, "allIn": jam}
    return passive | {play: Action("cbr", to) for play, to in raises.items() if to}


def values_of(spot: ChartSpot, action: Action) -> list[float]:
    """By square. An action that the chart lacks, such as a limp, is valued in a solve with it."""
    chart = chart_of(spot)
    if action in chart.actions:
        return [values[chart.actions.index(action)] for values in chart.values]
    row = solved_play(shipped_model(), chart.state, action).values[action]
    return [value for (value,) in by_square({action: row})]


def visits_to(spot: ChartSpot, hands: Iterable[tuple[Hand, int]]) -> list[tuple[int, Play] | None]:
    """Where each player met this spot: the count of actions before it, and what they did."""
    charted = replay(spot.setup, (), actions_before(spot) or ())
    *_, (_, _, wanted) = _turns(charted, has_last=True)

    def visit(hand: Hand, player: int) -> tuple[int, Play] | None:
        for state, action, course in _turns(hand.state):
            if state.actor == player and course == wanted and _is_like(state, charted):
                return len(state.actions), _play_of(state, action)
        return None

    return [visit(hand, player) for hand, player in hands]


def _turns(end: State, *, has_last: bool = False) -> Iterator[tuple[State, Action, _Course]]:
    """Each decision before the flop, with who has entered the pot and how, and who is to act."""
    state = opening_state(end.setup)
    entered: list[tuple[int, Play]] = []
    for action in (*end.actions, *[FOLD] * has_last):
        if state.actor is None:
            return
        yield state, action, (tuple(entered), _seat(state))
        entered += [(_seat(state), _play_of(state, action))] if action != FOLD else []
        state = act(state, action)


def _play_of(state: State, action: Action) -> Play:
    if action.to:
        return "allIn" if action.to >= effective_all_in(state, actor_of(state)) else "raise"
    return "call" if action == CALL and legal_actions(state).call else "fold"


def _seat(state: State) -> int:
    """The actor's, counted back from the button. The blinds and heads-up seats are below 0."""
    players, player = len(state.stacks), actor_of(state)
    if players == 2:
        return -3 - player
    behind_big_blind = state.setup.big_blind_player - player
    return -1 - behind_big_blind if behind_big_blind >= 0 else players - 1 - player


def _is_like(state: State, charted: State) -> bool:
    def depth(one: State) -> float:
        return min(effective_all_in(one, actor_of(one)) / one.setup.big_blind, _DEEP)

    setup = state.setup
    return (
        setup.structure == "no-limit"
        and blind_of(state) == setup.big_blind
        and any(setup.antes) == any(charted.setup.antes)
        and not prizes_at_stake(setup)
        and 1 / _LIKE_DEPTH <= depth(state) / depth(charted) <= _LIKE_DEPTH
    )
