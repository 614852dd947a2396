"""Spots from common lines before the flop, on random boards, with the ranges that bots track."""

from collections.abc import Iterator
from itertools import count
from random import Random

from holdem_core.cards.card import DECK, spell_cards
from holdem_core.rules.action import parse_action
from holdem_core.rules.setup import Stakes
from holdem_core.rules.state import State
from holdem_core.rules.streets import replay
from holdem_core.solver.spot import Spot, street_start, without_rare_holdings
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.reading import read
from holdem_core.study.spots import sizes_of

# Six seats: the stack in big blinds, and the play before the flop, where a number is a raise.
LINES = {
    "sb3bet-v-btn": (100, "f f f 230 1000 f cc"),
    "utg-v-btn-40bb": (40, "220 f f cc f f"),
    "co-v-bb-20bb": (20, "f f 200 f f cc"),
    "btn4bet-v-sb": (100, "f f f 230 1000 f 2250 cc"),
    "bb3bet-v-co-50bb": (50, "f f 220 f f 900 cc"),
    "btn-v-bb": (100, "f f f 230 f cc"),
}
# Of each range. Its long tail would double the time of a full solve.
_LEFT_OUT = 0.03
_FLOP_PLAY = ("cc cc", "cc half cc", "half cc")


def played_state(name: str, rng: Random, cards: int = 3) -> State:
    """At the start of a random flop, or of a random turn after some play on it."""
    depth, line = LINES[name]
    setup, board = Stakes("no-limit", 50, 100).setup([100 * depth] * 6), rng.sample(DECK, cards)

    def after(words: str) -> State:
        spelt = [f"cbr {word}" if word.isdigit() else word for word in words.split()]
        return replay(setup, tuple(board), map(parse_action, spelt))

    if cards == 3:
        return after(line)
    return after(f"{line} {rng.choice(_FLOP_PLAY).replace('half', str(after(line).pot // 2))}")


def spot_at(state: State) -> Spot:
    tracked = read(shipped_model(), state).ranges
    first, last = (
        without_rare_holdings(tracked[p].weights, state.board, _LEFT_OUT) for p in state.live
    )
    table = street_start(state.board, state.pot, min(state.stacks[p] for p in state.live))
    return Spot(table, (first, last), sizes_of(state.board, None, None))


def random_spots(seed: int, cards: int) -> Iterator[tuple[str, Spot]]:
    rng, names = Random(seed), list(LINES)
    for number in count():
        state = played_state(name := names[number % len(names)], rng, cards)
        yield f"{name}-{spell_cards(state.board)}", spot_at(state)
