"""Fits the networks for leading and for facing a bet, to solves and to real play.

The spots that are solved come from the networks' own play, so the fit is repeated on more of them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

import jax
import jax.numpy as jnp
import numpy as np
from rich.progress import track

from holdem_core.kernel.rows import FEATURES
from holdem_core.strategy.model import Model
from holdem_core.strategy.policy import CALL_SLOT, FIRST_RAISE_SLOT, FOLD_SLOT
from holdem_core.strategy.postflop_features import CROWD_FEATURES
from tools.train import network
from tools.train.network import Array, Weights
from tools.train.postflop_samples import Played, Solved, played_decisions, solved_decisions
from tools.train.real_play import real_hands

Decisions = TypeVar("Decisions", Solved, Played)


class Round(NamedTuple):
    blocks: tuple[int, int, int]
    """Of solved flops, turns and rivers, counting those of earlier rounds."""
    steps: int


# A longer fit follows the solves no better, and is easier to exploit.
_ROUNDS = (Round((20, 4, 4), 4_000), Round((72, 30, 30), 15_000))
_SPOT_UNITS, _FIRST, _SECOND = 64, 48, 32
_SOLVED_BATCH, _HOLDINGS_IN_A_BATCH, _PLAYED_BATCH = 128, 32, 64
_RATE, _DECAY = 0.006, 0.03
_STREET_SHARES = (0.34, 0.31, 0.35)
# A slip is a rare choice made with far less care: its temperature is a share of the pot. Slips
# order the hands that never take an action, which a style's leaning then reaches in that order.
_SLIPS, _SLIP_TEMPERATURE = 0.006, 0.15
# Where hands are worth about the same either way, it matters little which of them bluff or call,
# and much how many do. So the balance of each action's range counts beside each holding's own mix.
_BALANCE_WEIGHT, _RARE_ACTION, _LARGEST_BET = 12.0, 0.1, 3.0
# The equity that parts bluffs from value: in a bet, and in a raise.
_VALUE_EQUITIES = 0.55, 0.75
# It keeps the network from the rare choice that costs much.
_LOSS_WEIGHT, _MOST_LOSS = 0.5, 2.0
# The professionals teach all that is known of larger pots, and count for little where solves do.
_PLAYED_WEIGHT, _HEADS_UP_SHARE = 0.05, 0.3
_CROWD_PENALTY = 2e-4
_EQUITY_FEATURE, _FIELD_COST_FEATURE, _SIZE_FEATURES = 1, FEATURES - 1, slice(13, 22, 3)
_HELD_OUT_EVERY = 20
_STEPS_PER_UNIT = 32


def new_network(rng: np.random.Generator, shared: int, slots: int) -> Weights:
    """It starts blind to what only larger pots have, so that few hands cannot leave noise there."""
    weights = {
        "shared": network.new_layer(rng, shared, _SPOT_UNITS, 0.7),
        "biases": network.new_layer(rng, _SPOT_UNITS, _FIRST + _SECOND + slots, 0.3),
        "first": network.new_layer(rng, FEATURES, _FIRST)[:-1],
        "second": network.new_layer(rng, _FIRST, _SECOND)[:-1],
        "third": network.new_layer(rng, _SECOND, slots, 0.3)[:-1],
    }
    weights["shared"][:CROWD_FEATURES] = weights["first"][_FIELD_COST_FEATURE] = 0
    return weights


def log_chances(weights: Weights, batch: Solved | Played) -> Array:
    """[decision, holding, slot]"""
    weights = network.rounded(weights, _STEPS_PER_UNIT)
    spot = jax.nn.relu(network.forward(weights["shared"], batch.shared))
    biases = network.forward(weights["biases"], spot)[:, None]
    first, second, third = jnp.split(biases, [_FIRST, _FIRST + _SECOND], axis=2)
    units = jax.nn.relu(batch.features @ weights["first"] + first)
    units = jax.nn.relu(units @ weights["second"] + second)
    return network.log_softmax(units @ weights["third"] + third, batch.offered[:, None], axis=2)


class Errors(NamedTuple):
    """A number for each decision."""

    divergence: Array
    imbalance: Array
    lost: Array
    """In pots."""


def _errors(weights: Weights, solved: Solved) -> Errors:
    offered, logs = solved.offered[:, None], log_chances(weights, solved)
    slips = jnp.exp(network.log_softmax(-solved.losses / _SLIP_TEMPERATURE, offered, axis=2))
    target = (1 - _SLIPS) * solved.strategies + _SLIPS * slips
    divergence = jnp.sum(target * (jnp.log(target + 1e-12) - logs), axis=2)
    lost = jnp.sum(jnp.exp(logs) * jnp.minimum(solved.losses, _MOST_LOSS), axis=2)
    imbalance = _imbalance(solved, jnp.exp(logs) - solved.strategies)
    return Errors(divergence.mean(axis=1), imbalance, lost.mean(axis=1))


def _imbalance(solved: Solved, excess: Array) -> Array:
    """How far off the folds and the calls are in all, and what calling each bet gains from it."""
    equity = (solved.features[:, :, _EQUITY_FEATURE, None] + 1.5) / 3
    is_raise = solved.offered[:, None, FOLD_SLOT, None] > 0
    is_bluff = jax.nn.sigmoid((jnp.where(is_raise, *_VALUE_EQUITIES[::-1]) - equity) * 15)
    bets = jnp.minimum(jnp.exp(1.5 * solved.shared[:, None, _SIZE_FEATURES]), _LARGEST_BET)
    won = is_bluff * (1 + 2 * bets) - bets
    weights = jnp.pad(won, ((0, 0), (0, 0), (FIRST_RAISE_SLOT, 0)), constant_values=1)
    squares = jnp.mean(excess * weights, axis=1) ** 2
    return jnp.sum(squares / (solved.strategies.mean(axis=1) + _RARE_ACTION), axis=1)


def _loss(weights: Weights, batch: tuple[Solved, Played]) -> Array:
    solved, played = batch
    divergence, imbalance, lost = _errors(weights, solved)
    real = jax.nn.logsumexp(log_chances(weights, played)[:, 0], axis=1, where=played.taken > 0)
    crowd = jnp.sum(weights["shared"][:CROWD_FEATURES] ** 2)
    crowd += jnp.sum(weights["first"][_FIELD_COST_FEATURE] ** 2)
    penalty = _CROWD_PENALTY * crowd - _PLAYED_WEIGHT * real.mean()
    return jnp.mean(divergence + _BALANCE_WEIGHT * imbalance + _LOSS_WEIGHT * lost) + penalty


def fit_network(
    rng: np.random.Generator, streets: Sequence[Solved], played: Played, steps: int
) -> Weights:
    is_crowded = played.shared[:, 0] > 0
    shares = np.where(
        is_crowded, (1 - _HEADS_UP_SHARE) / max(is_crowded.mean(), 1e-9), _HEADS_UP_SHARE
    )
    picks = _draws(rng, shares, steps, _PLAYED_BATCH)
    draws = [
        _draws(rng, solved.weights, steps, round(share * _SOLVED_BATCH))
        for solved, share in zip(streets, _STREET_SHARES, strict=True)
    ]

    def batches() -> Iterator[tuple[Solved, Played]]:
        for step in track(range(steps), "Fitting a postflop network"):
            parts = [
                _some(rng, one, drawn[step]) for one, drawn in zip(streets, draws, strict=True)
            ]
            yield _joined(parts), _rows(played, picks[step])

    start = new_network(rng, played.shared.shape[1], played.taken.shape[1])
    return network.fit(start, _loss, batches(), steps=steps, rate=_RATE, decay=_DECAY)


def _draws(rng: np.random.Generator, weights: Array, steps: int, count: int) -> Array:
    chances = weights.astype(float) / weights.sum(dtype=float)
    return rng.choice(len(chances), (steps, count), p=chances).astype(np.int32)


def _some(rng: np.random.Generator, solved: Solved, drawn: Array) -> Solved:
    first = rng.integers(solved.features.shape[1] - _HOLDINGS_IN_A_BATCH + 1)
    some = slice(first, first + _HOLDINGS_IN_A_BATCH)
    return Solved(*(c[drawn, some] if c.ndim == 3 else c[drawn] for c in solved))


def _rows(decisions: Decisions, which: Array) -> Decisions:
    return type(decisions)(*(column[which] for column in decisions))


def _joined(parts: Sequence[Solved]) -> Solved:
    return Solved(*map(np.concatenate, zip(*parts, strict=True)))


def _named(weights: Weights, played: Played) -> float:
    slots = [FOLD_SLOT, CALL_SLOT, FIRST_RAISE_SLOT]
    chances = np.add.reduceat(np.exp(log_chances(weights, played)[:, 0]), slots, axis=1)
    return float(np.mean(played.taken[np.arange(len(chances)), chances.argmax(axis=1)]))


def fit_both(model: Model, streets: Sequence[Solved], steps: int) -> Model:
    rng = np.random.default_rng(0)
    played, unseen = (played_decisions(model, hands) for hands in real_hands())
    for name, is_facing in (("leading", False), ("facing", True)):
        own = [_rows(one, one.offered[:, FOLD_SLOT] == is_facing) for one in streets]
        cuts = [len(one.weights) // _HELD_OUT_EVERY for one in own]
        fitted = [_rows(one, np.s_[:-cut]) for one, cut in zip(own, cuts, strict=True)]
        real, checks = (
            _rows(one, one.offered[:, FOLD_SLOT] == is_facing) for one in (played, unseen)
        )
        weights = fit_network(rng, fitted, real, steps)
        for street, (one, cut) in enumerate(zip(own, cuts, strict=True), 1):
            held_out = _rows(one, np.s_[-cut:])
            divergence, _, lost = (
                np.average(e, weights=held_out.weights) for e in _errors(weights, held_out)
            )
            print(
                f"{name}, street {street}: divergence {divergence:.3f}, loses {lost:.2%} of the pot"
            )
        print(f"{name}: names {_named(weights, checks):.1%} of held-out real actions", flush=True)
        model = model.with_files(**{name: network.stored(weights, _STEPS_PER_UNIT)})
    return model


def train(model: Model) -> Model:
    for blocks, steps in _ROUNDS:
        streets = [solved_decisions(model, at, count) for at, count in enumerate(blocks, 1)]
        model = fit_both(model, streets, steps)
    return model
