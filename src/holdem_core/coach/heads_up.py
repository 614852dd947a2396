"""A decision against one opponent after the flop, solved to the end of the hand.

Sound ranges come from the solves themselves. Each street is solved from its start with the bets
that were made, and each action leaves the holdings that the solution plays that way.
"""

from array import array
from collections.abc import Container, Hashable, Mapping
from math import hypot
from operator import mul
from typing import NamedTuple

from holdem_core.cards.grid import grid_cells
from holdem_core.cards.notation import HOLES
from holdem_core.coach.appraisal import NEEDLESS_FOLD, Appraisal, Option, Question, ResponseRows
from holdem_core.coach.beliefs import Step, follow
from holdem_core.coach.work import Steps, as_part
from holdem_core.kernel.rows import mix_rows, zeros
from holdem_core.rules.action import FOLD
from holdem_core.rules.betting import actor_of
from holdem_core.rules.moves import move_of
from holdem_core.rules.prizes import Prizes
from holdem_core.rules.state import STREETS, State
from holdem_core.solver.methods import Method, quick_method
from holdem_core.solver.solution import Decision, FirstStreet
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Line, Sizes, Spot, without_rare_holdings
from holdem_core.solver.tree import tree_of
from holdem_core.strategy.locks import policy_locks, trembles
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reading, Reads, read, readings_of

# A solved street takes up to 2 MB. These cover the streets of one hand.
_REMEMBERED = 6
_TRACE = 1e-4
# Or the opponent's free share would take a bet that the solve has given up for the nuts.
_OWN_TREMBLE = 0.001
_solved_streets: dict[Hashable, FirstStreet] = {}

_History = Mapping[int, list[Step]]


class SolvedStreet(NamedTuple):
    spot: Spot
    method: Method
    street: FirstStreet
    line: Line
    """From the spot's root to the decision."""
    history: _History

    @property
    def decision(self) -> Decision:
        return self.street.decisions[self.line]


def is_heads_up(state: State) -> bool:
    return len(state.live) == 2 and len(state.board) > 0


def against_sound_play(question: Question) -> Steps[Appraisal]:
    return _appraisal(question, (yield from solved_street(question)))


def solved_street(question: Question) -> Steps[SolvedStreet]:
    """The question needs no cards, if it is about the whole range."""
    state, model = question.seen.state, question.model
    readings = [one for one in readings_of(model, state) if is_heads_up(one.state)]
    before = follow(model, readings[0].state, None)[1]
    history = {player: before[player] for player in state.live}
    while True:
        root, actions = readings[0], state.actions[len(readings[0].state.actions) :]
        on_street = sum([one.state.board == root.state.board for one in readings])
        line, is_present = actions[:on_street], root.state.board == state.board
        if is_present:
            spot = _present_spot(question, root, history, line)
            method = question.method_for(spot)
            street = yield from _solved(spot, method)
        else:
            spot = _spot(question, root, history, line)
            street = yield from as_part(_solved(spot, quick_method(spot)), 0, 0)
        rival = {*state.live} - {state.actor} if is_present else set()
        followed = _follow_line(readings, spot, street, line, history, rival)
        if is_present and followed is None:
            return SolvedStreet(spot, method, street, line, history)
        readings = readings[followed or len(line) :]


def against_character(question: Question, reads: Reads, sound: Appraisal) -> Steps[Appraisal]:
    """The opponent comes with their style's range, and mostly keeps to it on this street."""
    state, model, player = question.seen.state, question.model, question.seen.legal.player
    (rival,) = set(state.live) - {player}
    history = {**sound.steps, rival: follow(model, state, reads)[1][rival]}
    reading, probability = read(model, state), model.parameters.coach.lock_probability
    spot = _present_spot(question, reading, history, ())
    tree = tree_of(spot)
    locks = policy_locks(tree, reading, rival, reads[rival], probability)
    spot = spot._replace(locks=locks | trembles(tree, [player], _OWN_TREMBLE))
    method = question.method_for(spot)
    street = yield from _solved(spot, method, (reading.state, reads[rival]))
    return _appraisal(question, SolvedStreet(spot, method, street, (), history))


def _follow_line(
    readings: list[Reading],
    spot: Spot,
    street: FirstStreet,
    line: Line,
    history: _History,
    as_solved: Container[int],
) -> int | None:
    """Narrows the ranges by each action. If it stops at a rare one, tells how many it followed.

    The solution says little of an action that it hardly takes, or of what comes after. So a part of
    each range is what the policy would play that way, and after a rare action that is most of it.
    Players `as_solved` get only a trace of that, so that equity agrees with this solve's values.
    """
    model, board = readings[0].model, spot.state.board
    tuned, is_possible = model.parameters.coach, list(map(set(board).isdisjoint, HOLES))
    for done, (reading, action) in enumerate(zip(readings, line, strict=False)):
        player = actor_of(reading.state)
        before = history[player][-1].range
        is_solved = map(bool, spot.ranges[spot.state.live.index(player)])
        weights = list(map(mul, before.weights, is_possible))
        likelihood = map(mul, street.decisions[line[:done]].strategy[action], is_solved)
        by_solver = array("d", map(mul, weights, likelihood))
        by_policy = reading.narrow(before, action, model.balanced).weights
        is_rare = sum(by_solver) < tuned.rare * sum(weights)
        tremble = _TRACE if player in as_solved and not is_rare else tuned.tremble
        policy_scale = tremble * sum(weights) / sum(map(mul, by_policy, is_possible))
        mixed = mix_rows(by_solver + by_policy, (1, policy_scale))
        after = Range(mix_rows(mixed, (1 / max(mixed),)))
        history[player].append(Step(reading.state.street, move_of(reading.state, action), after))
        if is_rare:
            return done + 1
    return None


def _spot(question: Question, root: Reading, history: _History, line: Line) -> Spot:
    state = root.state
    first, last = [history[player][-1].range.weights for player in state.live]
    if STREETS[state.street] == "flop":
        first, last = [without_rare_holdings(weights, state.board) for weights in (first, last)]
    return Spot(state, (first, last), sizes_from(root), line, payoff=question.payoff)


def sizes_from(root: Reading) -> Sizes:
    """Without those of the bets and raises that have been made on this street."""
    tuned, street = root.model.parameters.coach, root.state.street
    now, *later = (tuned.flop_sizes, tuned.turn_sizes, tuned.river_sizes)[street - 1]
    return (now[len(root.aggressors.raisers) :] or now[-1:], *later)


def _present_spot(question: Question, root: Reading, history: _History, line: Line) -> Spot:
    """It has the action taken, and the player's own cards however unlikely they are."""
    taken, player = question.taken, question.seen.legal.player
    spot = _spot(question, root, history, (*line, taken) if taken and taken.to else line)
    weights = spot.ranges[spot.state.live.index(player)]
    if question.seen.cards and not weights[own := question.holding]:
        # The whole kind of hand comes back, so that the suits stay alike.
        for holding in next(cell for cell in grid_cells(spot.state.board) if own in cell):
            weights[holding] = history[player][-1].range.weights[holding]
    return spot


def _solved(spot: Spot, method: Method, locked_as: Hashable = None) -> Steps[FirstStreet]:
    key = (tree_of(spot), *[weights.tobytes() for weights in spot.ranges], method, locked_as)
    street = _solved_streets.pop(key, None)
    if not street:
        solve = Solve(spot, method)
        while solve.progress < 1:
            solve.step()
            yield solve.progress
        street = solve.solution.first_street()
        if isinstance(spot.payoff, Prizes):
            street = street._replace(values_in_chips=solve.solution.values_in_chips())
    _solved_streets[key] = street
    for stale in list(_solved_streets)[:-_REMEMBERED]:
        del _solved_streets[stale]
    return street


def _appraisal(question: Question, solved: SolvedStreet) -> Appraisal:
    _, method, street, line, history = solved
    player, call, _ = question.seen.legal
    (rival,) = set(history) - {player}
    strategy, values = street.decisions[line]
    in_chips = street.values_in_chips[line] if street.values_in_chips else values
    error, own = hypot(method.error, street.exploitability), question.holding
    options = [
        Option(
            action,
            values[action][own],
            0.0 if action == FOLD else question.error_in(values[action][own], error),
            strategy[action],
            {rival: _response(street, (*line, action))} if action.to else {},
            chips_won=in_chips[action][own],
        )
        for action in strategy
    ]
    options = options if call else [NEEDLESS_FOLD, *options]
    return Appraisal(options, history, "solver", street.exploitability)


def _response(street: FirstStreet, line: Line) -> ResponseRows:
    strategy = street.decisions[line].strategy
    raises = [row for action, row in strategy.items() if action.to]
    return ResponseRows(strategy[FOLD], mix_rows(sum(raises, zeros(0)), [1.0] * len(raises)))
