"""Solves many preflop games, and compresses their tables into one small network.

The network turns a spot into weights on a few learnt patterns over the 169 classes.
"""

from collections.abc import Iterator
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from rich.progress import track

from holdem_core.solver.preflop.realisation import pot_type, realised_ratio, situation_of
from holdem_core.strategy.model import Model
from holdem_core.strategy.preflop_solving import realisation_of
from tools.train import network
from tools.train.classes import COMBINATIONS, Floats, equity_against, percentiles
from tools.train.network import Array, Weights
from tools.train.preflop_samples import Played, Solved, played_decisions, solved_spots
from tools.train.real_play import real_hands

_USUAL_STACK_TO_POT = 8
_HIDDEN, _PATTERNS, _ACTIONS = 80, 20, 4
_STEPS, _SOLVED_BATCH, _PLAYED_BATCH = 30_000, 128, 128
_RATE, _DECAY = 0.005, 0.02
_STEPS_PER_UNIT = 128
# Bots lean towards real play where there is any: six seats, 100 big blinds.
_PLAYED_WEIGHT = 0.3
# Lifts rare actions' share of the loss, since their ranges are what opponents answer.
_RARE_ACTION = 0.03


def _playing_strength(model: Model, equity: Floats) -> Floats:
    """The share of a raised pot that each class wins, as the raiser with position."""
    situation = situation_of(pot_type("no-limit", 1), is_aggressor=True, in_position=True)
    ratio = partial(realised_ratio, realisation_of(model), situation, _USUAL_STACK_TO_POT)
    return np.array([own * ratio(hand, own) for hand, own in enumerate(equity)], np.float32)


def hand_quality(model: Model) -> Floats:
    """The order in which a looser player adds hands, as a percentile."""
    against_all = equity_against(np.ones_like(COMBINATIONS))
    against_top_half = equity_against((percentiles(against_all) > 0.5).astype(np.float32))
    return percentiles(_playing_strength(model, (against_all + against_top_half) / 2))


def _new_network(model: Model, rng: np.random.Generator, inputs: int) -> Weights:
    patterns = rng.normal(0, 0.1, (_PATTERNS, len(COMBINATIONS))).astype(np.float32)
    quality = hand_quality(model)
    plain = [equity_against((quality > cut).astype(np.float32)) for cut in (0, 0.8, 0.96)]
    playability = _playing_strength(model, np.full_like(quality, 0.4))
    for row, values in enumerate([*plain, playability], 1):
        patterns[row] = (values - values.mean()) / values.std()
    patterns[0] = 1
    return {
        "first": network.new_layer(rng, inputs, _HIDDEN),
        "second": network.new_layer(rng, _HIDDEN, _HIDDEN),
        "third": network.new_layer(rng, _HIDDEN, _ACTIONS * _PATTERNS, 0.1),
        "patterns": patterns,
    }


def log_chances(weights: Weights, spots: Array, offered: Array) -> Array:
    """[spot, action, class]"""
    hidden = jax.nn.relu(network.forward(weights["first"], spots))
    hidden = jax.nn.relu(network.forward(weights["second"], hidden))
    mix = network.forward(weights["third"], hidden).reshape(len(spots), _ACTIONS, _PATTERNS)
    return network.log_softmax(mix @ weights["patterns"], offered[:, :, None])


def _played_log_chances(weights: Weights, played: Played) -> Array:
    every = log_chances(weights, played.spots, played.offered)
    return every[jnp.arange(len(every)), :, played.classes]


def _loss(weights: Weights, batch: tuple[Solved, Played]) -> Array:
    solved, played = batch
    held = jnp.sqrt(solved.ranges / solved.ranges.max(axis=1, keepdims=True)) + 0.03
    held *= np.sqrt(COMBINATIONS)
    held /= held.sum(axis=1, keepdims=True)
    frequency = solved.strategies @ held[:, :, None]
    logs = log_chances(weights, solved.spots, solved.offered)
    # Each action's own divergence is least at its target, so weighing them moves no optimum.
    divergence = (jnp.exp(logs) - solved.strategies * logs) / jnp.sqrt(frequency + _RARE_ACTION)
    real = _played_log_chances(weights, played)[jnp.arange(len(played.taken)), played.taken]
    return jnp.sum(divergence * held[:, None]) - _PLAYED_WEIGHT * real.sum()


def fit_network(
    model: Model, rng: np.random.Generator, solved: Solved, played: Played, steps: int = _STEPS
) -> Weights:
    def batches() -> Iterator[tuple[Solved, Played]]:
        for drawn in track(_draws(rng, solved, steps), "Fitting the preflop network"):
            picked = rng.integers(len(played.spots), size=_PLAYED_BATCH)
            yield Solved(*(c[drawn] for c in solved)), Played(*(c[picked] for c in played))

    start = _new_network(model, rng, solved.spots.shape[1])
    return network.fit(start, _loss, batches(), steps=steps, rate=_RATE, decay=_DECAY)


def _draws(rng: np.random.Generator, solved: Solved, batches: int) -> Array:
    chances = solved.weights.astype(float) / solved.weights.sum(dtype=float)
    return rng.choice(len(chances), (batches, _SOLVED_BATCH), p=chances)


def train(model: Model) -> Model:
    solved, rng = solved_spots(model), np.random.default_rng(0)
    played, held_out = (played_decisions(model, hands) for hands in real_hands())
    weights = fit_network(model, rng, solved, played)

    drawn = _draws(rng, solved, 40).ravel()
    some = Solved(*(column[drawn] for column in solved))
    gaps = np.abs(np.exp(log_chances(weights, some.spots, some.offered)) - some.strategies)
    held = some.ranges * COMBINATIONS
    gap = np.mean((gaps.sum(axis=1) / 2 * held).sum(axis=1) / held.sum(axis=1))
    named = _played_log_chances(weights, held_out).argmax(axis=1)
    print(f"{len(solved.spots):,} solved spots; the network moves {gap:.1%} of a range's actions")
    print(f"Names {np.mean(named == held_out.taken):.1%} of held-out real actions")
    quality = {"quality": hand_quality(model)[None]}
    return model.with_files(preflop=network.stored(weights | quality, _STEPS_PER_UNIT))
