"""Random tables and random legal actions, rich in short stacks."""

from holdem_core import Action, Hand
from holdem_core.rules.setup import STRUCTURES


def random_hand(rng):
    big = rng.choice([2, 5, 10, 100])
    depths = rng.choice([(1, 3), (3, 12), (1, 8, 100), (100,)])
    stacks = [rng.randint(1, big * rng.choice(depths)) for _ in range(rng.randint(2, 10))]
    return Hand.deal(
        stacks,
        (big // 2, big),
        rng.getrandbits(32),
        structure=rng.choice(STRUCTURES),
        ante=rng.choice([0, 0, 1, big]),
        big_blind_ante=rng.choice([0, 0, big]),
        straddle=rng.random() < 0.2,
    )


def random_action(rng, legal):
    roll = rng.random()
    if legal.raise_to and roll < 0.35:
        least, most = legal.raise_to
        return Action.raise_to(rng.choice([least, least, most, rng.randint(least, most)]))
    return Action.fold() if roll > 0.8 else Action.call()


def random_course(rng):
    """Each state of one random hand, the last being over."""
    hand = random_hand(rng)
    yield hand
    while not hand.is_over:
        hand = hand.play(random_action(rng, hand.observation().legal))
        yield hand


def play(hand, *actions):
    for action in actions:
        by_name = {"f": Action.fold(), "cc": Action.call()}
        hand = hand.play(by_name.get(action) or Action.raise_to(action))
    return hand
