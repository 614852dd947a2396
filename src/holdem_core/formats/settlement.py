"""Plays a told hand through the rules, and holds what the room paid against what they award."""

from collections.abc import Callable
from dataclasses import replace
from operator import sub

from holdem_core.cards.card import Cards, parse_cards
from holdem_core.errors import InvalidInput
from holdem_core.formats.accounts import Accounts
from holdem_core.formats.amounts import chips_per_unit
from holdem_core.formats.events import BETTING, RUNS, Event, NotHoldem, ToldHand
from holdem_core.formats.forced_bets import dealt_in, read_setup
from holdem_core.formats.payouts import require_fair, require_likely_rake
from holdem_core.formats.recorded import (
    BadHand,
    OtherGame,
    Payout,
    RecordedHand,
    bad_hand,
    in_units,
)
from holdem_core.formats.transcript import Transcript
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.showdown import showdown_order
from holdem_core.rules.state import FULL_BOARD
from holdem_core.rules.streets import is_betting_over


def settled_or_refused(hand_id: str, read: Callable[[], RecordedHand]) -> RecordedHand | BadHand:
    try:
        return read()
    except NotHoldem as error:
        return OtherGame(hand_id, str(error))
    except InvalidInput as error:
        return bad_hand(hand_id, error)


def settle(told: ToldHand) -> RecordedHand:
    try:
        return _settle(told)
    except InvalidInput as error:
        if not told.slack:
            raise
        raise InvalidInput(f"{error} ({told.room} rounds amounts as large as these)") from None


def _settle(told: ToldHand) -> RecordedHand:
    heading, events = told.heading, told.events
    players = dealt_in(told.seats, events)
    amounts = {*(heading.stakes or ()), *(seat.stack for seat in players)}
    amounts.update([event.amount for event in events])
    scale = chips_per_unit(list(amounts), is_money=bool(heading.currency))
    names = tuple([seat.name for seat in players])
    transcript = Transcript(read_setup(heading, players, events, scale), scale)
    reader = _EventReader(transcript, names, told.slack)
    for event in events:
        try:
            reader.read(event, int(event.amount * scale))
        except InvalidInput as error:
            raise InvalidInput(f"'{event.line}': {error}" if event.line else str(error)) from None

    payout = reader.payout(told)
    hand = replace(
        transcript.finish(told.number, names),
        hero=_hero(names, events),
        time=heading.time,
        identity_time=None if heading.time == heading.identity_time else heading.identity_time,
        number=told.number,
        room=told.room,
        currency=heading.currency,
        event=heading.event,
        is_tournament=bool(heading.event),
        is_double_board=reader.is_double_board,
        payout=payout,
        key=next((event.cards for event in events if event.kind == "said"), ""),
    )
    if payout:
        require_fair(hand, payout)
    elif hand.is_over and not told.may_omit_result:
        raise InvalidInput("the hand's result is damaged or cut off")
    if payout and not reader.accounts.fees:
        require_likely_rake(hand, payout)
    return hand


def _hero(names: tuple[str, ...], events: list[Event]) -> int | None:
    dealt = {event.name for event in events if event.kind == "dealt" and event.cards}
    owners = dealt if len(dealt) == 1 else dealt & {"Hero"}
    return names.index(owners.pop()) if owners else None


class _EventReader:
    def __init__(self, transcript: Transcript, names: tuple[str, ...], slack: int) -> None:
        self.transcript = transcript
        self.accounts = Accounts(len(names))
        self.is_double_board = False
        self._names = names
        self._slack = slack
        """A win that is only implied, and no larger than this, is the room's rounding."""
        self._absent: set[int] = set()
        self._kept = list(opening_state(transcript.state.setup).stacks)
        """What each player would have left if no bet came back."""
        self._folded_all_in: list[int] = []
        self._reruns: dict[str, Cards] = {}
        self._is_finished = False

    def read(self, event: Event, chips: int) -> None:
        if event.kind in RUNS:
            self._deal(event.kind, parse_cards(event.cards))
        elif event.kind == "deals":
            self._deal_more(int(event.amount), parse_cards(event.cards))
        elif event.kind in ("total", "end"):
            self._close(chips if event.kind == "total" else None)
        elif event.kind == "fee":
            self.accounts.fees.append(chips)
        elif event.kind == "drop":
            self.accounts.drop += chips
        elif event.kind != "said":
            player = self._names.index(event.name)
            if event.cards:
                self._learn(player, parse_cards(event.cards))
            if event.kind in BETTING or event.kind == "mucks":
                self._act(event.kind, player, chips)
            else:
                self._enter(event, player, chips)
        while self._absent and (actor := self.transcript.state.actor) in self._absent:
            self.transcript.play(actor, FOLD)
        while self._folded_all_in and is_betting_over(self.transcript.state):
            self.transcript.muck(self._folded_all_in.pop(0))

    def payout(self, told: ToldHand) -> Payout | None:
        """None if the text stops before the hand's end."""
        if not self._is_finished:
            return None
        transcript, accounts = self.transcript, self.accounts
        state = transcript.state
        accounts.take_out(self._uncalled(), state.pot, is_usual=told.pays_back_in_winnings)
        # Whoever leaves a showdown with nothing has mucked, unless the cards show them beaten.
        claimants = [p for p in showdown_order(state) if p not in transcript.mucked]
        unseen = [player for player in claimants if len(transcript.holes[player]) < 2]
        is_winner_unseen = any(accounts.collected[player] for player in unseen)
        for player in claimants if is_winner_unseen else unseen:
            if not accounts.collected[player]:
                transcript.muck(player)
        is_cut_short = self.is_double_board and len(state.board) < FULL_BOARD
        return accounts.payout(state.pot, () if is_cut_short else tuple(self._reruns.values()))

    def _enter(self, event: Event, player: int, chips: int) -> None:
        kind, transcript = event.kind, self.transcript
        if kind == "leaves":
            self._absent.add(player)
        elif kind == "cashed out to":
            kind, chips = "cashed out", chips - transcript.state.stacks[player]
        elif kind == "lost":
            won = transcript.state.setup.stacks[player] - transcript.state.stacks[player] - chips
            kind, chips = "collected", (won + self._uncalled()[player]) * (won > self._slack)
        self.accounts.enter(kind, player, chips, int(event.fee * transcript.chips_per_unit))

    def _uncalled(self) -> list[int]:
        return [max(chips, 0) for chips in map(sub, self.transcript.state.stacks, self._kept)]

    def _learn(self, player: int, cards: Cards) -> None:
        if len(cards) > 2:
            raise InvalidInput(f"a player has 2 cards, not {len(cards)}")
        self.transcript.learn_cards(player, cards)

    def _deal(self, run: str, cards: Cards) -> None:
        state = self.transcript.state
        if run != RUNS[0]:
            self._reruns[run] = cards
            self.is_double_board |= state.actor is not None
        elif cards[: len(state.board)] != state.board:
            raise InvalidInput(f"the board was {' '.join(map(str, state.board))}")
        else:
            self.transcript.deal_board(cards[len(state.board) :])

    def _deal_more(self, size: int, cards: Cards) -> None:
        """A street that every board has had already begins another board."""
        first = self.transcript.state.board
        for run in RUNS:
            board = first if run == RUNS[0] else self._reruns.get(run)
            if board is None or len(board) < size:
                self._deal(run, (first[: size - len(cards)] if board is None else board) + cards)
                return
        raise InvalidInput(f"a hand may be run at most {len(RUNS)} times")

    def _act(self, kind: str, player: int, chips: int) -> None:
        transcript, state = self.transcript, self.transcript.state
        bet = state.bets[player]
        if kind == "adds" and bet + chips > state.round.bet:
            kind, chips = "raises", bet + chips
        elif kind in ("adds", "calls to"):
            kind, chips = "calls", chips - bet * (kind == "calls to")
        self._kept[player] -= chips - bet * (kind in ("bets", "raises"))
        if kind in ("folds", "checks", "mucks") and is_betting_over(state):
            # Rooms may give a turn to the last player with chips, though nothing hangs on it.
            if kind != "checks" and player in showdown_order(state):
                transcript.muck(player)
        elif kind == "folds" and player in state.live and not state.stacks[player]:
            # A room folds an absent player even if a blind put them all in. That is a muck to come.
            self._folded_all_in.append(player)
        elif kind == "folds":
            transcript.play(player, FOLD)
        elif kind == "calls" and self._is_void_call(player, chips):
            return
        elif kind in ("checks", "calls"):
            transcript.play(player, CALL)
            call = legal_actions(state).call
            # Against a short all-in blind, some rooms charge only what can be matched.
            if chips not in (call, min(call, max(state.bets) - bet)):
                raise InvalidInput(f"the amount to call is {self._in_units(call)}")
        elif kind in ("bets", "raises"):
            transcript.play(player, self._raise_to(player, chips))

    def _is_void_call(self, player: int, chips: int) -> bool:
        """The small blind makes up a big blind that is all in for less than it has posted."""
        state = self.transcript.state
        is_all_posted = not state.board and is_betting_over(state) and player in state.live
        return is_all_posted and 0 < chips <= state.setup.big_blind - state.setup.blinds[player]

    def _raise_to(self, player: int, chips: int) -> Action:
        """A raise that nobody has the chips to answer comes straight back, and so is a call."""
        state = self.transcript.state
        reach = {p: state.bets[p] + state.stacks[p] for p in state.live}
        own = reach.pop(player, 0)
        is_void = max(reach.values(), default=0) <= state.round.bet < chips <= own
        return CALL if is_void else Action.raise_to(chips)

    def _close(self, total: int | None) -> None:
        state = self.transcript.state
        if not is_betting_over(state):
            raise InvalidInput("the betting is not finished")
        pot = state.pot + self.accounts.drop
        if total not in (None, pot, pot + sum(self._uncalled())):
            raise InvalidInput(f"the bets make a pot of {self._in_units(pot)}")
        self._is_finished = True

    def _in_units(self, chips: int) -> float:
        return in_units(chips, self.transcript.chips_per_unit)
