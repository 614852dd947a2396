"""Builds a hand from the events that a history tells, checking each against the rules."""

from dataclasses import replace
from functools import reduce

from holdem_core.cards.card import Cards, require_distinct, spell_cards
from holdem_core.errors import IllegalAction, InvalidInput
from holdem_core.formats.recorded import RecordedHand, in_units
from holdem_core.rules.action import Action
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.setup import Setup
from holdem_core.rules.state import FULL_BOARD
from holdem_core.rules.streets import advance, is_betting_over


class Transcript:
    def __init__(self, setup: Setup, chips_per_unit: int) -> None:
        self.state = advance(opening_state(setup), ())
        self.chips_per_unit = chips_per_unit
        self.holes: list[Cards] = [()] * len(setup.stacks)
        self.mucked: list[int] = []

    def learn_cards(self, player: int, cards: Cards) -> None:
        known = self.holes[player]
        require_distinct(cards)
        hole = known + tuple(card for card in cards if card not in known)
        if len(hole) > 2:
            raise InvalidInput(f"p{player + 1} was dealt {spell_cards(known)}")
        self._require_unseen(hole[len(known) :])
        self.holes[player] = hole

    def deal_board(self, cards: Cards) -> None:
        state = self.state
        if state.actor is not None:
            raise InvalidInput(f"the betting is not finished: {self._legal()}")
        if len(state.live) == 1 or len(state.board) == FULL_BOARD:
            raise InvalidInput("no more cards are due")
        board = state.board + cards
        self._require_unseen(cards)
        self.state = advance(state, board[:FULL_BOARD])
        if not cards or self.state.board != board:
            due = "1 card is" if state.board else "3 cards are"
            raise InvalidInput(f"{due} due, not {len(cards)}")

    def play(self, player: int, action: Action) -> None:
        if self.state.actor is None:
            is_over = is_betting_over(self.state)
            raise InvalidInput("the betting is over" if is_over else "the next card is due first")
        if player != self.state.actor:
            raise InvalidInput(f"it is not p{player + 1}'s turn: {self._legal()}")
        try:
            self.state = advance(act(self.state, action), self.state.board)
        except IllegalAction:
            if not self._allow_small_raises():
                raise InvalidInput(f"that is not legal: {self._legal()}") from None
            self.play(player, action)

    def show(self, player: int, cards: Cards) -> None:
        self._require_showdown()
        if player in self.mucked:
            raise InvalidInput(f"p{player + 1} has mucked")
        self.learn_cards(player, cards)

    def muck(self, player: int) -> None:
        self._require_showdown()
        if player not in self.state.live or player in self.mucked:
            raise InvalidInput(f"p{player + 1} has no cards left")
        self.mucked.append(player)

    def finish(self, hand_id: str, players: tuple[str, ...]) -> RecordedHand:
        holes, board, mucked = tuple(self.holes), self.state.board, tuple(self.mucked)
        return RecordedHand(self.state, holes, board, mucked, hand_id, players, self.chips_per_unit)

    def _allow_small_raises(self) -> bool:
        """No history states the least raise over a straddle. Only a smaller raise tells of it."""
        state, setup = self.state, self.state.setup
        if state.board or setup.has_small_raises or max(setup.blinds) <= setup.big_blind:
            return False
        start = opening_state(replace(setup, has_small_raises=True))
        self.state = reduce(act, state.actions, start)
        return True

    def _require_unseen(self, cards: Cards) -> None:
        dealt = [card for hole in self.holes for card in hole]
        require_distinct([*dealt, *self.state.board, *cards])

    def _require_showdown(self) -> None:
        if not is_betting_over(self.state):
            raise InvalidInput("cards are shown or mucked only when the betting is over")

    def _legal(self) -> str:
        return legal_actions(self.state).describe(
            lambda chips: str(in_units(chips, self.chips_per_unit))
        )
