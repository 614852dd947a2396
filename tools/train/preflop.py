"""Solves many preflop games, and compresses their tables into one small network.

The network turns a spot into weights on a few learnt patterns over the 169 classes.
"""

import numpy as np
from rich.progress import track

from holdem_core.strategy.model import Model
from tools.build.step import step
from tools.paths import PACKAGE, ROOT
from tools.train import network, realisation
from tools.train.classes import COMBINATIONS, TRAINING, Floats, equity_against
from tools.train.preflop_samples import Played, Solved, played_decisions, solve_random_game
from tools.train.real_play import real_hands

_BLOCKS, _GAMES_PER_BLOCK = 16, 100
_HIDDEN, _PATTERNS, _ACTIONS = 80, 20, 4
_STEPS, _SOLVED_BATCH, _PLAYED_BATCH = 30_000, 128, 128
_RATE, _DECAY = 0.005, 0.02
# Real play corrects the realisation model where there is any: six seats, 100 big blinds.
_PLAYED_WEIGHT = 0.6
# Lifts rare actions' share of the loss, since their ranges are what opponents answer.
_RARE_ACTION = 0.03


def solved_spots() -> Solved:
    """Finished blocks are kept, so an interrupted run resumes."""
    sources = [*(ROOT / "tools" / "train").glob("preflop_[gs]*"), ROOT / realisation.__file__]
    sources += [
        PACKAGE / "strategy" / name
        for name in ("preflop_realisation.py", "preflop_features.py", "sizing.py")
    ]
    blocks = []
    for block in range(_BLOCKS):
        path = TRAINING / f"solved-{block}.npz"

        def solve(_: object, block: int = block) -> None:
            seeds = range(block * _GAMES_PER_BLOCK, (block + 1) * _GAMES_PER_BLOCK)
            games = [game for game in map(solve_random_game, seeds) if game and len(game.spots)]
            np.savez(
                TRAINING / f"solved-{block}.npz", *map(np.concatenate, zip(*games, strict=True))
            )

        step(f"solved games {block + 1} of {_BLOCKS}", sorted(sources), [path], solve)
        blocks.append(list(np.load(path).values()))
    return Solved(*map(np.concatenate, zip(*blocks, strict=True)))


class _Tables:
    def __init__(self, rng: np.random.Generator, inputs: int) -> None:
        self.first = network.new_layer(rng, inputs, _HIDDEN)
        self.second = network.new_layer(rng, _HIDDEN, _HIDDEN)
        self.third = network.new_layer(rng, _HIDDEN, _ACTIONS * _PATTERNS, 0.1)
        self.patterns = rng.normal(0, 0.1, (_PATTERNS, len(COMBINATIONS))).astype(np.float32)
        plain = [
            equity_against((realisation.quality() > cut).astype(np.float32))
            for cut in (0, 0.8, 0.96)
        ]
        for row, values in enumerate([*plain, realisation.playability()], 1):
            self.patterns[row] = (values - values.mean()) / values.std()
        self.patterns[0] = 1
        self.weights = [self.first, self.second, self.third, self.patterns]

    def logits(self, spots: Floats) -> Floats:
        self._spots = spots
        self._one = np.maximum(network.forward(self.first, spots), 0)
        self._two = np.maximum(network.forward(self.second, self._one), 0)
        self._mix = network.forward(self.third, self._two).reshape(-1, _PATTERNS)
        return (self._mix @ self.patterns).reshape(len(spots), _ACTIONS, -1)

    def gradients(self, slopes: Floats) -> list[Floats]:
        """Of the last call to `logits`."""
        flat = slopes.reshape(len(self._mix), -1)
        at_mix = (flat @ self.patterns.T).reshape(len(slopes), -1)
        at_two = at_mix @ self.third[:-1].T * (self._two > 0)
        at_one = at_two @ self.second[:-1].T * (self._one > 0)
        return [
            network.layer_gradient(self._spots, at_one),
            network.layer_gradient(self._one, at_two),
            network.layer_gradient(self._two, at_mix),
            self._mix.T @ flat,
        ]


def _solved_slopes(logits: Floats, batch: Solved) -> Floats:
    shares = network.softmax(logits, batch.offered[:, :, None])
    held = np.sqrt(batch.ranges / batch.ranges.max(axis=1, keepdims=True)) + 0.03
    held *= np.sqrt(COMBINATIONS)
    held /= held.sum(axis=1, keepdims=True)
    frequency = batch.strategies @ held[:, :, None]
    errors = (shares - batch.strategies) / np.sqrt(frequency + _RARE_ACTION)
    slopes: Floats = (errors - shares * errors.sum(axis=1, keepdims=True)) * held[:, None]
    return slopes


def _played_shares(logits: Floats, batch: Played) -> Floats:
    return network.softmax(logits[np.arange(len(logits)), :, batch.classes], batch.offered)


def train(model: Model) -> Model:
    solved, rng = solved_spots(), np.random.default_rng(0)
    played, held_out = (played_decisions(hands) for hands in real_hands())
    tables = _Tables(rng, solved.spots.shape[1])
    adam = network.Adam(tables.weights, _STEPS, _RATE, _DECAY)
    chances = solved.weights.astype(float) / solved.weights.sum(dtype=float)
    draws = rng.choice(len(chances), (_STEPS, _SOLVED_BATCH), p=chances)
    for drawn in track(draws, "Fitting the preflop tables"):
        some = Solved(*(column[drawn] for column in solved))
        picked = rng.integers(len(played.spots), size=_PLAYED_BATCH)
        real = Played(*(column[picked] for column in played))
        logits = tables.logits(np.vstack([some.spots, real.spots]))
        slopes = np.zeros_like(logits)
        slopes[:_SOLVED_BATCH] = _solved_slopes(logits[:_SOLVED_BATCH], some)
        errors = _played_shares(logits[_SOLVED_BATCH:], real) - np.eye(_ACTIONS)[real.taken]
        slopes[_SOLVED_BATCH + np.arange(_PLAYED_BATCH), :, real.classes] = _PLAYED_WEIGHT * errors
        adam.step(tables.gradients(slopes))

    some = Solved(*(column[draws[:40].ravel()] for column in solved))
    gaps = np.abs(
        network.softmax(tables.logits(some.spots), some.offered[:, :, None]) - some.strategies
    )
    held = some.ranges * COMBINATIONS
    gap = np.mean((gaps.sum(axis=1) / 2 * held).sum(axis=1) / held.sum(axis=1))
    named = _played_shares(tables.logits(held_out.spots), held_out).argmax(axis=1)
    print(f"{len(solved.spots):,} solved spots; the network moves {gap:.1%} of a range's actions")
    print(f"Names {np.mean(named == held_out.taken):.1%} of held-out real actions")
    names = ("first", "second", "third", "patterns")
    arrays = dict(zip(names, tables.weights, strict=True))
    return model.with_files(
        preflop=network.stored(arrays | {"quality": realisation.quality()[None]})
    )
