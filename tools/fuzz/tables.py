"""Tables at the edges of what the rules allow, played by bots and at random, and then reviewed."""

from math import isclose, isfinite
from random import Random

from holdem_core import Action, Bot, Hand, review_hand
from holdem_core.rules.setup import MAX_CHIPS, STRUCTURES
from holdem_core.strategy.styles import DIFFICULTIES, STYLES


def extreme_table(rng: Random) -> Hand:
    big = rng.choice([1, 2, 3, 10**6, MAX_CHIPS // 1000, MAX_CHIPS // 2])
    amounts = [1, 2, big, big + 1, min(100 * big, MAX_CHIPS), MAX_CHIPS - 1, MAX_CHIPS]
    depths = rng.sample(amounts, rng.choice([1, 2, len(amounts)]))
    return Hand.deal(
        [rng.choice(depths) for _ in range(rng.choice([2, 2, 3, 10]))],
        (rng.choice([0, big // 2, big]), big),
        rng.choice([-1, 1]) * rng.getrandbits(rng.choice([1, 32, 200])),
        structure=rng.choice(STRUCTURES),
        ante=rng.choice([0, 0, 0, 1, MAX_CHIPS // 2]),
        big_blind_ante=rng.choice([0, 0, 0, big]),
        straddle=rng.random() < 0.2,
    )


def play_and_review(hand: Hand, rng: Random) -> None:
    chips = sum(hand.state.setup.stacks)
    while not hand.is_over:
        seen = hand.observation()
        bot = Bot(rng.choice(STYLES), rng.choices(DIFFICULTIES, [8, 8, 3, 1])[0])
        strategy = bot.strategy(seen, rng.getrandbits(40))
        assert isclose(sum(strategy.values()), 1)
        after = {action: hand.play(action) for action in strategy}
        edges = [Action.raise_to(to) for to in seen.legal.raise_to or ()]
        hand = hand.play(rng.choice([*after, *edges, *[Action.call()] * 4]))
    assert sum(hand.stacks) == chips
    for found in review_hand(hand, rng.randrange(len(hand.stacks))):
        assert 0 <= found.equity <= 1
        assert 0 <= found.price <= 1
        assert all(isfinite(option.ev + option.stderr) for option in found.options)
        assert isfinite(found.loss_bb)
