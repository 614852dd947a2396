"""Reads PokerStars text, and other rooms' dialects of it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from holdem_core.cards.card import Cards, parse_cards
from holdem_core.errors import InvalidInput
from holdem_core.formats.amounts import chips_per_unit
from holdem_core.formats.payouts import require_fair
from holdem_core.formats.recorded import (
    BadHand,
    OtherGame,
    Payout,
    RecordedHand,
    bad_hand,
    in_units,
    require_hand_length,
)
from holdem_core.formats.stars_accounts import Accounts
from holdem_core.formats.stars_heading import headings, is_other_game, read_heading
from holdem_core.formats.stars_lines import RUNS, Event, read_events, read_seats
from holdem_core.formats.stars_setup import dealt_in, read_setup
from holdem_core.formats.transcript import Transcript
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.showdown import showdown_order
from holdem_core.rules.streets import is_betting_over


def parse_stars(text: str) -> Iterator[RecordedHand | BadHand]:
    for heading, following in pairwise(chain(headings(text), [None])):
        if heading is None:
            return
        end = following.start() if following else len(text)
        try:
            if is_other_game(heading["rest"]):
                yield OtherGame(heading["number"], "the game is not Hold'em")
            else:
                require_hand_length(end - heading.start())
                yield _read_hand(heading, text[heading.end() : end])
        except InvalidInput as error:
            yield bad_hand(heading["number"], error)


def _read_hand(first_line: re.Match[str], body: str) -> RecordedHand:
    heading = read_heading(first_line["rest"])
    lines = [line for line in map(str.strip, body.split("\n")) if line]
    seats = read_seats(lines)
    events = list(read_events(lines, seats))
    players = dealt_in(seats, events)
    amounts = [*heading.stakes, *(seat.stack for seat in players), *(e.amount for e in events)]
    scale = chips_per_unit(list(set(amounts)), is_money=bool(heading.currency))
    names = tuple(seat.name for seat in players)
    reader = _EventReader(Transcript(read_setup(heading, players, events, scale), scale), names)
    for event in events:
        try:
            reader.read(event, int(event.amount * scale))
        except InvalidInput as error:
            raise InvalidInput(f"'{event.line}': {error}") from None

    payout = reader.settle()
    hand = replace(
        reader.transcript.finish(first_line["number"], names),
        hero=_hero(names, events),
        time=heading.identity_time,
        number=first_line["number"],
        currency=heading.currency,
        event=heading.event,
        is_tournament=bool(heading.event),
        payout=payout,
        key=next((event.cards for event in events if event.kind == "said"), ""),
    )
    if payout:
        require_fair(hand, payout)
    return hand.moved_to(heading.time)


def _hero(names: tuple[str, ...], events: list[Event]) -> int | None:
    dealt = {event.name for event in events if event.kind == "dealt" and event.cards}
    owners = dealt if len(dealt) == 1 else dealt & {"Hero"}
    return names.index(owners.pop()) if owners else None


class _EventReader:
    def __init__(self, transcript: Transcript, names: tuple[str, ...]) -> None:
        self.transcript = transcript
        self._names = names
        self._accounts = Accounts(len(names))
        self._folded_all_in: list[int] = []
        self._reruns: dict[str, Cards] = {}
        self._is_finished = False

    def read(self, event: Event, chips: int) -> None:
        if event.kind in RUNS:
            self._deal(event.kind, parse_cards(event.cards))
        elif event.kind == "total":
            self._close(chips)
        elif event.kind == "fee":
            self._accounts.fees.append(chips)
        elif event.kind == "drop":
            self._accounts.drop += chips
        elif event.kind != "said":
            player = self._names.index(event.name)
            if event.cards:
                self._learn(player, parse_cards(event.cards))
            self._act(event.kind, player, chips)
            fee = int(event.fee * self.transcript.chips_per_unit)
            self._accounts.enter(event.kind, player, chips, fee)
        while self._folded_all_in and is_betting_over(self.transcript.state):
            self.transcript.muck(self._folded_all_in.pop(0))

    def settle(self) -> Payout | None:
        """None if the text stops before the summary."""
        if not self._is_finished:
            return None
        transcript = self.transcript
        # Whoever leaves a showdown with nothing, and without showing both cards, has mucked.
        for player in showdown_order(transcript.state):
            is_unseen = len(transcript.holes[player]) < 2 and player not in transcript.mucked
            if is_unseen and not self._accounts.collected[player]:
                transcript.muck(player)
        return self._accounts.payout(transcript.state.pot, tuple(self._reruns.values()))

    def _learn(self, player: int, cards: Cards) -> None:
        if len(cards) > 2:
            raise InvalidInput(f"a player has 2 cards, not {len(cards)}")
        self.transcript.learn_cards(player, cards)

    def _deal(self, run: str, cards: Cards) -> None:
        board = self.transcript.state.board
        if run != RUNS[0]:
            self._reruns[run] = cards
        elif cards[: len(board)] != board:
            raise InvalidInput(f"the board was {' '.join(map(str, board))}")
        else:
            self.transcript.deal_board(cards[len(board) :])

    def _act(self, kind: str, player: int, chips: int) -> None:
        transcript, state = self.transcript, self.transcript.state
        if kind in ("folds", "checks", "mucks") and is_betting_over(state):
            # Rooms may give a turn to the last player with chips, though nothing hangs on it.
            if kind != "checks" and player in showdown_order(state):
                transcript.muck(player)
        elif kind == "folds" and player in state.live and not state.stacks[player]:
            # A room folds an absent player even if a blind put them all in. That is a muck to come.
            self._folded_all_in.append(player)
        elif kind == "folds":
            transcript.play(player, FOLD)
        elif kind in ("checks", "calls"):
            transcript.play(player, CALL)
            call = legal_actions(state).call
            # Against a short all-in blind, some rooms charge only what can be matched.
            if chips not in (call, min(call, max(state.bets) - state.bets[player])):
                raise InvalidInput(f"the amount to call is {self._in_units(call)}")
        elif kind in ("bets", "raises"):
            transcript.play(player, self._raise_to(player, chips))

    def _raise_to(self, player: int, chips: int) -> Action:
        """A raise that nobody has the chips to answer comes straight back, and so is a call."""
        state = self.transcript.state
        reach = {p: state.bets[p] + state.stacks[p] for p in state.live}
        own = reach.pop(player, 0)
        is_void = max(reach.values(), default=0) <= state.round.bet < chips <= own
        return CALL if is_void else Action.raise_to(chips)

    def _close(self, total: int) -> None:
        state = self.transcript.state
        if not is_betting_over(state):
            raise InvalidInput("the betting is not finished")
        if (pot := state.pot + self._accounts.drop) != total:
            raise InvalidInput(f"the bets make a pot of {self._in_units(pot)}")
        self._is_finished = True

    def _in_units(self, chips: int) -> float:
        return in_units(chips, self.transcript.chips_per_unit)
