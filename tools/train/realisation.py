"""Fits how much of its equity a hand realises to solved flops.

The ratio is a sum of a few patterns over the classes, weighted by situation, depth and equity. One
flop says little about one class, so patterns are smooth, and like situations share their weights.
"""

from itertools import repeat

import jax.numpy as jnp
import numpy as np

from holdem_core.cards.card import ACE
from holdem_core.kernel.preflop import DEPTH_KNOTS, POT_TYPES, REALISATION_TERMS, SITUATIONS
from holdem_core.solver.preflop.realisation import knot_weights, pot_type, situation_of
from holdem_core.strategy.model import Model
from tools.train import network
from tools.train.classes import COMBINATIONS, Floats
from tools.train.flop_samples import Realised, realised_shares
from tools.train.network import Array, Weights

_PATTERNS, _STEPS, _RATE = 8, 1500, 0.02
# A hand that ranges seldom hold is not expected, and wins more than it would if they did. So the
# first fit plays such hands too much, and more blocks of flops are then solved with its ranges.
_ROUNDS = (16, 20)
_STEPS_PER_UNIT = 1024
_HELD_OUT_EVERY = 5
_LIMIT = situation_of(pot_type("fixed-limit", 0), is_aggressor=False, in_position=False)
# As in the kernel: the most that a range's equity counts as differing from a half.
_MOST_LEAD = 0.15
# About the inverse of each term's size, so that one penalty suits them all.
_TERM_SCALES = np.array([1, 3, 10, 3], np.float32)
# Every effect grows with depth as a mix of these, one early and one late, so that it is smooth.
_DEPTH_CURVES = 2 * np.tanh(np.arange(1, DEPTH_KNOTS + 1) / np.array([[1.0], [3.5]]))
# A hand outside the range still counts this much, since the solver must know not to play it.
_OUTSIDE_RANGE = 0.25
# On squared weights, chosen on pots that were held out. What fewer pots share is held closer to 0.
_PENALTIES = {"all": 0.5, "by_position": 1.5, "by_pot": 5.0, "by_situation": 10.0, "mix": 0.25}
_SUITED_PENALTY = 10.0


def _traits() -> Floats:
    """[class, trait]: the kind of hand, its gap, and smooth bumps for its ranks."""
    a, b = np.divmod(np.arange(len(COMBINATIONS)), 13)
    high, low, is_pair, is_suited = np.maximum(a, b), np.minimum(a, b), a == b, a > b

    def bumps(rank: Array) -> list[Array]:
        return [np.maximum(1 - np.abs(rank - centre) / 3, 0) for centre in range(0, 13, 3)]

    shapes = [*bumps(high), *bumps(low), high == ACE, (high == ACE) & (low < 4), low >= 8]
    shapes += [(high - low == gap) * np.minimum((low + 1) / 4, 1) for gap in range(1, 5)]
    traits = [is_pair, is_suited, high + low == 2 * ACE, *[is_pair * one for one in bumps(high)]]
    traits += [kind * shape for kind in (~is_pair, is_suited / 2) for shape in shapes]
    columns = np.array(traits, np.float32).T
    return np.asarray(columns - np.average(columns, axis=0, weights=COMBINATIONS), np.float32)


def _tables(free: Weights) -> Weights:
    situations = np.arange(SITUATIONS)
    by_curve = (
        free["all"]
        + free["by_position"][situations % 2]
        + free["by_pot"][situations // 4]
        + free["by_situation"]
    )
    patterns = jnp.vstack([jnp.ones(len(COMBINATIONS)), (_traits() @ free["mix"]).T])
    by_knot = jnp.einsum("ck,sctp->sktp", _DEPTH_CURVES, by_curve)
    return {"weights": by_knot * _TERM_SCALES[:, None], "patterns": patterns}


def gains(tables: Weights, samples: Realised, knots: Array) -> Array:
    """[sample, class]: the fitted share of the pot, less the equity."""
    weights = tables["weights"][samples.situation.astype(int)]
    terms = jnp.einsum("sk,sktp->stp", knots, weights) @ tables["patterns"]
    edge, lead = samples.equity - 0.5, jnp.clip(samples.range_equity - 0.5, -_MOST_LEAD, _MOST_LEAD)
    bent = terms[:, 0] + edge * (terms[:, 1] + edge * terms[:, 2]) + lead[:, None] * terms[:, 3]
    return samples.equity * bent


def _knots(samples: Realised) -> Floats:
    return np.array([knot_weights(ratio) for ratio in samples.stack_to_pot], np.float32)


def _importance(samples: Realised) -> Array:
    """Deep pots swing more from flop to flop, so each of their flops says less."""
    noise = 0.5 + jnp.log1p(samples.stack_to_pot)[:, None]
    return samples.flops * (samples.range + _OUTSIDE_RANGE) * np.sqrt(COMBINATIONS / 12) / noise


def _without_luck(free: Weights, samples: Realised, knots: Array) -> Array:
    """Luck averages to nothing, so any multiple of it may be taken off (a control variate)."""
    worth = jnp.einsum("sk,skc->sc", knots, free["luck"][(samples.situation >= _LIMIT).astype(int)])
    return samples.gain - jnp.einsum("sc,sch->sh", worth, samples.luck)


def _suited_gains(tables: Weights) -> Array:
    """How much more each suited class realises than its twin, even in pots never sampled."""
    high, low = np.tril_indices(13, -1)
    gaps = tables["patterns"][:, high * 13 + low] - tables["patterns"][:, low * 13 + high]
    terms = [(1, x, x * x, lead) for x in (-0.25, 0, 0.2) for lead in (-_MOST_LEAD, _MOST_LEAD)]
    return np.array(terms) @ tables["weights"] @ gaps


def _loss(free: Weights, batch: tuple[Realised, Array]) -> Array:
    samples, knots = batch
    errors = gains(_tables(free), samples, knots) - _without_luck(free, samples, knots)
    penalty = sum(cost * jnp.sum(free[name] ** 2) for name, cost in _PENALTIES.items())
    penalty += _SUITED_PENALTY * jnp.sum(jnp.minimum(_suited_gains(_tables(free)), 0) ** 2)
    return jnp.sum(_importance(samples) * errors**2) + penalty


def _fit(samples: Realised, steps: int = _STEPS) -> Weights:
    rng, shape = np.random.default_rng(0), (len(_DEPTH_CURVES), REALISATION_TERMS, _PATTERNS)
    sizes = {"all": 1, "by_position": 2, "by_pot": POT_TYPES, "by_situation": SITUATIONS}
    start = {name: np.zeros((size, *shape), np.float32) for name, size in sizes.items()}
    start["mix"] = rng.normal(0, 0.3, (_traits().shape[1], _PATTERNS - 1)).astype(np.float32)
    start["luck"] = np.zeros((2, DEPTH_KNOTS, samples.luck.shape[1]), np.float32)
    batch = Realised(*map(jnp.asarray, samples)), jnp.asarray(_knots(samples))
    return network.fit(start, _loss, repeat(batch, steps), steps=steps, rate=_RATE)


def fitted_file(samples: Realised, steps: int = _STEPS) -> dict[str, object]:
    tables = _tables(_fit(samples, steps))
    lines = {name: np.reshape(table, (-1, table.shape[-1])) for name, table in tables.items()}
    return network.stored(lines, _STEPS_PER_UNIT)


def _error(samples: Realised, fitted: Array) -> float:
    """The mean, over the classes in range and both positions, of the error in their mean share."""
    errors, totals = [], []
    for side in (samples.situation % 2 == 0, samples.situation % 2 == 1):
        weights = (samples.flops * samples.range * COMBINATIONS)[side]
        errors.append(np.abs((weights * (fitted - samples.gain)[side]).sum(axis=0)).sum())
        totals.append(weights.sum())
    return float(sum(errors) / sum(totals))


def train(model: Model) -> Model:
    for blocks in _ROUNDS:
        samples = realised_shares(model, blocks)
        model = model.with_files(preflop_realisation=fitted_file(samples))
    is_held_out = samples.table % _HELD_OUT_EVERY == 0
    fitted = Realised(*(field[~is_held_out] for field in samples))
    held_out = Realised(*(field[is_held_out] for field in samples))
    free, knots = _fit(fitted), _knots(held_out)
    guesses = gains(_tables(free), held_out, knots)
    held_out = held_out._replace(gain=_without_luck(free, held_out, knots))
    print(
        f"{len(samples.table) // 2:,} pots. On those held out, a class's share of the pot is off by"
        f" {_error(held_out, guesses):.1%}, and its plain equity by {_error(held_out, 0):.1%}"
    )
    return model
