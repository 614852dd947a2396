import gc
import random

import pytest

from holdem_core import Action, Hand, IllegalAction
from holdem_core.cards.card import Card
from holdem_core.rules.hand import restore

from .random_play import random_course


def test_every_hand_ends_and_chips_are_conserved():
    rng = random.Random(1)
    for _ in range(4000):
        for step, hand in enumerate(random_course(rng)):
            start = hand.state.setup.stacks
            assert step < 400
            assert min(hand.stacks) >= 0
            assert sum(hand.stacks) + (0 if hand.is_over else hand.state.pot) == sum(start)
        for player, stack in enumerate(hand.stacks):
            most = sum(min(other, start[player]) for other in start) + hand.state.dead_money
            assert stack <= (most if player in hand.state.live else start[player])


def test_every_offered_action_is_accepted_and_every_other_refused():
    rng = random.Random(2)
    for _ in range(500):
        for hand in list(random_course(rng))[:-1]:
            legal, bet = hand.observation().legal, hand.state.round.bet
            hand.play(Action.fold())
            hand.play(Action.call())
            least, most = legal.raise_to or (bet + 1, bet)
            all_in = hand.state.bets[legal.player] + hand.stacks[legal.player]
            edges = {-1, 0, bet, least - 1, least, most, most + 1, all_in, all_in + 1}
            for to in {*edges, rng.randint(0, all_in)}:
                if least <= to <= most:
                    assert hand.play(Action.raise_to(to)).state.actions[-1].to == to
                else:
                    with pytest.raises(IllegalAction):
                        hand.play(Action.raise_to(to))


def test_a_hand_follows_from_its_record():
    rng = random.Random(3)
    for _ in range(200):
        for hand in random_course(rng):
            assert restore(hand.state.setup, hand.holes, hand.runout, hand.state.actions) == hand


def test_no_hidden_card_can_be_reached_from_an_observation():
    rng = random.Random(4)
    for _ in range(50):
        for hand in list(random_course(rng))[:-1]:
            reached, frontier = [], [hand.observation()]
            while frontier:
                reached += frontier
                frontier = [x for x in gc.get_referents(*frontier) if not isinstance(x, type)]
            cards = {thing for thing in reached if isinstance(thing, Card)}
            assert cards == {*hand.holes[hand.actor], *hand.board}
            assert not any(isinstance(thing, Hand) for thing in reached)
