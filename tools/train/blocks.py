"""Samples that are slow to make. Finished blocks are kept, so an interrupted run resumes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from holdem_core.arena.processes import spread
from tools.build.step import step
from tools.train.classes import TRAINING

Sampler = Callable[[int], Iterable[Sequence[Any]]]
"""From a seed to some samples, each a tuple of arrays or numbers."""


def sampled(
    name: str, sampler: Sampler, blocks: range, seeds_per_block: int, inputs: Sequence[Path | str]
) -> list[Any]:
    """An array for each field of the samples. A block is made again if the inputs change."""
    TRAINING.mkdir(parents=True, exist_ok=True)
    found = []
    for path in spread(partial(_block, name, sampler, seeds_per_block, inputs), blocks, None):
        with np.load(path) as arrays:
            found.append(list(arrays.values()))
    return [np.concatenate(field) for field in zip(*found, strict=True)]


def _block(
    name: str, sampler: Sampler, seeds_per_block: int, inputs: Sequence[Path | str], block: int
) -> Path:
    def make(_scratch: Path) -> None:
        seeds = range(block * seeds_per_block, (block + 1) * seeds_per_block)
        samples = [sample for seed in seeds for sample in sampler(seed)]
        np.savez(path, *[np.array(field, np.float32) for field in zip(*samples, strict=True)])

    path = TRAINING / f"{name}-{block}.npz"
    step(f"{name}, block {block + 1}", inputs, [path], make)
    return path
