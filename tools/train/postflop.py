"""Fits the two postflop networks to real play: one for leading, and one for facing a bet.

The features depend on the ranges, and the ranges on the networks, so the fit is repeated from
networks that know only the price.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from holdem_core import Hand
from holdem_core.cards.notation import HOLDINGS, holding_index
from holdem_core.kernel.rows import FEATURES
from holdem_core.strategy import reading
from holdem_core.strategy.model import Model, shipped_model
from holdem_core.strategy.policy import CALL_SLOT, FIRST_RAISE_SLOT, FOLD_SLOT, postflop_inputs
from tools.train import network
from tools.train.classes import Floats
from tools.train.real_play import real_hands

_ROUNDS = (0.3, 1.0)
# The first networks weigh every shared input by zero, so they need only have room for them all.
_AMPLE_INPUTS = 64
_HIDDEN, _SLOTS = 24, FIRST_RAISE_SLOT + len(shipped_model().parameters.sizing.pot_shares)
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


class _Network:
    def __init__(self, rng: np.random.Generator, shared: int, gain: float) -> None:
        self.shared = network.new_layer(rng, shared, _HIDDEN + _SLOTS, 0.3 * gain)
        self.hidden = network.new_layer(rng, FEATURES, _HIDDEN, gain)[:-1]
        self.output = network.new_layer(rng, _HIDDEN, _SLOTS, 0.3 * gain)[:-1]
        self.weights = [self.shared, self.hidden, self.output]
        self._fix_margin_units()

    def _fix_margin_units(self) -> None:
        self.shared[:, :_FIXED_UNITS] = self.hidden[:, :_FIXED_UNITS] = 0
        self.output[:_FIXED_UNITS] = 0
        self.hidden[_MARGIN_FEATURE, :_FIXED_UNITS] = 1, -1
        self.output[:_FIXED_UNITS, FOLD_SLOT] = -_MARGIN_SLOPE, _MARGIN_SLOPE

    def shares(self, batch: Decisions) -> tuple[Floats, Floats]:
        """The chance of each slot, and the hidden units behind it."""
        biases = network.forward(self.shared, batch.shared)
        units = np.maximum(batch.features @ self.hidden + biases[:, :_HIDDEN], 0)
        return network.softmax(units @ self.output + biases[:, _HIDDEN:], batch.offered), units

    def fit(self, rng: np.random.Generator, decisions: Decisions) -> None:
        adam = network.Adam(self.weights, _STEPS, _RATE, 0)
        for picked in rng.integers(len(decisions.taken), size=(_STEPS, _BATCH)):
            batch = Decisions(*(column[picked] for column in decisions))
            shares, units = self.shares(batch)
            hits = shares * batch.taken
            slopes = (shares - hits / hits.sum(axis=1, keepdims=True)) / _BATCH
            at_units = slopes @ self.output.T * (units > 0)
            at_shared = network.layer_gradient(batch.shared, np.hstack([at_units, slopes]))
            at_shared[:-1] += _SHARED_PENALTY * self.shared[:-1]
            at_hidden = batch.features.T @ at_units + _PENALTY * self.hidden
            adam.step([at_shared, at_hidden, units.T @ slopes + _PENALTY * self.output])
            self._fix_margin_units()

    def stored(self) -> dict[str, object]:
        return network.stored({"shared": self.shared, "hidden": self.hidden, "output": self.output})

    def score(self, decisions: Decisions) -> str:
        shares = self.shares(decisions)[0]
        loss = -np.mean(np.log((shares * decisions.taken).sum(axis=1)))
        named = np.mean(_kinds(shares).argmax(axis=1) == _kinds(decisions.taken).argmax(axis=1))
        return f"log loss {loss:.4f}, names {named:.1%} of {len(shares):,}"


def _kinds(slots: Floats) -> Floats:
    return np.add.reduceat(slots, [FOLD_SLOT, CALL_SLOT, FIRST_RAISE_SLOT], axis=1)


def train(model: Model) -> Model:
    rng, (fitted, held_out) = np.random.default_rng(0), real_hands()
    for name in ("leading", "facing"):
        model = model.with_files(**{name: _Network(rng, _AMPLE_INPUTS, gain=0).stored()})
    for share in _ROUNDS:
        checks = decisions_in(model, held_out[: int(share * len(held_out))])
        for name, decisions in decisions_in(model, fitted[: int(share * len(fitted))]).items():
            fit = _Network(rng, decisions.shared.shape[1], gain=1)
            fit.fit(rng, decisions)
            model = model.with_files(**{name: fit.stored()})
            print(f"{name}: fitted {fit.score(decisions)}; held out {fit.score(checks[name])}")
    return model
