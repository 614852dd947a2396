"""Writes a hand as PHH."""

import json
from collections.abc import Iterable, Iterator

from holdem_core.cards.card import spell_cards
from holdem_core.formats.amounts import CURRENCY_SIGNS, spell_amount
from holdem_core.formats.clock import utc_clock
from holdem_core.formats.phh import VARIANTS, implied_stakes
from holdem_core.formats.recorded import RecordedHand
from holdem_core.formats.tournaments import names_tournament, split_level, with_level
from holdem_core.rules.showdown import showdown_order
from holdem_core.rules.streets import is_betting_over, states_of

_CODES = {structure: code for code, structure in VARIANTS.items()}

Field = tuple[str, object]


def write_phh(hand: RecordedHand) -> str:
    fields = [*_rules(hand), *_details(hand), *_payout(hand)]
    return "".join(f"{name} = {value}\n" for name, value in fields)


def _rules(hand: RecordedHand) -> Iterator[Field]:
    setup = hand.state.setup
    step = -1 if len(setup.stacks) == 2 else 1
    owed = [blind or -post for blind, post in zip(setup.blinds, setup.posts, strict=True)][::step]
    yield "variant", _text(_CODES[setup.structure])
    yield "ante_trimming_status", json.dumps(max(setup.antes) == setup.common_ante)
    yield "antes", _amounts(hand, setup.antes[::step])
    yield "blinds_or_straddles", _amounts(hand, owed)
    if setup.structure == "fixed-limit":
        yield "small_bet", spell_amount(setup.min_bet, hand.chips_per_unit)
        yield "big_bet", spell_amount(setup.big_bet, hand.chips_per_unit)
    else:
        yield "min_bet", spell_amount(setup.min_bet, hand.chips_per_unit)
    yield "starting_stacks", _stacks(hand, setup.stacks)
    yield "actions", _text(list(_actions(hand)))
    if (stakes := (setup.small_blind, setup.big_blind)) != implied_stakes(owed, setup.min_bet):
        yield "_stakes", _amounts(hand, stakes)
    if setup.prizes:
        yield "_prizes", _text(setup.prizes)
    if setup.is_bomb_pot:
        yield "_bomb_pot", "true"
    if hand.is_double_board:
        yield "_double_board", "true"


def _actions(hand: RecordedHand) -> Iterator[str]:
    for player, hole in enumerate(hand.holes):
        yield f"d dh p{player + 1} {spell_cards(hole):?<4}"
    before = hand.state
    for cause, state in states_of(before.setup, hand.board, before.actions):
        if cause == "action" and before.actor is not None:
            kind, to = state.actions[-1].kind, state.actions[-1].to
            amount = f" {spell_amount(to, hand.chips_per_unit)}" if to else ""
            yield f"p{before.actor + 1} {kind}{amount}"
        elif cause == "board":
            yield f"d db {spell_cards(state.board[len(before.board) :])}"
        elif cause == "collect" and is_betting_over(state):
            for player in showdown_order(state):
                if player not in hand.mucked and len(hand.holes[player]) == 2:
                    yield f"p{player + 1} sm {spell_cards(hand.holes[player])}"
            yield from (f"p{player + 1} sm" for player in hand.mucked)
        before = state


def _details(hand: RecordedHand) -> Iterator[Field]:
    title, level = split_level(hand.event)
    # A room's own spelling of the level stays in the name, so that it reads back the same.
    is_plain = level is not None and with_level(title, level) == hand.event
    said = {
        "venue": hand.room,
        "players": hand.players,
        "event": title if is_plain else hand.event,
        "currency": hand.currency,
        "currency_symbol": CURRENCY_SIGNS.get(hand.currency),
    }
    yield from ((name, _text(value)) for name, value in said.items() if value)
    if level is not None:
        yield "level", level
    if hand.number:
        is_integer = hand.number.isdecimal() and hand.number.isascii() and hand.number[0] != "0"
        yield "hand", hand.number if is_integer and len(hand.number) < 19 else _text(hand.number)
    if hand.time is not None:
        clock = utc_clock(hand.time)
        yield from (("year", clock.year), ("month", clock.month), ("day", clock.day))
        yield from (("time", f"{clock:%H:%M:%S}"), ("time_zone", _text("UTC")))
    if hand.is_over:
        yield "finishing_stacks", _stacks(hand, hand.finishing_stacks)
        yield "winnings", _amounts(hand, hand.winnings)
    if hand.is_tournament != names_tournament(hand.event):
        yield "_tournament", json.dumps(hand.is_tournament)
    if hand.hero is not None:
        yield "_hero", hand.hero + 1
    yield "_key", _text(hand.identity)


def _payout(hand: RecordedHand) -> Iterator[Field]:
    if hand.payout:
        collected, rake, reruns, cashed_out, fees, insurance, drop = hand.payout
        yield "_collected", _amounts(hand, collected)
        yield "_rake", spell_amount(rake, hand.chips_per_unit)
        if reruns:
            yield "_reruns", _text([spell_cards(board) for board in reruns])
        if cashed_out:
            yield "_cashed_out", [player + 1 for player in cashed_out]
        if fees:
            yield "_cash_out_fees", _amounts(hand, fees)
        if insurance:
            yield "_insurance", _amounts(hand, insurance)
        if drop:
            yield "_drop", spell_amount(drop, hand.chips_per_unit)


def _stacks(hand: RecordedHand, stacks: Iterable[int]) -> str:
    spelt = (
        "inf" if player in hand.unknown_stacks else spell_amount(chips, hand.chips_per_unit)
        for player, chips in enumerate(stacks)
    )
    return f"[{', '.join(spelt)}]"


def _amounts(hand: RecordedHand, chips: Iterable[int]) -> str:
    spelt = ("-" * (x < 0) + spell_amount(abs(x), hand.chips_per_unit) for x in chips)
    return f"[{', '.join(spelt)}]"


def _text(value: object) -> str:
    """JSON's strings, and lists of them, are TOML's. What cannot be printed is escaped."""
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else "".join(map(_escaped, text))


def _escaped(char: str) -> str:
    if "\ud800" <= char <= "\udfff":
        return "\N{REPLACEMENT CHARACTER}"
    return char if char.isprintable() else f"\\U{ord(char):08x}"
