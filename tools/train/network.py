"""Small networks in numpy: layers, their gradients, and Adam."""

import math
from collections.abc import Mapping

import numpy as np

from tools.train.classes import Floats

# Weights are stored as whole numbers of these steps, which keeps the files small.
STEPS_PER_UNIT = 256
_ILLEGAL = -1e4


def new_layer(rng: np.random.Generator, inputs: int, outputs: int, gain: float = 1.0) -> Floats:
    """The last row is the bias."""
    weights = rng.normal(0, gain * math.sqrt(2 / inputs), (inputs + 1, outputs))
    weights[-1] = 0
    return weights.astype(np.float32)


def forward(layer: Floats, inputs: Floats) -> Floats:
    outputs: Floats = inputs @ layer[:-1] + layer[-1]
    return outputs


def layer_gradient(inputs: Floats, slopes: Floats) -> Floats:
    return np.vstack([inputs.T @ slopes, slopes.sum(axis=0)])


def softmax(logits: Floats, offered: Floats) -> Floats:
    """Over axis 1."""
    masked = logits + (1 - offered) * np.float32(_ILLEGAL)
    odds = np.exp(np.maximum(masked - masked.max(axis=1, keepdims=True), -40))
    shares: Floats = odds / odds.sum(axis=1, keepdims=True)
    return shares


class Adam:
    """With decoupled weight decay, and a rate that falls to nothing over `steps`."""

    def __init__(self, weights: list[Floats], steps: int, rate: float, decay: float) -> None:
        self._weights, self._steps, self._rate, self._decay = weights, steps, rate, decay
        self._means = [np.zeros_like(w) for w in weights]
        self._squares = [np.zeros_like(w) for w in weights]
        self._done = 0

    def step(self, gradients: list[Floats]) -> None:
        self._done += 1
        warmth = min(self._done / 200, 1)
        rate = self._rate * warmth * (1 + math.cos(math.pi * self._done / self._steps)) / 2
        unbiased = math.sqrt(1 - 0.995**self._done)
        for w, g, mean, square in zip(
            self._weights, gradients, self._means, self._squares, strict=True
        ):
            mean[:] += 0.1 * (g - mean)
            square[:] += 0.005 * (g * g - square)
            w[:] -= rate * (unbiased * mean / (np.sqrt(square) + 1e-8) + self._decay * w)


def stored(arrays: Mapping[str, Floats]) -> dict[str, object]:
    """A network as a model's file holds it."""
    rounded = {
        key: np.rint(array * STEPS_PER_UNIT).astype(int).tolist() for key, array in arrays.items()
    }
    return {"stepsPerUnit": STEPS_PER_UNIT, "tables": rounded}
