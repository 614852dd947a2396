"""Small networks: their layers, and fitting them with JAX and Optax."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import jax
import jax.numpy as jnp
import numpy as np
import optax

from holdem_core.strategy.packing import spell_steps
from tools.train.classes import Floats

Array = Any
"""An array of numpy's or of JAX's."""
Weights = dict[str, Array]
Batch = TypeVar("Batch")

_ILLEGAL = -1e4
_WARM_UP_SHARE = 0.02


def new_layer(rng: np.random.Generator, inputs: int, outputs: int, gain: float = 1.0) -> Floats:
    """The last row is the bias."""
    weights = rng.normal(0, gain * math.sqrt(2 / inputs), (inputs + 1, outputs))
    weights[-1] = 0
    return weights.astype(np.float32)


def forward(layer: Array, inputs: Array) -> Array:
    return inputs @ layer[:-1] + layer[-1]


def log_softmax(logits: Array, offered: Array, axis: int = 1) -> Array:
    return jax.nn.log_softmax(jnp.where(offered > 0, logits, _ILLEGAL), axis=axis)


def fit(
    weights: Weights,
    loss: Callable[[Weights, Batch], Array],
    batches: Iterable[Batch],
    *,
    steps: int,
    rate: float,
    decay: float = 0.0,
) -> Weights:
    """AdamW, at a rate that warms up and then falls to nothing over `steps` batches."""
    rates = optax.warmup_cosine_decay_schedule(0, rate, int(_WARM_UP_SHARE * steps), steps)
    optimiser = optax.adamw(rates, b2=0.995, weight_decay=decay)

    def update(weights: Weights, state: Any, batch: Batch) -> tuple[Weights, Any]:
        changes, state = optimiser.update(jax.grad(loss)(weights, batch), state, weights)
        return optax.apply_updates(weights, changes), state

    state, compiled = optimiser.init(weights), jax.jit(update)
    for batch in batches:
        weights, state = compiled(weights, state, batch)
    return {name: np.asarray(array) for name, array in weights.items()}


def rounded(weights: Weights, steps_per_unit: int) -> Weights:
    """As they will be stored. A fit's gradients pass straight through the rounding."""
    return {
        name: one + jax.lax.stop_gradient(jnp.round(one * steps_per_unit) / steps_per_unit - one)
        for name, one in weights.items()
    }


def stored(arrays: Mapping[str, Array], steps_per_unit: int = 256) -> dict[str, object]:
    """A network as a model's file holds it: in whole steps, which keeps the file small."""
    tables = {
        key: list(
            map(spell_steps, np.rint(np.asarray(array) * steps_per_unit).astype(int).tolist())
        )
        for key, array in arrays.items()
    }
    return {"stepsPerUnit": steps_per_unit, "tables": tables}
