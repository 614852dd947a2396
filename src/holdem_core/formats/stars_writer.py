"""Writes a hand as PokerStars text, which trackers read."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count

from holdem_core.cards.card import Cards
from holdem_core.formats.amounts import CURRENCY_SIGNS, spell_amount
from holdem_core.formats.clock import eastern_clock, utc_clock
from holdem_core.formats.events import RUNS
from holdem_core.formats.payouts import paid_awards
from holdem_core.formats.recorded import Payout, RecordedHand
from holdem_core.formats.rooms.headed import hand_starts
from holdem_core.formats.stars_heading import GAMES
from holdem_core.formats.stars_lines import KEY_REMARK
from holdem_core.formats.tournaments import (
    spell_buy_in,
    spell_level,
    split_level,
    tournament_number,
)
from holdem_core.rules.moves import move_of
from holdem_core.rules.posting import posts_of
from holdem_core.rules.ranking import rank_hand
from holdem_core.rules.setup import MAX_CHIPS
from holdem_core.rules.showdown import showdown_order
from holdem_core.rules.state import FULL_BOARD, STREETS, State
from holdem_core.rules.streets import states_of

_GAME_NAMES = {structure: name for name, structure in GAMES.items()}
_TABLE_SIZES = (2, 6, 9, 10)
# Trackers keep a hand's number in 64 bits. A short one counts hands in one game, and so recurs.
_ROOM_NUMBER = re.compile("[1-9][0-9]{7,17}")
_KEY_DIGITS_IN_NUMBER = 13


class HandNumbers:
    """Numbers the hands of one export, since a tracker keeps only one hand of each number."""

    def __init__(self) -> None:
        self._holders: dict[int, object] = {}

    def assign(self, hand: RecordedHand) -> int:
        """A hand that comes twice gets the same number twice, so that it is counted once."""
        identity = hand.identity
        holder, derived = (
            (identity, hand.finishing_stacks),
            int(identity[:_KEY_DIGITS_IN_NUMBER], 16),
        )
        own = [int(hand.number)] if _ROOM_NUMBER.fullmatch(hand.number) else []
        numbers = chain(own, count(derived))
        return next(n for n in numbers if self._holders.setdefault(n, holder) == holder)


def write_stars(hand: RecordedHand, numbers: HandNumbers | None = None) -> str:
    number = (numbers or HandNumbers()).assign(hand)
    return "\n".join(_Writer(hand).lines(number)) + "\n\n\n"


def plain_names(hand: RecordedHand) -> list[str]:
    """The format has no quoting: each name must be one line, unique, and no hand's heading."""
    names: list[str] = []
    for player, given in enumerate(hand.players or [""] * len(hand.holes), 1):
        name = "".join(char if char.isprintable() else " " for char in given).strip()
        if hand_starts(f"{name}: 1/2 (1 in chips)\nTable Seat #1 is the button"):
            name = name.replace("#", "no. ").replace("*", "")
        name = name or f"Player {player}"
        while name in names:
            name += f" {player}"
        names.append(name)
    return names


def _cards(cards: Cards) -> str:
    return f"[{' '.join(map(str, cards))}]"


class _Writer:
    def __init__(self, hand: RecordedHand) -> None:
        self.hand, self.setup, self.names = hand, hand.state.setup, plain_names(hand)
        self.payout = hand.payout or Payout(hand.winnings, 0, (), ())
        self.boards = [hand.board, *self.payout.reruns]
        self.runs = [f"{run} " for run in RUNS[: len(self.boards)]] if self.payout.reruns else [""]
        self.awards = paid_awards(hand, self.payout)
        self.last_pot = max((award.pot for board in self.awards for award in board), default=0)
        self.folded_on: dict[int, int] = {}
        self.sign = "" if hand.is_tournament else CURRENCY_SIGNS.get(hand.currency, "")
        # With cards still to come, a muck is an all-in player's fold, and nobody shows down.
        self.has_showdown = len(hand.state.live) > 1 and len(hand.board) == FULL_BOARD

    def lines(self, number: int) -> Iterator[str]:
        hand = self.hand
        yield from self._heading(number)
        for player, stack in enumerate(self.setup.stacks):
            yield f"Seat {player + 1}: {self.names[player]} ({self._money(stack)} in chips)"
        if self.payout.drop:
            yield f"Cash Drop to Pot : total {self._money(self.payout.drop)}"
        yield from self._posts()
        yield "*** HOLE CARDS ***"
        if hand.hero is not None and hand.holes[hand.hero]:
            yield f"Dealt to {self.names[hand.hero]} {_cards(hand.holes[hand.hero])}"
        yield from self._betting()
        yield f'{self.names[hand.hero or 0]} said, "{KEY_REMARK} {hand.identity}"'
        if hand.is_over:
            yield from self._showdown()
            yield from self._summary()
        else:
            for player in hand.state.live:
                yield from self._show(player) if player != hand.hero else ()

    def _money(self, chips: int) -> str:
        amount = spell_amount(chips, self.hand.chips_per_unit)
        return self.sign + (amount.removesuffix(".00") if self.sign else amount)

    def _heading(self, number: int) -> Iterator[str]:
        hand, setup, players = self.hand, self.setup, len(self.names)
        is_limit = setup.structure == "fixed-limit"
        sizes = (setup.min_bet, setup.big_bet) if is_limit else (setup.small_blind, setup.big_blind)
        stakes = "/".join(map(self._money, sizes))
        game, table = f"Hold'em {_GAME_NAMES[setup.structure]}", "Holdem"
        if hand.is_tournament:
            name, level = split_level(hand.event)
            tournament = tournament_number(name)
            game = f"Tournament #{tournament}, {spell_buy_in(name)} {game}"
            game, table = f"{game} - Level {spell_level(level or 1)} ({stakes})", f"{tournament} 1"
        else:
            game = f" {game} ({stakes}{f' {hand.currency}' * (hand.currency in CURRENCY_SIGNS)})"
        utc, eastern = (
            f"{clock(hand.time or 0):%Y/%m/%d %H:%M:%S}" for clock in (utc_clock, eastern_clock)
        )
        yield f"PokerStars Hand #{number}: {game} - {utc} UTC [{eastern} ET]"
        size = next(size for size in _TABLE_SIZES if size >= players)
        yield f"Table '{table}' {size}-max Seat #{players} is the button"

    def _posts(self) -> Iterator[str]:
        """A blind that finds no chips left is posted as nothing, since others still pay it."""
        setup, left = self.setup, list(self.setup.stacks)
        owed = posts_of(replace(setup, stacks=(MAX_CHIPS,) * len(left)))
        returning = {
            player
            for _, player, amount, dead in owed
            if dead and amount == setup.small_blind and player != setup.big_blind_player
        }
        for kind, player, amount, dead in owed:
            words = {"ante": "the ante", "post": "big blind"}.get(kind, kind)
            due = amount
            if player in returning and kind == "post":
                words, due = "small & big blinds", amount + setup.small_blind
            elif player in returning and dead:
                if setup.posts[player]:
                    continue
                words = "small blind"
            chips = min(due, left[player])
            left[player] -= chips
            if chips or not dead:
                all_in = "" if left[player] else " and is all-in"
                yield f"{self.names[player]}: posts {words} {self._money(chips)}{all_in}"

    def _betting(self) -> Iterator[str]:
        before, dealt = self.hand.state, []
        for cause, state in states_of(self.setup, self.hand.board, before.actions):
            if cause == "action":
                yield self._action(before, state)
            elif cause == "board":
                is_shared = all(board[: len(state.board)] == state.board for board in self.boards)
                yield self._street("" if is_shared else self.runs[0], state.board)
                dealt += [] if is_shared else [len(state.board)]
                if self.hand.is_double_board:
                    yield from self._other_boards(dealt)
                    dealt = []
            elif cause == "collect":
                for name, was, paid in zip(self.names, before.paid, state.paid, strict=True):
                    if was > paid:
                        yield f"Uncalled bet ({self._money(was - paid)}) returned to {name}"
            before = state
        yield from self._other_boards(dealt)

    def _other_boards(self, sizes: list[int]) -> Iterator[str]:
        for run, board in zip(self.runs[1:], self.boards[1:], strict=True):
            yield from (self._street(run, board[:size]) for size in sizes)

    def _action(self, before: State, after: State) -> str:
        kind, player, amount, all_in = move_of(before, after.actions[-1])
        words = [f"{self.names[player]}: {kind}s"]
        if kind == "fold":
            self.folded_on[player] = before.street
            if player != self.hand.hero and self.hand.holes[player]:
                words.append(_cards(self.hand.holes[player]))
        elif kind == "raise":
            words += [self._money(amount - before.round.bet), "to", self._money(amount)]
        elif kind != "check":
            words.append(self._money(amount))
        return " ".join(words) + " and is all-in" * all_in

    def _street(self, run: str, board: Cards) -> str:
        street = STREETS[len(board) - 2]
        cards = _cards(board) if street == "flop" else f"{_cards(board[:-1])} {_cards(board[-1:])}"
        return f"*** {run}{street.upper()} *** {cards}"

    def _show(self, player: int, board: Cards = ()) -> Iterator[str]:
        if hole := self.hand.holes[player]:
            made = (
                f" ({rank_hand(hole, board).made.name.lower()})" if board and len(hole) == 2 else ""
            )
            yield f"{self.names[player]}: shows {_cards(hole)}{made}"

    def _showdown(self) -> Iterator[str]:
        hand, order = self.hand, showdown_order(self.hand.state) if self.has_showdown else ()
        for run, board, awards in zip(self.runs, self.boards, self.awards, strict=True):
            if order:
                yield f"*** {run}SHOW DOWN ***"
            for player in order:
                yield from self._show(player, board) if player not in hand.mucked else ()
            if board is hand.board:
                yield from map(self._muck, hand.mucked)
            for pot, player, amount in sorted(awards, key=lambda award: -award.pot):
                source = self._pot_name(pot)
                yield f"{self.names[player]} collected {self._money(amount)} from {source}"
        yield from self._side_deals()
        for player in () if order else hand.state.live:
            yield from self._show(player) if player not in (hand.hero, *hand.mucked) else ()

    def _muck(self, player: int) -> str:
        if self.has_showdown:
            return f"{self.names[player]}: mucks hand"
        self.folded_on[player] = self.hand.state.street
        hole = self.hand.holes[player]
        return f"{self.names[player]}: folds" + (f" {_cards(hole)}" if hole else "")

    def _side_deals(self) -> Iterator[str]:
        """PokerStars has no insurance, so those lines are GGPoker's."""
        payout = self.payout
        for player in payout.cashed_out:
            price = self._money(payout.collected[player])
            fee = self._money(payout.cash_out_fees[player] if payout.cash_out_fees else 0)
            yield f"{self.names[player]} cashed out the hand for {price} | Cash Out Fee {fee}"
        for name, chips in zip(self.names, payout.insurance, strict=False):
            if chips:
                deed = "get main compensation" if chips > 0 else "pay premium"
                yield f"{name}: {deed} of all-in insurance ({self._money(abs(chips))})"

    def _pot_name(self, pot: int) -> str:
        if pot == 0:
            return "main pot" if self.last_pot else "pot"
        return f"side pot-{pot}" if self.last_pot > 1 else "side pot"

    def _summary(self) -> Iterator[str]:
        total = f"Total pot {self._money(self.hand.state.pot + self.payout.drop)}"
        for pot in range(self.last_pot + 1) if self.last_pot else ():
            chips = sum(each.amount for board in self.awards for each in board if each.pot == pot)
            total += f" {self._pot_name(pot).capitalize()} {self._money(chips)}."
        yield "*** SUMMARY ***"
        yield f"{total} | Rake {self._money(self.payout.rake)}"
        if self.payout.reruns:
            yield f"Hand was run {'twice' if len(self.boards) == 2 else 'three times'}"
        for run, board in zip(self.runs, self.boards, strict=True):
            if board:
                yield f"{run}Board {_cards(board)}"
        for player, name in enumerate(self.names):
            yield f"Seat {player + 1}: {name}{self._role(player)} {self._seat_summary(player)}"

    def _role(self, player: int) -> str:
        roles = ["button"] if player == len(self.names) - 1 else []
        roles += [p.kind for p in posts_of(self.setup) if p.player == player and "blind" in p.kind]
        return "".join(f" ({role})" for role in roles)

    def _seat_summary(self, player: int) -> str:
        hand, hole, won = self.hand, self.hand.holes[player], self.payout.collected[player]
        if player in self.folded_on:
            street = self.folded_on[player]
            return f"folded on the {STREETS[street].title()}" if street else "folded before Flop"
        if player in hand.mucked:
            return f"mucked {_cards(hole)}" if hole else "mucked"
        if not self.has_showdown or len(hole) < 2:
            return f"collected ({self._money(won)})"
        outcome = f"won ({self._money(won)})" if won else "lost"
        made = rank_hand(hole, hand.board).made
        return f"showed {_cards(hole)} and {outcome} with {made.name.lower()}"
