"""Solved play before the flop, at any point of a hand.

A table is solved one opener at a time. Where the hand leaves that tree, the rest is solved again
from there, with the ranges that it had reached.
"""

from array import array
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from operator import add
from typing import NamedTuple

from holdem_core.cards.card import Cards
from holdem_core.cards.classes import CLASSES, class_of, class_row
from holdem_core.errors import InvalidInput
from holdem_core.kernel.preflop import Realisation
from holdem_core.kernel.rows import Numbers, zeros
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import Legal, act, actor_of, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.rake import Rake
from holdem_core.rules.sizes import effective_all_in, entered, size_ratio
from holdem_core.rules.state import State
from holdem_core.solver.payoffs import CHIPS, Payoff
from holdem_core.solver.preflop.choices import crowd_at, raises_offered
from holdem_core.solver.preflop.rounding import real_action, rounded
from holdem_core.solver.preflop.solution import PreflopSolution
from holdem_core.solver.preflop.solve import PreflopSolve
from holdem_core.solver.preflop.spot import PreflopSpot
from holdem_core.solver.preflop.tree import PreflopTree
from holdem_core.strategy.locks import preflop_locks
from holdem_core.strategy.model import Model
from holdem_core.strategy.parameters import Sizing
from holdem_core.strategy.price import ramp
from holdem_core.strategy.reading import Reads, read
from holdem_core.strategy.sizing import preflop_sizes

# A solution takes up to 3 MB, and most take a tenth of that. One decision's rows take 20 KB.
_REMEMBERED_SOLUTIONS, _REMEMBERED_DECISIONS = 16, 512
# A raise within this factor of the usual size, such as 2 or 3 big blinds for 2.3, is ordinary too.
_ORDINARY_SIZE = 1.5
# What follows a fold is most of a tree. With more players than this, it takes too long to solve.
_MOST_WATCHED = 6

_Arrival = PreflopSolution | Mapping[int, Numbers]
"""Where a line ends in the last solve that it met, or only the ranges if that solve stops short."""


class SolvedPlay(NamedTuple):
    """Rows are by class of hand."""

    strategy: Mapping[Action, Numbers]
    values: Mapping[Action, Numbers]
    """In the payoff's unit, above folding."""
    values_in_chips: Mapping[Action, Numbers]
    ranges: Mapping[int, Numbers]
    responses: Mapping[Action, Mapping[int, tuple[Numbers, Numbers]]]
    """To each raise: how often each opponent folds and raises, if those before them fold."""
    exploitability: float

    def chances(self, cards: Cards) -> dict[Action, float]:
        return {action: row[class_of(cards)] for action, row in self.strategy.items()}


def solved_play(
    model: Model,
    state: State,
    taken: Action | None = None,
    payoff: Payoff = CHIPS,
    reads: Reads | None = None,
) -> SolvedPlay:
    """`taken` is among the actions, whatever it is. Unless there are prizes, stacks are rounded.

    With `reads`, it is the answer to those characters.
    """
    if taken:
        act(state, taken)
    near, near_taken = rounded(state, taken) if isinstance(payoff, Rake) else (state, taken)
    play = _play_at(model, near, near_taken, payoff, reads and tuple(reads))
    strategy, values, in_chips, ranges, responses, exploitability = play
    real = {action: real_action(state, near, action) for action in strategy}
    real |= {near_taken: taken} if near_taken and taken else {}
    merged: dict[Action, Numbers] = {}
    for action, row in strategy.items():
        merged[real[action]] = array("d", map(add, row, merged.get(real[action], zeros(CLASSES))))
    values, in_chips = ({real[a]: row for a, row in rows.items()} for rows in (values, in_chips))
    responses = {real[action]: rows for action, rows in responses.items()}
    return SolvedPlay(merged, values, in_chips, ranges, responses, exploitability)


@lru_cache(maxsize=_REMEMBERED_DECISIONS)
def _play_at(
    model: Model, state: State, taken: Action | None, payoff: Payoff, reads: Reads | None
) -> SolvedPlay:
    if reads:
        here = _against(model, solution_at(model, state, None, payoff), taken, payoff, reads)
    elif _is_odd_size(model, state, taken):
        here = _solve_from(model, state, taken, payoff, keeps_usual_size=True)
    else:
        here = solution_at(model, state, taken, payoff)
    responses = {action: _responses(here.play(action)) for action in here.actions if action.to}
    values = here.values()
    in_chips = values if isinstance(payoff, Rake) else here.values_in_chips()
    return SolvedPlay(
        here.strategy(), values, in_chips, here.ranges, responses, here.exploitability()
    )


def _is_odd_size(model: Model, state: State, taken: Action | None) -> bool:
    """Such a raise is valued beside the ordinary one, and any other in its place."""
    raises = [action for action in _usual_actions(model, state) if action.to]
    ratios = [size_ratio(state, usual, taken) for usual in raises] if taken and taken.to else []
    return min(ratios, default=1) > _ORDINARY_SIZE


def _responses(here: PreflopSolution) -> dict[int, tuple[Numbers, Numbers]]:
    responses = {}
    while FOLD in here.actions:
        strategy = here.strategy()
        raises = zip(zeros(CLASSES), *[r for a, r in strategy.items() if a.to], strict=True)
        responses[here.player] = strategy[FOLD], array("d", map(sum, raises))
        here = here.play(FOLD)
    return responses


def _against(
    model: Model, sound: PreflopSolution, taken: Action | None, payoff: Payoff, reads: Reads
) -> PreflopSolution:
    """Characters come with their styles' ranges, and mostly keep to them in their next action."""
    state, reading = sound.state, read(model, sound.state, reads)
    known = [p for p in state.live if reads[p] != model.balanced]
    spot = preflop_spot(model, state, payoff)._replace(
        ranges={**sound.ranges, **{p: class_row(reading.ranges[p].weights) for p in known}},
        line=() if taken is None or taken in _usual_actions(model, state) else (taken,),
        stops_at_fold=not _cares_after_folding(state, payoff),
        keeps_usual_size=_is_odd_size(model, state, taken),
    )
    tree = PreflopTree(spot)
    locks = preflop_locks(tree, reading, known, model.parameters.coach.lock_probability)
    iterations = model.parameters.preflop_solving.iterations
    return PreflopSolve(spot._replace(locks=locks), iterations, tree).finish()


class UsualSizes(NamedTuple):
    sizing: Sizing

    def __call__(self, state: State, legal: Legal, raises: int) -> tuple[int | None, int | None]:
        usual, jam = preflop_sizes(self.sizing, state, legal, raises)
        all_in = effective_all_in(state, legal.player)
        is_deep = all_in > self.sizing.largest_jam * (state.pot + legal.call)
        return usual, None if usual and is_deep else jam


def preflop_spot(model: Model, state: State, payoff: Payoff = CHIPS) -> PreflopSpot:
    """With the bots' sizes, and any two cards for everyone."""
    sizes = UsualSizes(model.parameters.sizing)
    return PreflopSpot(state, sizes, realisation_of(model), payoff=payoff)


def realisation_of(model: Model) -> Realisation:
    return Realisation(**model.network("preflop_realisation"))


def solution_at(
    model: Model, state: State, taken: Action | None = None, payoff: Payoff = CHIPS
) -> PreflopSolution:
    """At this very state, with every choice and with `taken` among them."""
    if state.board or state.actor is None:
        raise InvalidInput("a preflop solve needs a player to act before the flop")
    return _with_choice(model, state, _arrival(model, state, payoff), taken, payoff)


def _with_choice(
    model: Model, state: State, found: _Arrival, action: Action | None, payoff: Payoff
) -> PreflopSolution:
    whole = found if isinstance(found, PreflopSolution) and not found.is_trimmed else None
    if whole and action in (None, *whole.actions):
        return whole
    is_usual = action in (None, *_usual_actions(model, state))
    return _solve_from(model, state, None if is_usual else action, payoff)


def _arrival(model: Model, state: State, payoff: Payoff) -> _Arrival:
    now = opening_state(state.setup)
    found: _Arrival = {}
    for action in state.actions:
        if action == CALL and is_open_limp(now):
            found = {actor_of(now): limping_chances(model)}
        elif action != FOLD:
            found = _with_choice(model, now, found, action, payoff).play(action)
        elif isinstance(found, PreflopSolution):
            found = found.play(FOLD) if FOLD in found.actions else found.ranges
        now = act(now, action)
    return found


@lru_cache(maxsize=_REMEMBERED_SOLUTIONS)
def _solve_from(
    model: Model,
    state: State,
    action: Action | None,
    payoff: Payoff,
    *,
    keeps_usual_size: bool = False,
) -> PreflopSolution:
    found = _arrival(model, state, payoff)
    spot = preflop_spot(model, state, payoff)._replace(
        ranges=found.ranges if isinstance(found, PreflopSolution) else found,
        line=(action,) if action else (),
        stops_at_fold=not (_cares_after_folding(state, payoff) or entered(state, actor_of(state))),
        keeps_usual_size=keeps_usual_size,
    )
    return PreflopSolve(spot, model.parameters.preflop_solving.iterations).finish()


def _cares_after_folding(state: State, payoff: Payoff) -> bool:
    """For prizes, a player who folds gains when others knock each other out."""
    return not isinstance(payoff, Rake) and len(state.live) <= _MOST_WATCHED


def _usual_actions(model: Model, state: State) -> list[Action]:
    """Those that a solve from here has without being asked."""
    legal, sizes = legal_actions(state), UsualSizes(model.parameters.sizing)
    passive = [FOLD] if is_open_limp(state) else [FOLD, CALL] if legal.call else [CALL]
    return [*passive, *raises_offered(state, legal, sizes, crowd_at(state))]


def is_open_limp(state: State) -> bool:
    """Whether a call would be one: first in, from outside the blinds, and in place of a raise."""
    player, _, raise_to = legal_actions(state)
    return bool(raise_to) and not state.bets[player] and not entered(state, player)


def limping_chances(model: Model) -> Numbers:
    _, qualities, chances = model.parameters.preflop_solving
    pieces = list(zip(pairwise(qualities), pairwise(chances), strict=True))
    return array(
        "d",
        [
            chances[0] + sum([(b - a) * ramp(quality, *span) for span, (a, b) in pieces])
            for quality in model.network("preflop")["quality"].numbers
        ],
    )
