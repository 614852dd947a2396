"""Ordinary hands only: pokerkit departs from the house rules on short all-ins and odd chips."""

import random

import pytest
from pokerkit import Automation, FixedLimitTexasHoldem, Mode, NoLimitTexasHoldem

from holdem_core import Action, Hand

# Every amount is a multiple of this, so that pots split evenly.
CHIP = 2520
DEALING = {Automation.CARD_BURNING, Automation.HOLE_DEALING, Automation.BOARD_DEALING}
AUTOMATIONS = tuple(set(Automation) - DEALING)


def text(cards):
    return "".join(map(str, cards))


def peer_of(hand):
    setup = hand.state.setup
    start = (AUTOMATIONS, True, setup.common_ante, (setup.small_blind, setup.big_blind))
    table = (setup.stacks, len(setup.stacks))
    if setup.structure == "no-limit":
        peer = NoLimitTexasHoldem.create_state(*start, setup.min_bet, *table, mode=Mode.TOURNAMENT)
    else:
        peer = FixedLimitTexasHoldem.create_state(*start, setup.min_bet, setup.big_bet, *table)
    for hole in hand.holes:
        peer.deal_hole(text(hole))
    return peer


def ordinary_raise(rng, hand):
    state, raise_to = hand.state, hand.observation().legal.raise_to
    is_capped = state.setup.structure == "fixed-limit" and state.round.bet_count >= 3
    if not raise_to or is_capped or raise_to[0] < state.round.bet + state.round.increment:
        return None
    least, most = raise_to
    return rng.choice([least, least, most, rng.randrange(least, most + 1, CHIP)])


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("structure", ["no-limit", "fixed-limit"])
def test_random_ordinary_hands_agree_at_every_step(structure):
    rng, side_pots = random.Random(5), 0
    for seed in range(200):
        least = 20 if structure == "no-limit" else 100
        stacks = [CHIP * rng.randint(least, 200) for _ in range(rng.randint(2, 9))]
        ante = rng.choice([0, CHIP])
        hand = Hand.deal(stacks, (CHIP, 2 * CHIP), seed, structure=structure, ante=ante)
        peer = peer_of(hand)
        while not hand.is_over:
            legal = hand.observation().legal
            assert (legal.player, legal.call) == (peer.actor_index, peer.checking_or_calling_amount)
            assert list(hand.stacks) == peer.stacks
            to, roll = ordinary_raise(rng, hand), rng.random()
            if to and roll < 0.3:
                assert legal.raise_to[1] == peer.max_completion_betting_or_raising_to_amount
                hand = hand.play(Action.raise_to(to))
                peer.complete_bet_or_raise_to(to)
            elif legal.call and roll > 0.7:
                hand = hand.play(Action.fold())
                peer.fold()
            else:
                hand = hand.play(Action.call())
                peer.check_or_call()
            while peer.can_burn_card():
                peer.burn_card("??")
                dealt = len(peer.board_cards)
                peer.deal_board(text(hand.runout[dealt : max(dealt + 1, 3)]))
        assert not peer.status
        assert list(hand.stacks) == peer.stacks
        side_pots += hand.awards[-1].pot > 0
    assert side_pots > 20 or structure == "fixed-limit"
