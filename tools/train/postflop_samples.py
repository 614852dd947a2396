"""Decisions after the flop with the right play: solved ones, and the professionals' own."""

from array import array
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from holdem_core.arena.holdings import without
from holdem_core.cards.card import DECK
from holdem_core.cards.notation import HOLDINGS, holding_index
from holdem_core.kernel import rows
from holdem_core.kernel.rows import FEATURES
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.betting import actor_of, legal_actions
from holdem_core.rules.hand import Hand
from holdem_core.rules.sizes import pot_share_bet
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.solver.methods import playing_method
from holdem_core.solver.solution import Solution
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Spot, StreetSizes, without_rare_holdings
from holdem_core.solver.tree import tree_of
from holdem_core.strategy.locks import trembles
from holdem_core.strategy.model import Model
from holdem_core.strategy.policy import PostflopInputs, postflop_inputs, usual_shares
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reading, opening
from tools.paths import PACKAGE, ROOT
from tools.train.blocks import sampled
from tools.train.classes import Floats
from tools.train.preflop_games import log_uniform, random_setup

_SEATS = {2: 45, 3: 8, 6: 40, 9: 7}
_DEPTHS = [(8, 40), (25, 250), (80, 130), (80, 130)]
# By street: the flop, turn and river.
_HANDS_PER_BLOCK = (40, 200, 200)
_HOLDINGS_KEPT = (96, 48, 32)
_LEAST_WEIGHT_KEPT = (0.02, 0.25, 0.4)
_RIVERS_PER_HAND = 2
_FLOP_SHARE_LEFT_OUT = 0.01
# Rare lines are played, and count, more than their frequency alone would have it.
_REACH_POWER = 0.5
_ODD_TREES, _ODD_BETS = 0.5, 0.08
# This share of the holdings that are kept is drawn evenly, for the styles that hold anything.
_ANY_HOLDING = 0.12
_FEATURE_SOURCES = (PACKAGE / "strategy" / "postflop_features.py", ROOT / "native" / "features.c")


class Solved(NamedTuple):
    """Some holdings at each decision."""

    shared: Floats
    offered: Floats
    features: Floats
    """[decision, holding, feature]"""
    strategies: Floats
    losses: Floats
    """[decision, holding, slot], in pots."""
    weights: Floats


class Played(NamedTuple):
    shared: Floats
    offered: Floats
    features: Floats
    taken: Floats
    """1 for each slot that stands for the action taken."""


def solved_decisions(model: Model, street: int, blocks: int) -> Solved:
    """The model only leads to the spots, so the samples outlive a change to its networks."""
    tuned, at = model.parameters, street - 1
    inputs: list[Path | str] = [*_FEATURE_SOURCES, repr((tuned.sizing.postflop, tuned.features))]
    sampler = partial(solve_hand, model, street)
    return Solved(
        *sampled(f"street-{street}", sampler, range(blocks), _HANDS_PER_BLOCK[at], inputs)
    )


def solve_hand(model: Model, street: int, seed: int) -> Iterator[Solved]:
    """Plays on until two players start this street, and solves it."""
    rng, root = Random(f"{street} {seed}"), None
    while not root:
        root = _played_to(rng, opening(model, random_setup(rng, _SEATS, _DEPTHS)), min(street, 2))
    for _ in range(_RIVERS_PER_HAND if street == 3 else 1):
        start = _played_to(rng, root, street)
        if start:
            yield from _samples(rng, start)


def _played_to(rng: Random, reading: Reading, street: int) -> Reading | None:
    """None if the betting ends sooner, or if more than two players get there."""
    board = reading.state.board
    board += tuple(
        rng.sample([card for card in DECK if card not in board], FULL_BOARD - len(board))
    )
    while reading.state.actor is not None and reading.state.street < street:
        reading = reading.after(_some_action(rng, reading)).dealt(board)
    return reading if reading.state.actor is not None and len(reading.state.live) == 2 else None


def _some_action(rng: Random, reading: Reading) -> Action:
    """Never the fold that would end the hand."""
    state, legal = reading.state, legal_actions(reading.state)
    if state.board and legal.raise_to and rng.random() < _ODD_BETS:
        return pot_share_bet(state, legal, log_uniform(rng, 0.05, 3))
    strategy = reading.policy.strategy(reading.model.balanced)
    actions = [action for action in strategy if action != FOLD or len(state.live) > 2]
    held = np.array(reading.ranges[legal.player].weights) * without(state.board)
    shares = [held @ np.array(strategy[action]) / held.sum() for action in actions]
    # Tempering each of many players' folds would leave few pots to two of them.
    power = 0.7 if len(state.live) == 2 else 0.9
    return rng.choices(actions, [share**power + 1e-6 for share in shares])[0]


def _some_sizes(rng: Random, usual: StreetSizes, state: State) -> StreetSizes:
    """The bots' own, or with the smallest and the largest moved as far as the rules allow."""
    if rng.random() >= _ODD_TREES:
        return (*usual, usual[1][-1:])
    most = max(2 * min(state.stacks[player] for player in state.live) / state.pot, 1.5)
    bets = [share * log_uniform(rng, 0.7, 1.4) for share in usual[0]]
    if rng.random() < 0.6:
        bets[0] = log_uniform(rng, 0.02, 0.3)
    if rng.random() < 0.6:
        bets[-1] = log_uniform(rng, 1, most)
    raises = [share * log_uniform(rng, 0.8, 1.25) for share in usual[1]]
    if rng.random() < 0.3:
        raises[0] = log_uniform(rng, 0.1, 0.5)
    if rng.random() < 0.3:
        raises[-1] = log_uniform(rng, 1, most)
    return tuple(sorted(bets)), tuple(sorted(raises)), (log_uniform(rng, 0.5, most),)


def _samples(rng: Random, root: Reading) -> Iterator[Solved]:
    model, state, at = root.model, root.state, root.state.street - 1
    tuned = model.parameters
    sizes = _some_sizes(rng, tuned.sizing.postflop[at], state)
    first, last = (
        without_rare_holdings(root.ranges[p].weights, state.board, _FLOP_SHARE_LEFT_OUT * (not at))
        for p in state.live
    )
    spot = Spot(state, (first, last), (sizes, *[tuned.expert.later_sizes] * (2 - at)))
    spot = spot._replace(locks=trembles(tree_of(spot), state.live, tuned.expert.tremble))
    start = Solve(spot, playing_method(spot)).finish()
    waiting = [(start, list(root.ranges), list(root.ranges), 1.0)]
    for here, ranges, policy_ranges, reach in waiting:
        player, raises = actor_of(here.state), sum(1 for action in here.line if action.to)
        weight, least = reach**_REACH_POWER, _LEAST_WEIGHT_KEPT[at]
        held = np.array(ranges[player].weights) * (np.array(spot.ranges[here.player]) > 0)
        if rng.random() < weight / least:
            shares = sizes[min(raises, len(sizes) - 1)] if here.actions[-1].to else ()
            inputs = postflop_inputs(model, here.state, policy_ranges, shares)
            yield _sample(rng, model, here, inputs, held, max(weight, least))
        for action, chances in here.strategy().items():
            if here.play(action).actions:
                after = list(ranges)
                after[player] = Range(rows.narrow(array("d", held), chances, tuned.narrowing.floor))
                share = held @ np.array(chances) / held.sum()
                waiting.append(
                    (here.play(action), after, ranges if action.to else after, reach * share)
                )


def _sample(
    rng: Random, model: Model, here: Solution, inputs: PostflopInputs, held: Any, weight: float
) -> Solved:
    odds = (1 - _ANY_HOLDING) * held / held.sum() + _ANY_HOLDING * (held > 0) / np.sum(held > 0)
    count, tremble = _HOLDINGS_KEPT[here.state.street - 1], model.parameters.expert.tremble
    kept = np.random.default_rng(rng.getrandbits(32)).choice(HOLDINGS, count, p=odds)
    slots = [inputs.menu.index(action) for action in here.actions]
    chances, values = (
        np.array(list(t.values()))[:, kept].T for t in (here.strategy(), here.values())
    )
    chances = np.maximum(chances - tremble / len(slots), 0) + 1e-9
    strategies, losses = np.zeros((2, count, len(inputs.menu)))
    strategies[:, slots] = chances / chances.sum(axis=1, keepdims=True)
    losses[:, slots] = (values.max(axis=1, keepdims=True) - values) / here.state.pot
    features = np.reshape(inputs.holdings.features, (FEATURES, HOLDINGS))[:, kept].T
    offered = [slot in slots for slot in range(len(inputs.menu))]
    fields = (inputs.shared, offered, features, strategies, losses, weight)
    return Solved(*[np.array(field, np.float32) for field in fields])


def played_decisions(model: Model, hands: Iterable[Hand]) -> Played:
    found = []
    for hand in (hand for hand in hands if hand.board):
        now = opening(model, hand.state.setup)
        for action in hand.state.actions:
            if now.state.board and now.state.actor is not None:
                shares = usual_shares(model, now.state)
                menu, shared, holdings = postflop_inputs(
                    model, now.state, now.policy_ranges, shares
                )
                own = holdings.features[holding_index(*hand.holes[now.state.actor]) :: HOLDINGS]
                taken = [offer is not None and offer.kind == action.kind for offer in menu]
                if any(taken):
                    found.append((shared, [bool(offer) for offer in menu], [own], taken))
            now = now.after(action).dealt(hand.board)
    return Played(*(np.array(column, np.float32) for column in zip(*found, strict=True)))
