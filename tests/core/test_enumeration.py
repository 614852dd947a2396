"""The kernel counts boards by ranks and suits. Here they are dealt one by one."""

import math
import random
from array import array
from itertools import combinations, product

import pytest
from phevaluator.evaluator import evaluate_cards

from holdem_core import InvalidInput, equity
from holdem_core.cards.card import DECK, parse_cards
from holdem_core.cards.notation import HOLDINGS, holding_index
from holdem_core.kernel.matchup import Matchup

MOST_SHOWDOWNS = 4000


def deal_one_by_one(ranges, board, dead):
    """Each player's equity, and the number of showdowns. A range maps holdings to weights."""
    shares, showdowns = [0.0] * len(ranges), 0
    for holes in product(*ranges):
        seen = {*board, *dead, *(card for hole in holes for card in hole)}
        if len(seen) < len(board) + len(dead) + 2 * len(holes):
            continue
        weight = math.prod(one[hole] for one, hole in zip(ranges, holes, strict=True))
        for rest in combinations(set(range(52)) - seen, 5 - len(board)):
            ranks = [evaluate_cards(*board, *rest, *hole) for hole in holes]
            best = min(ranks)
            showdowns += 1
            for player, rank in enumerate(ranks):
                shares[player] += weight * (rank == best) / ranks.count(best)
    return [share / (sum(shares) or 1) for share in shares], showdowns


def count_in_kernel(ranges, board, dead):
    rows = [array("d", [0.0]) * HOLDINGS for _ in ranges]
    for row, one in zip(rows, ranges, strict=True):
        for hole, weight in one.items():
            row[holding_index(*hole)] = weight
    return Matchup(rows, *(tuple(DECK[card] for card in cards) for cards in (board, dead))).exact()


def check(ranges, board, dead):
    shares, showdowns = deal_one_by_one(ranges, board, dead)
    if not showdowns:
        with pytest.raises(InvalidInput):
            count_in_kernel(ranges, board, dead)
        return
    found = count_in_kernel(ranges, board, dead)
    assert found.trials == showdowns
    assert found.equity == pytest.approx(shares, abs=1e-12)
    assert [share == 0 for share in found.equity] == [share == 0 for share in shares]


def short_deck(rng, size):
    """Rich in flushes, or in full houses with suits that are alike, or in nothing."""
    suits, ranks = rng.sample(range(4), 4), rng.sample(range(13), 13)
    order = rng.choice(
        [
            lambda card: suits[card % 4] + 2 * rng.random(),
            lambda card: ranks[card // 4],
            lambda card: ranks[card // 4] + 5 * (suits[card % 4] // 2),
            lambda _: rng.random(),
        ]
    )
    return rng.sample(sorted(range(52), key=order)[:size], size)


def random_spot(rng, players, board_size):
    spare = rng.randint(0, 6 if board_size < 3 else 20)
    deck = short_deck(rng, 2 * players + 5 + spare)
    board, rest = deck[:board_size], deck[board_size:]
    ranges = [{tuple(sorted(rest[2 * p : 2 * p + 2])): 1.0} for p in range(players)]
    boards = math.comb(5 - board_size + spare, spare)
    for _ in range(40):
        one = rng.choice(ranges)
        # Often the same ranks in other suits, since such holdings are counted together.
        like = [rng.choice([c for c in rest if c // 4 == card // 4]) for card in next(iter(one))]
        hole = tuple(
            sorted(like if len({*like}) == 2 and rng.random() < 0.6 else rng.sample(rest, 2))
        )
        if boards * math.prod(len(each) + (each is one) for each in ranges) <= MOST_SHOWDOWNS:
            one[hole] = rng.choice([1.0, rng.random(), 1e-3])
    return ranges, board, [card for card in range(52) if card not in deck]


@pytest.mark.parametrize("board_size", range(6))
@pytest.mark.parametrize("players", [2, 3, 4, 6, 10])
def test_weighted_ranges_on_short_decks(players, board_size):
    rng = random.Random(10 * players + board_size)
    for _ in range(6):
        check(*random_spot(rng, players, board_size))


def test_more_layouts_of_a_suit_than_the_kernel_holds_at_once():
    ranges = [
        {
            tuple(map(int, parse_cards(f"{high}{a}{low}{b}"))): 1 / place
            for place, (a, b) in enumerate(product("hs", repeat=2), 1)
        }
        for high, low in ("A5", "K6", "Q7", "J8", "T9")
    ]
    ranges.append({tuple(map(int, parse_cards(hole))): 0.5 for hole in ("AhQc", "AcQc")})
    check(ranges, [*map(int, parse_cards("2h3h4h2s3s"))], [])


@pytest.mark.parametrize(
    ("hands", "by_ompeval", "deals"),
    [
        (["AhKh", "QsQd"], 0.46214457245909607, math.comb(48, 5)),
        (["AhKh", "QsQd", "7c6c"], 0.37794308825653616, math.comb(46, 5)),
        (["AhKh", "random"], 0.6704463230923519, math.comb(50, 2) * math.comb(48, 5)),
        (["QQ+,AK", "TT+,AQ+"], 0.5965873576881903, 1554 * math.comb(48, 5)),
    ],
)
def test_a_whole_deck_before_the_flop(hands, by_ompeval, deals):
    found = equity(hands)
    assert (found.exact, found.trials) == (True, deals)
    assert found.equity[0] == pytest.approx(by_ompeval, abs=1e-12)


def test_rounding_leaves_nothing_to_a_range_that_is_drawing_dead():
    assert equity(["AA:0.3,KK:0.7,AK:0.11,QJ:0.13", "Th9h:0.1"], "6h7h8h").equity == (0, 1)


@pytest.mark.parametrize(
    ("hands", "board", "is_exact"),
    [
        (["random", "random"], "Kd7h2h", True),
        (["random", "random"], "", False),
        (["AhKh", "random", "random"], "", False),
        (["random"] * 3, "Kd7h2h3c9s", False),
        (["random"] * 10, "Kd7h2h3c9s", False),
        (
            [f"{high}h{low}s" for high, low in zip("AKQJT98765", "23456789TJ", strict=True)],
            "",
            True,
        ),
    ],
)
def test_only_what_is_quick_is_counted_exactly(hands, board, is_exact):
    assert equity(hands, board).exact == is_exact
