import random
from collections import Counter
from itertools import pairwise

import pytest
from phevaluator.evaluator import evaluate_cards

from holdem_core import InvalidInput
from holdem_core.cards.card import DECK
from holdem_core.kernel.evaluator import CATEGORY_SHIFT, census, evaluate
from holdem_core.kernel.generator import shuffled_deck


def test_all_seven_card_hands_give_the_known_counts():
    counts, by_category = census(), Counter()
    for value, count in counts.items():
        by_category[value >> CATEGORY_SHIFT] += count
    assert len(counts) == 4824
    assert sum(counts.values()) == 133_784_560
    assert [by_category[category] for category in range(9)] == [
        23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020,
        4_047_644, 3_473_184, 224_848, 41_584,
    ]  # fmt: skip


def test_the_order_agrees_with_phevaluator():
    rng, pairs = random.Random(1), set()
    few_suits = [card for card in DECK if card.suit == 0] + [*DECK[1::8]]
    for _ in range(60_000):
        few_ranks = [
            DECK[rank * 4 + suit] for rank in rng.sample(range(13), 3) for suit in range(4)
        ]
        cards = rng.sample(rng.choice([DECK, DECK, few_suits, few_ranks]), rng.randint(5, 7))
        pairs.add((evaluate(cards), evaluate_cards(*map(str, cards))))
    assert len(pairs) > 6000
    for (ours, theirs), (ours_next, theirs_next) in pairwise(sorted(pairs)):
        assert ours < ours_next
        assert theirs > theirs_next


@pytest.mark.parametrize("cards", [[0] * 7, [52, 1, 2], [-1], list(range(8))])
def test_bad_cards_never_reach_c(cards):
    with pytest.raises(InvalidInput):
        evaluate(cards)


def test_shuffles_are_uniform():
    shuffles = 10_400
    counts = Counter(place for seed in range(shuffles) for place in enumerate(shuffled_deck(seed)))
    expected, freedom = shuffles / 52, 51 * 52
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == 52 * 52
    assert abs(chi_square - freedom) < 4 * (2 * freedom) ** 0.5
