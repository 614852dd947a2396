"""Writes a hand as Open Hand History."""

import json
from collections.abc import Iterator
from itertools import count

from holdem_core.cards.card import Cards
from holdem_core.formats.clock import utc_clock
from holdem_core.formats.payouts import paid_awards
from holdem_core.formats.recorded import Payout, RecordedHand
from holdem_core.formats.rooms.ohh import KEY_FIELD, PLAY_MONEY, Fields
from holdem_core.formats.stars_writer import HandNumbers, plain_names
from holdem_core.formats.tournaments import split_level, tournament_number
from holdem_core.rules.moves import move_of
from holdem_core.rules.posting import posts_of
from holdem_core.rules.pots import pots_of
from holdem_core.rules.showdown import showdown_order
from holdem_core.rules.state import STREETS
from holdem_core.rules.streets import is_betting_over, states_of

_SPEC_VERSION = "1.4.7"
_LIMITS = {"no-limit": "NL", "pot-limit": "PL", "fixed-limit": "FL"}
_POSTS = {
    "ante": "Post Ante", "small blind": "Post SB", "big blind": "Post BB", "straddle": "Straddle",
    "post": "Post Extra Blind",
}  # fmt: skip


def write_ohh(hand: RecordedHand, numbers: HandNumbers | None = None) -> str:
    """On one line, with a blank line after it. Players' ids count from 0, and seats from 1."""
    setup, units = hand.state.setup, hand.in_units
    payout = hand.payout or Payout(hand.winnings, 0, (), ())
    fields = {
        "spec_version": _SPEC_VERSION,
        "internal_version": "1",
        "site_name": hand.room or "Holdem",
        "network_name": hand.room or "Holdem",
        "game_number": str((numbers or HandNumbers()).assign(hand)),
        "start_date_utc": f"{utc_clock(hand.time or 0):%Y-%m-%dT%H:%M:%SZ}",
        "table_name": "Holdem",
        "table_size": len(setup.stacks),
        "game_type": "Holdem",
        "bet_limit": {"bet_type": _LIMITS[setup.structure], "bet_cap": 0},
        "currency": hand.currency or PLAY_MONEY,
        "tournament": hand.is_tournament,
        **({"tournament_info": _tournament(hand)} if hand.is_tournament else {}),
        "dealer_seat": len(setup.stacks),
        "small_blind_amount": units(setup.small_blind),
        "big_blind_amount": units(setup.big_blind),
        "ante_amount": units(setup.common_ante),
        **({} if hand.hero is None else {"hero_player_id": hand.hero}),
        "flags": ["Observed"] * (hand.hero is None) + ["Run_It_Twice"] * bool(payout.reruns),
        "players": [
            {"id": player, "seat": player + 1, "name": name, "starting_stack": units(stack)}
            for player, (name, stack) in enumerate(
                zip(plain_names(hand), setup.stacks, strict=True)
            )
        ],
        "rounds": _numbered([*_rounds(hand, payout)]),
        "pots": _pots(hand, payout) if hand.is_over else [],
        KEY_FIELD: hand.identity,
    }
    return json.dumps({"ohh": fields}, ensure_ascii=False, separators=(",", ":")) + "\n\n"


def _tournament(hand: RecordedHand) -> Fields:
    return {
        "tournament_number": str(tournament_number(split_level(hand.event)[0])),
        "name": hand.event.encode(errors="replace").decode(),
    }


def _numbered(rounds: list[Fields]) -> list[Fields]:
    numbers = count(1)
    for at, round_ in enumerate(rounds):
        round_["id"] = at
        round_["actions"] = [{"action_number": next(numbers), **one} for one in round_["actions"]]
    return rounds


def _street(board: Cards) -> Fields:
    street = STREETS[len(board) - 2]
    cards = board if street == "flop" else board[-1:]
    return {"street": street.title(), "cards": [*map(str, cards)], "actions": []}


def _rounds(hand: RecordedHand, payout: Payout) -> Iterator[Fields]:
    before = hand.state
    round_: Fields = {"street": "Preflop", "actions": [*_deal(hand, payout)]}
    for cause, state in states_of(before.setup, hand.board, before.actions):
        if cause == "board":
            yield round_
            # The betting follows the last of the boards that are dealt together.
            boards = (state.board, *payout.reruns * hand.is_double_board)
            *others, round_ = [_street(board[: len(state.board)]) for board in boards]
            yield from others
        elif cause == "action":
            kind, player, _, all_in = move_of(before, state.actions[-1])
            added = hand.in_units(before.stacks[player] - state.stacks[player])
            round_["actions"].append(
                {"player_id": player, "action": kind.title(), "amount": added, "is_allin": all_in}
            )
        before = state
    yield round_
    for board in () if hand.is_double_board else payout.reruns:
        yield from (_street(board[:n]) for n in (3, 4, 5) if board[:n] != hand.board[:n])
    if is_betting_over(hand.state) and (order := showdown_order(hand.state)):
        shown = [_with_cards(hand, p, "Shows Cards") for p in order if p not in hand.mucked]
        mucked = [{"player_id": player, "action": "Mucks Cards"} for player in hand.mucked]
        yield {"street": "Showdown", "actions": shown + mucked}


def _deal(hand: RecordedHand, payout: Payout) -> Iterator[Fields]:
    setup = hand.state.setup
    for kind, player, amount, dead in posts_of(setup):
        is_missed = dead and amount <= setup.small_blind and player != setup.big_blind_player
        word = "Post Dead" if is_missed else _POSTS[kind]
        yield {"player_id": player, "action": word, "amount": hand.in_units(amount)}
    if payout.drop:
        yield {"action": "Add to Pot", "amount": hand.in_units(payout.drop)}
    yield from (_with_cards(hand, p, "Dealt Cards") for p, hole in enumerate(hand.holes) if hole)


def _with_cards(hand: RecordedHand, player: int, word: str) -> Fields:
    return {"player_id": player, "action": word, "cards": [*map(str, hand.holes[player])]}


def _pots(hand: RecordedHand, payout: Payout) -> list[Fields]:
    """The main pot bears the rake, and lists what the room paid besides."""
    units, awards = hand.in_units, [one for board in paid_awards(hand, payout) for one in board]
    amounts = [pot.amount for pot in pots_of(hand.state)] or [0]
    wins: list[list[Fields]] = [[] for _ in amounts]
    for pot, player, amount in awards:
        wins[pot].append({"player_id": player, "win_amount": units(amount)})
    if not payout.cashed_out:
        amounts = [sum([one.amount for one in awards if one.pot == n]) for n in range(len(wins))]
    amounts[0] += payout.drop if payout.cashed_out else payout.rake
    for player in payout.cashed_out:
        fee = payout.cash_out_fees[player] if payout.cash_out_fees else 0
        price = {"cashout_amount": units(payout.collected[player]), "cashout_fee": units(fee)}
        wins[0].append({"player_id": player, "win_amount": 0, **price})
    for player, chips in enumerate(payout.insurance):
        wins[0] += [{"player_id": player, "win_amount": 0, "bonus_amount": units(chips)}] * bool(
            chips
        )
    return [
        {
            "number": n,
            "amount": units(amount),
            "rake": 0 if n else units(payout.rake),
            "jackpot": 0,
            "player_wins": paid,
        }
        for n, (amount, paid) in enumerate(zip(amounts, wins, strict=True))
    ]
