"""What an exact best response wins from one street of a bot's play.

The bot's real strategy for every holding is locked into a solve. The opponent may bet anything from
the least bet to all-in, and both play later streets as well as they can. The figure is how much
less the bot then wins than it would unlocked.
"""

from collections.abc import Iterator
from functools import partial
from statistics import fmean, stdev

from holdem_core import Bot, Hand
from holdem_core.arena.match import BIG_BLIND, SMALL_BLIND, draw_seed
from holdem_core.arena.processes import spread
from holdem_core.bots.bot import range_strategy
from holdem_core.kernel.rows import mix_rows, zeros
from holdem_core.kernel.solver import Abstraction
from holdem_core.rules.action import Action
from holdem_core.rules.betting import act
from holdem_core.rules.sizes import nearest_action
from holdem_core.rules.state import FULL_BOARD, STREETS, State
from holdem_core.solver.methods import Method
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Line, Lock, Spot, without_rare_holdings
from holdem_core.solver.tree import Tree, tree_of
from holdem_core.strategy.model import Model, shipped_model
from holdem_core.strategy.reading import read
from holdem_core.strategy.styles import Traits
from tools.figures.run import Run, print_markdown

# As shares of the pot. The rules turn them into the least bet and all-in.
_LEAST, _OVERBET, _ALL_IN = 0.001, 2.5, 10_000
_METHODS = (
    Method(Abstraction(64, 4, 16), 160),
    Method(Abstraction(160, 32, 32), 250),
    Method(None, 400),
)
_SPOTS_BY_STREET = (1, 3, 4)
_MOST_ON_THE_FLOP = {"hard": "2.5%", "expert": "1%"}


def responses(run: Run) -> None:
    def row(level: str) -> Iterator[str]:
        yield level
        for street, times in enumerate(_SPOTS_BY_STREET, 1):
            work = partial(best_response_gain, None, level, street)
            seeds = [draw_seed("response", run.seed, spot) for spot in range(times * run.hands)]
            gains = run.kept((level, street, seeds), partial(_all, work, seeds, run.jobs))
            margin = 1.96 * stdev(gains) / len(gains) ** 0.5
            yield f"{fmean(gains):.2%} ± {margin:.2%} ({len(gains)})"
        yield _MOST_ON_THE_FLOP.get(level, "")

    columns = ("Balanced bot", *STREETS[1:], "Most on the flop")
    print_markdown(columns, (list(row(level)) for level in run.levels))


def _all(work: partial[float], seeds: list[int], jobs: int | None) -> list[float]:
    return list(spread(work, seeds, jobs))


def best_response_gain(model: Model | None, level: str, street: int, seed: int) -> float:
    """As a share of the pot, in the mean of the two seats."""
    model = model or shipped_model()
    spot, traits = sampled_spot(model, street, seed), model.traits("balanced", level)
    method, tree = _METHODS[street - 1], tree_of(spot)
    free, gains = Solve(spot, method).finish(), []
    for side, player in enumerate(spot.state.live):
        locks = dict(_locks(model, traits, tree, player, spot.state, ()))
        locked = Solve(spot._replace(locks=locks), method).finish()
        gains.append(locked.game_value(1 - side, is_best_response=True) - free.game_value(1 - side))
    return fmean(gains) / spot.state.pot


def sampled_spot(model: Model, street: int, seed: int) -> Spot:
    """Where two hard bots start this street, at 100 big blinds: heads-up, or at six seats."""
    bot, stacks = Bot(model=model), [100 * BIG_BLIND] * (2 if seed % 2 else 6)
    for deal in range(10_000):
        hand = Hand.deal(stacks, (SMALL_BLIND, BIG_BLIND), draw_seed(seed, street, deal))
        while hand.actor is not None and hand.state.street < street:
            hand = hand.play(bot.act(hand.observation(), draw_seed(seed, deal, hand.state.actions)))
        if hand.actor is not None and len(hand.state.live) == 2:
            break
    state, tuned = hand.state, model.parameters
    bets, raises = tuned.sizing.postflop[street - 1]
    sizes = ((_LEAST, *bets, _OVERBET, _ALL_IN), (*raises, _ALL_IN), raises)
    later = [tuned.expert.later_sizes] * (FULL_BOARD - len(state.board))
    ranges = read(model, state).ranges
    first, last = (without_rare_holdings(ranges[p].weights, state.board) for p in state.live)
    return Spot(state, (first, last), (sizes, *later))


def _locks(
    model: Model, traits: Traits, tree: Tree, player: int, state: State, line: Line
) -> Iterator[tuple[Line, Lock]]:
    """Wherever the player's own strategy can lead. Where the tree has no raise left, it calls."""
    actions = followed = tree.actions_after(line)
    if state.actor == player:
        table: dict[Action, list[float]] = {}
        strategy = range_strategy(model, state, traits)
        for action in actions:
            table[action] = [
                float(nearest_action(state, one, actions) == action) for one in strategy
            ]
        rows = sum(strategy.values(), zeros(0))
        yield line, Lock(1.0, {action: mix_rows(rows, table[action]) for action in actions})
        followed = tuple(action for action in actions if any(table[action]))
    for action in followed:
        yield from _locks(model, traits, tree, player, act(state, action), (*line, action))
