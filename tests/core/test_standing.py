"""The sorted sweep and the lookahead sampler, against plain counts and against the rules."""

import random
from array import array
from itertools import combinations

import pytest

from holdem_core import Action
from holdem_core.cards.card import DECK, parse_cards
from holdem_core.cards.notation import HOLDINGS, holding_index, only, parse_range
from holdem_core.kernel.board import EQUITY_ROW, MADE_ROW, RankedBoard
from holdem_core.kernel.evaluator import evaluate
from holdem_core.kernel.lines import Line, Seat, outcomes_of, sample_lines
from holdem_core.kernel.matchup import WHOLE, Matchup, Part
from holdem_core.rules.hand import restore
from holdem_core.rules.setup import Stakes

RANGE = parse_range("22+,A2s+,KTs+,QTs+,JTs,T9s:0.5,87s:0.25,AJo+,KQo:0.3")


@pytest.mark.parametrize(
    ("board", "worst", "mean"),
    [("Qh7h2c5s9h", 1e-6, 1e-6), ("Qh7h7c8s", 1e-6, 1e-6), ("Qh9h2c", 0.07, 0.015)],
)
def test_every_holding_against_a_range(board, worst, mean):
    cards = parse_cards(board)
    standing = RankedBoard(cards).standing(RANGE)
    holes = list(combinations([card for card in DECK if card not in cards], 2))
    errors = []
    for hole in random.Random(1).sample(holes, 40):
        exact = Matchup([only(*hole), RANGE], cards).exact().equity[0]
        errors.append(abs(standing[EQUITY_ROW * HOLDINGS + holding_index(*hole)] - exact))
        own, wins, total = evaluate(cards + hole), 0, 0
        for other in holes:
            if (weight := RANGE[holding_index(*other)]) and not {*other} & {*hole}:
                theirs = evaluate(cards + other)
                wins, total = wins + weight * ((own > theirs) + (own == theirs) / 2), total + weight
        assert standing[MADE_ROW * HOLDINGS + holding_index(*hole)] == pytest.approx(
            wins / total, abs=1e-6
        )
    assert max(errors) < worst
    assert sum(errors) / len(errors) < mean


def test_the_nuts_count_the_cards_that_they_block():
    board = RankedBoard(parse_cards("9h8h7h2c2d"))
    unbeaten = {
        hole: board.unbeaten()[holding_index(*parse_cards(hole))]
        for hole in ("JhTh", "Th6h", "6h5h", "2h2s")
    }
    assert unbeaten == {"JhTh": True, "Th6h": True, "6h5h": False, "2h2s": False}


def test_a_line_pays_side_pots_and_ties_as_the_rules_do():
    rng = random.Random(2)
    for _ in range(300):
        players = rng.randint(2, 6)
        deck = rng.sample(DECK[24:], 2 * players + 5)
        holes, board = [tuple(deck[2 * p : 2 * p + 2]) for p in range(players)], tuple(deck[-5:])
        stacks = [60 * rng.randint(1, 6) for _ in range(players)]
        hand = restore(Stakes("no-limit", 0, 60).setup(stacks), holes, board, [])
        while not hand.is_over:
            raise_to = hand.observation().legal.raise_to
            hand = hand.play(Action.raise_to(raise_to[1]) if raise_to else Action.call())
        line = Line([Seat(s, s, s, is_call_all_in=True) for s in stacks], [], 0, 1.0)
        tally = sample_lines(Matchup([only(*hole) for hole in holes], board), [line], 1, 0, WHOLE)
        assert outcomes_of(tally, 1, players)[0].unraised.result == hand.stacks[0] - stacks[0]


def test_each_opponent_answers_from_their_own_holding_and_parts_add_up():
    folds_kings = parse_range("KK") + array("d", [0.0]) * HOLDINGS
    seats = [Seat(200, 0, 900, False), Seat(100, 200, 200, False, folds_kings, folds_kings)]
    lines = [Line(seats, [30], 5, 1.0)]
    ranges = [only(*parse_cards("QsQd")), parse_range("KK,JJ")]
    matchup = Matchup(ranges, parse_cards("2c7d9h3s4c"))
    tally = sample_lines(matchup, lines, 10_000, 1, WHOLE)
    (outcome,) = outcomes_of(tally, 1, 2)
    folds = outcome.folds[0]
    assert folds == pytest.approx(5000, abs=200)
    assert outcome.unraised.result == 135 * folds + 235 * (10_000 - folds)
    parts = [sample_lines(matchup, lines, 10_000, 1, Part(part, 3)) for part in range(3)]
    assert [sum(column) for column in zip(*parts, strict=True)] == tally
