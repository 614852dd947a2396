"""`python -m tests.core.kernel_paces LIBRARY PACE...`: runs another build of the kernel, and prints
the names that were asked of it."""

import contextlib
import itertools
import os
import random
import sys
from array import array

from holdem_core import Bot, InvalidInput, equity, solve
from holdem_core.cards.card import DECK, parse_cards
from holdem_core.cards.classes import CLASSES
from holdem_core.cards.notation import parse_range
from holdem_core.coach.beliefs import follow
from holdem_core.kernel import evaluator, generator, library
from holdem_core.kernel.board import RankedBoard, range_equities
from holdem_core.kernel.equity import parse_matchup
from holdem_core.kernel.matchup import MAX_TRIALS, Part
from holdem_core.kernel.prizes import mean_prizes
from holdem_core.kernel.solver import Abstraction
from holdem_core.rules.action import Action
from holdem_core.rules.posting import opening_state
from holdem_core.rules.setup import Stakes
from holdem_core.solver.methods import Method
from holdem_core.solver.preflop.solve import PreflopSolve
from holdem_core.solver.solve import Solve
from holdem_core.solver.spot import Lock, Spot, street_start
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.preflop_solving import preflop_spot
from tests.core.random_play import random_course
from tests.core.spots import spot, state_of
from tools.fuzz.campaign import fuzz

HANDS = 15
EXTREME_TABLES = int(os.environ.get("HOLDEM_FUZZ_CASES", "8"))


class WatchedLibrary:
    def __init__(self, path):
        self.lib, self.used = library.ffi.dlopen(path), set()

    def __getattr__(self, name):
        self.used.add(name)
        return getattr(self.lib, name)


def cards():
    evaluator.census()
    for count in range(8):
        evaluator.evaluate(generator.shuffled_deck(count)[:count])
    generator.random_fractions(2**32 - 1, 2**32 - 1, 5)
    for board in ("2c2d2h", "AsKsQsJs", "AsKsQsJsTs"):
        ranked = RankedBoard(parse_cards(board))
        ranked.unbeaten()
        for theirs in ("any", "2s3s"):
            range_equities(parse_cards(board), parse_range("2s3s,KK"), parse_range(theirs))
    for players in (1, 10):
        mean_prizes([*range(1, players + 1)], [*range(12, 0, -1)])


def equities():
    certain = [f"{a}h{b}s" for a, b in zip("AKQJT98765", "23456789TJ", strict=True)]
    for board in ("", "2c", "2c3c", "2c3c4c", "2c3c4c4d", "2c3c4c5c6c"):
        for hands in (["AhAs", "KK,AKs:0.5"], certain):
            assert equity(hands, board).exact
        for hands in (["random"] * 10, ["22+,A2+:0.5"] * 5, ["AhKh", "random", "77"]):
            equity(hands, board, trials=2049)
    equity(["random"] * 10, dead="".join(map(str, DECK[:27])), trials=300)
    assert equity(["random", "random"], "2h3h4h4d9s").exact
    many_layouts = [
        ",".join(f"{high}{a}{low}{b}" for a in "hc" for b in "hc")
        for high, low in ("A5", "K6", "Q7", "J8", "T9", "23")
    ]
    assert equity(many_layouts, "4h4s4d2s", "4c").exact


def decisions():
    rng, bot = random.Random(1), Bot("balanced", "hard")
    follow(shipped_model(), state_of("250", seats=2), [shipped_model().traits("nit", "easy")] * 2)
    for seed in range(HANDS):
        for hand in random_course(rng):
            if not hand.is_over:
                bot.act(hand.observation(), seed)


def solves():
    turn = "250 cc cc 200 cc cc"
    for actions, board in ((turn, "Qh7h2c9s"), (turn + " cc 333", "Qh7h2c9s9d")):
        Bot("balanced", "expert").act(spot("AsAd", actions, board, seats=2), 0)
    state = state_of(turn, "Qh7h2c9s", seats=2, depth=10)
    ranges = parse_range("AA,T8s"), parse_range("KK,QhJh")
    solution = Solve(Spot(state, ranges, (((1,),),) * 2), Method(None, 2)).finish()
    solution.exploitability(), solution.play(Action.call()).deal(DECK[-2]).strategy()
    solve("Qh7h2h", 100, 50, "AA,T8s", "KK", bets="100", full=True)
    for board in ("Qh7h2h", "QhQd2c", "Qh7h2c2s", "Qh7h2h3h"):
        solve(board, 100, 300, "any", "any", bets="100", quick=True, rake=5, locks=["cc = AA"])
    # The most types of holding, and the most of each size that the kernel takes.
    for board, sizes in (
        ("Qh7h2h", (4, 48, 4)),
        ("Qh7h2c3c", (252, 48, 20)),
        ("Qh7h2h3s", (80, 48, 64)),
    ):
        table, everything = street_start(parse_cards(board), 100, 50), parse_range("any")
        wide = Spot(table, (everything, everything), (((1,),),) * (6 - len(table.board)))
        Solve(wide, Method(Abstraction(*sizes), 1)).finish().values()


def preflop():
    for structure in ("no-limit", "fixed-limit"):
        setup = Stakes(structure, 50, 100, 10).setup([900, 60, 4000, 2500, 300])
        start = preflop_spot(shipped_model(), opening_state(setup))
        folding = Lock(0.5, {Action.fold(): array("d", [1.0]) * CLASSES})
        PreflopSolve(start._replace(line=(Action.call(),), locks={(): folding}), 5).finish()


def extremes():
    fuzz("tables", EXTREME_TABLES, 1)
    faint = [f"{rank}{rank}:0.000000001" for rank in "AKQJT98765"]
    for hands in (faint, faint[:2], ["AA"] * 3, ["AA,KK:0.000000001"] * 4, ["random:0.5", "32"]):
        for board, trials in itertools.product(["", "AsAhKs2c"], [None, 1, 17]):
            if board or trials:
                with contextlib.suppress(InvalidInput):
                    equity(hands, board, trials=trials, seed=-(2**70))
    last_chunk = Part(MAX_TRIALS - 1, MAX_TRIALS)
    assert parse_matchup(["AA", "random"], "", "").sample(MAX_TRIALS, 2**32 - 1, last_chunk)[-1]


def overrun():
    library.lib.holdem_shuffle(1, 1, library.ffi.new("uint8_t[]", 51))


def misalignment():
    memory = library.ffi.new("char[]", 16)
    library.lib.holdem_random(1, 1, library.ffi.cast("uint32_t *", memory + 1), 1)


if __name__ == "__main__":
    usual, watched = library.lib, WatchedLibrary(sys.argv[1])
    for name, module in sys.modules.items():
        if name.startswith("holdem_core") and vars(module).get("lib") is usual:
            module.lib = watched
    watched.holdem_init()
    for pace in sys.argv[2:]:
        globals()[pace]()
    print(*watched.used)
