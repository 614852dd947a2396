"""Arithmetic on rows: a number for each holding. The kernel's header describes each function."""

from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from holdem_core.cards.notation import HOLDINGS
from holdem_core.kernel.library import ffi, lib

Numbers: TypeAlias = "array[float]"
FEATURES: int = lib.HOLDEM_FEATURES
KNOTS: int = lib.HOLDEM_KNOTS


class Weights(NamedTuple):
    """A matrix, one line after another."""

    numbers: Numbers
    columns: int

    @property
    def lines(self) -> int:
        return len(self.numbers) // self.columns


def zeros(count: int) -> Numbers:
    return array("d", [0.0]) * count


def pointer(numbers: Numbers, count: int) -> Any:
    if len(numbers) < count or numbers.typecode != "d":
        raise ValueError(f"the kernel needs {count} doubles here")
    return ffi.from_buffer("double[]", numbers)


def bit_mask(flags: Sequence[bool]) -> int:
    return sum([1 << place for place, flag in enumerate(flags) if flag])


def layer(weights: Weights, inputs: Sequence[float], *, rectified: bool) -> list[float]:
    out = ffi.new("double[]", weights.columns)
    matrix = pointer(weights.numbers, (len(inputs) + 1) * weights.columns)
    lib.holdem_layer(matrix, inputs, len(inputs), weights.columns, rectified, out)
    return list(out)


def holding_logits(
    features: Numbers, layers: tuple[Weights, Weights, Weights], biases: Sequence[float]
) -> Numbers:
    """`biases` are those of each layer in turn."""
    first, second, actions = widths = [one.columns for one in layers]
    if max(first, second) > lib.HOLDEM_MAX_HIDDEN or len(biases) != sum(widths):
        raise ValueError("the network's layers do not fit each other")
    weights = [
        pointer(one.numbers, inputs * one.columns)
        for one, inputs in zip(layers, (FEATURES, first, second), strict=True)
    ]
    logits = zeros(actions * HOLDINGS)
    table = pointer(features, FEATURES * HOLDINGS)
    lib.holdem_holding_logits(table, weights, widths, biases, pointer(logits, 0))
    return logits


def class_rows(mix: Sequence[float], patterns: Weights) -> Numbers:
    rows = len(mix) // patterns.lines
    out = zeros(rows * HOLDINGS)
    table = pointer(patterns.numbers, patterns.lines * lib.HOLDEM_CLASSES)
    lib.holdem_class_rows(mix, table, patterns.lines, rows, pointer(out, 0))
    return out


def choices(
    logits: Numbers,
    offered: Sequence[bool],
    curves: Sequence[Sequence[float]],
    strength: Numbers,
) -> Numbers:
    actions = len(offered)
    knots = array("d", [value for curve in curves for value in curve])
    out = zeros(actions * HOLDINGS)
    lib.holdem_choices(
        pointer(logits, len(out)),
        actions,
        bit_mask(offered),
        pointer(knots, actions * KNOTS),
        pointer(strength, HOLDINGS),
        pointer(out, 0),
    )
    return out


def without_rare_choices(table: Numbers, least_chance: float) -> Numbers:
    out = table[:]
    lib.holdem_drop_rare_choices(pointer(out, 0), len(out) // HOLDINGS, least_chance)
    return out


def mix_rows(table: Numbers, weights: Sequence[float]) -> Numbers:
    out, rows = zeros(HOLDINGS), len(weights)
    lib.holdem_mix_rows(pointer(table, rows * HOLDINGS), weights, rows, pointer(out, 0))
    return out


def narrow(weights: Numbers, likelihood: Numbers, floor: float) -> Numbers:
    out = zeros(HOLDINGS)
    lib.holdem_narrow(
        pointer(weights, HOLDINGS), pointer(likelihood, HOLDINGS), floor, pointer(out, 0)
    )
    return out
