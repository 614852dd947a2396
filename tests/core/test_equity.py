import re
import statistics
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from phevaluator.evaluator import evaluate_cards

from holdem_core import InvalidInput, equity
from holdem_core.cards.card import DECK
from holdem_core.cards.notation import holding_index, parse_range
from holdem_core.kernel.equity import parse_matchup
from holdem_core.kernel.matchup import Part


def test_weighted_overlapping_ranges_agree_with_a_count_by_phevaluator():
    hands, board, dead = ["AA,KK:0.25", "AKs,QQ:0.5", "KQs,AJs:0.1"], ["Qh", "Jh", "2c", "Td"], "As"
    deck = [card for card in DECK if str(card) not in (*board, dead)]
    ranges = [
        [(pair, w) for pair in combinations(deck, 2) if (w := weights[holding_index(*pair)])]
        for weights in map(parse_range, hands)
    ]
    shares = [0.0] * 3
    for (a, wa), (b, wb), (c, wc) in product(*ranges):
        for river in set(deck) - {*a, *b, *c} if len({*a, *b, *c}) == 6 else ():
            ranks = [evaluate_cards(*board, *map(str, (*hole, river))) for hole in (a, b, c)]
            for player, rank in enumerate(ranks):
                shares[player] += wa * wb * wc * (rank == min(ranks)) / ranks.count(min(ranks))
    expected = [share / sum(shares) for share in shares]
    assert equity(hands, "".join(board), dead).equity == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("hands", "board", "dead"),
    [
        (["AhKh", "QsQd"], "", "Qh2h"),
        (["AA,KK", "AA,72o:0.05", "AK"], "Kd7s2c", ""),
        (["AA,72o:0.05", "AK", "AA,KK"], "Kd7s2c", ""),
        (["QQ+,AK", "random"], "Qh7h2c5s", "Ac"),
        (["random", "AhKh", "AQ,KQ:0.3"], "Qh7h2c5s9d", ""),
        ([f"{a}c{a}d" for a in "23456789TJ"], "As", ""),
    ],
)
def test_sampling_is_unbiased(hands, board, dead):
    exact, sampled = equity(hands, board, dead), equity(hands, board, dead, trials=1_000_000)
    assert (exact.exact, sampled.exact, sampled.trials) == (True, False, 1_000_000)
    for truth, estimate, error in zip(exact.equity, sampled.equity, sampled.stderr, strict=True):
        assert abs(estimate - truth) < 4 * error < 0.0021


def test_the_stated_error_is_the_spread_between_seeds():
    runs = [equity(["AhKh", "AQ+", "random"], trials=5000, seed=seed) for seed in range(300)]
    spread = statistics.stdev(run.equity[0] for run in runs)
    assert runs[0].stderr[0] == pytest.approx(spread, rel=0.15)


@pytest.mark.parametrize("parts", [2, 3, 6, 40])
def test_a_budget_gives_the_same_tally_however_it_is_cut(parts):
    matchup = parse_matchup(["AhKh", "TT+,AQ+", "random"], "", "")
    pieces = [matchup.sample(50_001, 9, Part(part, parts)) for part in range(parts)]
    assert [sum(column) for column in zip(*pieces, strict=True)] == matchup.sample(50_001, 9)


@pytest.mark.parametrize(
    ("hands", "options", "cause"),
    [
        (["AhKh"], {}, "2 to 10 hands"),
        (["random"] * 11, {}, "2 to 10 hands"),
        (["AhKh", "AhQd"], {}, "Ah appears twice"),
        (["AhAh", "QQ"], {}, "hand 1: Ah appears twice"),
        (["AhKh", "QQ"], {"board": "Kh7c2d"}, "Kh appears twice"),
        (["AhKh", "QQ"], {"board": "2c3c4c", "dead": "2c"}, "2c appears twice"),
        (["AhKh", "QQ"], {"board": "2c3c4c5c6c7c"}, "at most 5"),
        (["AhKh", "QQ"], {"board": "Xx"}, "'Xx' is not a card"),
        (["AhKh", ""], {}, "hand 2: the range '' is empty"),
        (["AhKh", "QQ:0"], {}, "hand 2: the range 'QQ:0' is empty"),
        (["AhAd", "AA"], {"dead": "As"}, "hand 2 is empty"),
        (["AA", "AA", "AA"], {"board": "2c3c4c"}, "cannot all be dealt"),
        (["AA", "AA", "AA"], {"trials": 1000}, "no deal was found"),
        (["AA", "KK"], {"trials": 0}, "trials must be"),
        (["random"] * 10, {"dead": "".join(map(str, DECK[:28]))}, "too few"),
        ("AhKh", {}, "the hands must be a list"),
    ],
)
def test_bad_input_is_refused_with_its_cause(hands, options, cause):
    with pytest.raises(InvalidInput, match=cause):
        equity(hands, **options)


@pytest.mark.parametrize(
    ("text", "same", "combinations"),
    [
        ("QQ+", "QQ,KK,AA", 18),
        ("ATs+", "ATs,AJs,AQs,AKs", 16),
        ("ka", "AKs,AKo", 16),
        ("A5s-A2s", "A2s - A5s", 16),
        ("99–77", "77,88,99", 18),
        ("T9s-76s", "76s 87s 98s 109S", 16),
        ("A5s:0.5", "a5s : 50%", 2),
        ("AK,AKo:0", "AKs", 4),
        ("10h 9h", "9♥T♥", 1),
        ("T9s+", "T9s,JTs,QJs,KQs,AKs", 20),
        ("KQ+", "KQ,AK", 32),
        ("T8s+", "T8s,T9s", 8),
        ("AK-87s", "AKs-87", 28),
        ("QQ@25,22", "QQ:0.25,22", 7.5),
        ("[50]AA,K K[/50],QQ", "AA:0.5,KK:0.5,QQ", 12),
        ("[25.0]AA[/25.0][50]KK,QQ:1[/50]", "AA:0.25,KK:0.5,QQ", 10.5),
        ("AA,QQ:2.5E-1,JJ:1e-30", "AA,QQ:0.25", 7.5),
        ("3%", "99+,AKs", 40),
        ("1%-3 %", "QQ-99,AKs", 28),
        ("100%", "random", 1326),
        ("Random", "22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32", 1326),
    ],
)
def test_range_notation(text, same, combinations):
    assert parse_range(text) == parse_range(same)
    assert sum(parse_range(text)) == combinations


@pytest.mark.parametrize(
    ("hands", "share"),
    [
        ("QQ T9s+", 0.7258),
        ("AA QQ@1,22", 0.8221),
        ("KK [50]AA[/50],QQ", 0.6064),
        ("KK AA,QQ:1e-05", 0.1805),
        ("QQ AK-87s", 0.7460),
    ],
)
def test_ranges_as_other_tools_write_them(hands, share):
    assert equity(hands.split()).equity[0] == pytest.approx(share, abs=1e-4)


@pytest.mark.parametrize(
    "text",
    ["AKx", "QQs", "AK:2", "AK:nan", "AK:", "A5s-K2s", "A5s-A2o", "A", "AK@101", "[x]", "101%"],
)
def test_a_bad_term_is_quoted(text):
    with pytest.raises(InvalidInput, match=re.escape(f"'{text}'")):
        parse_range(f"JJ,{text}")


@given(st.text("AKT92sohc+-:,.% 015@[]/e", max_size=12))
def test_any_text_is_a_range_or_is_refused(text):
    try:
        weights = parse_range(text)
    except InvalidInput:
        return
    assert 0 < max(weights) <= 1
