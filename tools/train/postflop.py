"""Fits the two postflop networks to real play: one for leading, and one for facing a bet.

The features depend on the ranges, and the ranges on the networks, so the fit is repeated from
networks that know only the price.
"""

from collections.abc import Iterable
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from holdem_core import Hand
from holdem_core.cards.notation import HOLDINGS, holding_index
from holdem_core.kernel.rows import FEATURES
from holdem_core.strategy import reading
from holdem_core.strategy.model import Model
from holdem_core.strategy.policy import CALL_SLOT, FIRST_RAISE_SLOT, FOLD_SLOT, postflop_inputs
from tools.train import network
from tools.train.classes import Floats
from tools.train.network import Array, Weights
from tools.train.real_play import real_hands

_ROUNDS = (0.3, 1.0)
# The first networks weigh every shared input by zero, so they need only have room for them all.
_AMPLE_INPUTS = 64
_HIDDEN = 24
_STEPS, _BATCH, _RATE = 2500, 256, 0.01
_SHARED_PENALTY, _PENALTY = 4e-3, 1e-3
# Two hidden units are not fitted: they turn equity above the price into less folding, and equity
# below it into more. Whatever else a strange spot does to the network, that still holds.
_MARGIN_FEATURE, _MARGIN_SLOPE, _FIXED_UNITS = 0, 3.0, 2


class Decisions(NamedTuple):
    shared: Floats
    features: Floats
    offered: Floats
    taken: Floats
    """1 for each slot that stands for the action taken."""


def decisions_in(model: Model, hands: Iterable[Hand]) -> dict[str, Decisions]:
    found: dict[str, list[tuple[object, ...]]] = {"leading": [], "facing": []}
    for hand in (hand for hand in hands if hand.board):
        now = reading.opening(model, hand.state.setup)
        for action in hand.state.actions:
            if now.state.board and now.state.actor is not None:
                menu, shared, holdings = postflop_inputs(
                    model, now.state, now.aggressors, now.ranges
                )
                own = holdings.features[holding_index(*hand.holes[now.state.actor]) :: HOLDINGS]
                evidence = now.policy.evidence(action)
                offered = [offer is not None for offer in menu]
                taken = [weight == max(evidence) for weight in evidence]
                if any(a and b for a, b in zip(offered, taken, strict=True)):
                    kind = "facing" if menu[FOLD_SLOT] else "leading"
                    found[kind].append((shared, own, offered, taken))
            now = now.after(action).dealt(hand.board)
    return {
        kind: Decisions(*(np.array(column, np.float32) for column in zip(*rows, strict=True)))
        for kind, rows in found.items()
    }


def new_network(rng: np.random.Generator, shared: int, slots: int, gain: float = 1.0) -> Weights:
    return _with_margin_units(
        {
            "shared": network.new_layer(rng, shared, _HIDDEN + slots, 0.3 * gain),
            "hidden": network.new_layer(rng, FEATURES, _HIDDEN, gain)[:-1],
            "output": network.new_layer(rng, _HIDDEN, slots, 0.3 * gain)[:-1],
        }
    )


def _with_margin_units(weights: Weights) -> Weights:
    fixed = slice(_FIXED_UNITS)
    shared = jnp.asarray(weights["shared"]).at[:, fixed].set(0)
    hidden = jnp.asarray(weights["hidden"]).at[:, fixed].set(0)
    output = jnp.asarray(weights["output"]).at[fixed].set(0)
    return {
        "shared": shared,
        "hidden": hidden.at[_MARGIN_FEATURE, fixed].set(jnp.array([1.0, -1.0])),
        "output": output.at[fixed, FOLD_SLOT].set(jnp.array([-_MARGIN_SLOPE, _MARGIN_SLOPE])),
    }


def log_chances(weights: Weights, batch: Decisions) -> Array:
    biases = network.forward(weights["shared"], batch.shared)
    units = jax.nn.relu(batch.features @ weights["hidden"] + biases[:, :_HIDDEN])
    return network.log_softmax(units @ weights["output"] + biases[:, _HIDDEN:], batch.offered)


def _log_loss(weights: Weights, batch: Decisions) -> Array:
    taken = jax.nn.logsumexp(log_chances(weights, batch), axis=1, where=batch.taken > 0)
    return -taken.mean()


def _loss(free: Weights, batch: Decisions) -> Array:
    weights = _with_margin_units(free)
    penalty = _SHARED_PENALTY * jnp.sum(weights["shared"][:-1] ** 2) + _PENALTY * (
        jnp.sum(weights["hidden"] ** 2) + jnp.sum(weights["output"] ** 2)
    )
    return _log_loss(weights, batch) + penalty / 2


def fit_network(rng: np.random.Generator, decisions: Decisions, steps: int = _STEPS) -> Weights:
    start = new_network(rng, decisions.shared.shape[1], decisions.taken.shape[1])
    draws = rng.integers(len(decisions.taken), size=(steps, _BATCH))
    batches = (Decisions(*(column[drawn] for column in decisions)) for drawn in draws)
    return _with_margin_units(network.fit(start, _loss, batches, steps=steps, rate=_RATE))


def _score(weights: Weights, decisions: Decisions) -> str:
    shares = np.exp(log_chances(weights, decisions))
    named = np.mean(_kinds(shares).argmax(axis=1) == _kinds(decisions.taken).argmax(axis=1))
    return f"log loss {_log_loss(weights, decisions):.4f}, names {named:.1%} of {len(shares):,}"


def _kinds(slots: Floats) -> Floats:
    return np.add.reduceat(slots, [FOLD_SLOT, CALL_SLOT, FIRST_RAISE_SLOT], axis=1)


def train(model: Model) -> Model:
    rng, (fitted, held_out) = np.random.default_rng(0), real_hands()
    slots = FIRST_RAISE_SLOT + len(model.parameters.sizing.pot_shares)
    blank = network.stored(new_network(rng, _AMPLE_INPUTS, slots, gain=0))
    model = model.with_files(leading=blank, facing=blank)
    for share in _ROUNDS:
        checks = decisions_in(model, held_out[: int(share * len(held_out))])
        for name, decisions in decisions_in(model, fitted[: int(share * len(fitted))]).items():
            weights = fit_network(rng, decisions)
            model = model.with_files(**{name: network.stored(weights)})
            print(f"{name}: fitted {_score(weights, decisions)}")
            print(f"{name}: held out {_score(weights, checks[name])}")
    return model
