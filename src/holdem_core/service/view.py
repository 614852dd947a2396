"""A hand as one viewer watches it: a log, and a picture of the table after each event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from holdem_core.cards.card import Cards
from holdem_core.rules.hand import Hand
from holdem_core.rules.moves import Move, move_of
from holdem_core.rules.posting import posts_of
from holdem_core.rules.pots import pots_of
from holdem_core.rules.ranking import Ranking, rank_hand
from holdem_core.rules.seating import position_names
from holdem_core.rules.showdown import Award, showdown_order
from holdem_core.rules.state import STREETS, State
from holdem_core.rules.streets import is_betting_over, states_of
from holdem_core.service.records import (
    write_cards,
    write_hand,
    write_made_hand,
    write_move,
    write_winning_hand,
)
from holdem_core.service.turn import write_turn

if TYPE_CHECKING:
    from holdem_core import protocol


def write_view(hand: Hand, viewer: int | None, first_action: int = 0) -> protocol.HandView:
    """Frames are drawn from the moment when `first_action` actions have been played."""
    watcher = _Watcher(hand, viewer, first_action)
    watcher.watch()
    setup, stacks = hand.state.setup, hand.stacks
    net = [end - start for start, end in zip(setup.stacks, stacks, strict=True)]
    return {
        "hand": write_hand(hand),
        "positions": position_names(setup),
        "frames": watcher.frames,
        "log": watcher.log,
        "turn": None if hand.actor is None else write_turn(hand.observation()),
        "result": {"stacks": stacks, "net": net} if hand.is_over else None,
    }


class _Watcher:
    def __init__(self, hand: Hand, viewer: int | None, first_action: int) -> None:
        self.hand, self.first_action = hand, first_action
        self.log: list[protocol.LogEntry] = []
        self.frames: list[protocol.Frame] = []
        self.visible = {viewer}
        self.last_moves: dict[int, protocol.Move] = {}
        self.won = [0] * len(hand.holes)
        self.winning: Cards = ()

    def watch(self) -> None:
        final = before = self.hand.state
        for cause, state in states_of(final.setup, self.hand.runout, final.actions):
            if cause == "deal":
                self._post(state)
            elif cause == "action":
                self._tell(move_of(before, state.actions[-1]))
            elif cause == "collect":
                self._give_back(before, state)
            else:
                self._turn_up(before, state)
            if cause != "collect" or any(before.bets) or before.paid != state.paid:
                self._draw(cause, state)
            if cause == "collect" and is_betting_over(state):
                self._show_down(state)
            before = state
        if awards := self.hand.awards:
            self._pay(final, awards)
            self._draw("award", final)

    def _tell(self, move: Move) -> None:
        entry = write_move(move)
        self.log.append(entry)
        if move.kind != "ante" or move.all_in:
            self.last_moves[move.player] = entry

    def _post(self, state: State) -> None:
        left = list(state.setup.stacks)
        for kind, player, amount, _ in posts_of(state.setup):
            left[player] -= amount
            self._tell(Move(kind, player, amount, left[player] == 0))

    def _give_back(self, before: State, state: State) -> None:
        for player, paid in enumerate(state.paid):
            if amount := before.paid[player] - paid:
                self.log.append({"kind": "return", "player": player, "amount": amount})
                self._end_all_in(player)

    def _end_all_in(self, player: int) -> None:
        """The log keeps the move as it was made. The seat has chips again."""
        if move := self.last_moves.get(player):
            self.last_moves[player] = {**move, "allIn": False}

    def _turn_up(self, before: State, state: State) -> None:
        cards = write_cards(state.board[len(before.board) :])
        self.log.append({"kind": "board", "street": STREETS[state.street], "cards": cards})
        self.last_moves = {
            player: move
            for player, move in self.last_moves.items()
            if move["kind"] == "fold" or move["allIn"]
        }

    def _show_down(self, state: State) -> None:
        for player in showdown_order(state):
            hole = self.hand.holes[player]
            if player in self.hand.mucked:
                self.log.append({"kind": "muck", "player": player})
            elif len(hole) == 2:
                self.visible.add(player)
                cards, made = write_cards(hole), write_made_hand(rank_hand(hole, state.board).made)
                self.log.append({"kind": "show", "player": player, "cards": cards, "hand": made})
            else:
                continue
            self._draw("show", state)

    def _pay(self, state: State, awards: list[Award]) -> None:
        pots = pots_of(state)
        shown: dict[int, Ranking] = {
            player: rank_hand(self.hand.holes[player], state.board)
            for player in showdown_order(state)
            if len(self.hand.holes[player]) == 2 and player not in self.hand.mucked
        }
        for pot, player, amount in awards:
            rivals = [shown[other] for other in pots[pot].players if other in shown]
            made = write_winning_hand(shown[player], rivals) if player in shown else None
            self.log.append(
                {"kind": "win", "player": player, "amount": amount, "pot": pot, "hand": made}
            )
            self.won[player] += amount
            self._end_all_in(player)
            if pot == 0 and player in shown:
                self.winning += tuple(c for c in shown[player].cards if c not in self.winning)

    def _draw(self, cause: protocol.FrameCause, state: State) -> None:
        if len(state.actions) < self.first_action:
            return
        self.frames.append(
            {
                "cause": cause,
                "street": STREETS[state.street],
                "board": write_cards(state.board),
                "pots": [{"amount": pot.amount, "players": pot.players} for pot in pots_of(state)],
                "total": state.pot,
                "players": [self._draw_player(state, p) for p in range(len(state.stacks))],
                "actor": state.actor,
                "winning": write_cards(self.winning),
                "told": len(self.log),
            }
        )

    def _draw_player(self, state: State, player: int) -> protocol.PlayerFrame:
        cards = self.hand.holes[player] if player in self.visible else ()
        return {
            "stack": state.stacks[player] + self.won[player],
            "bet": state.bets[player],
            "folded": player not in state.live,
            "allIn": state.stacks[player] == 0,
            "cards": write_cards(cards),
            "hand": write_made_hand(rank_hand(cards, state.board).made)
            if len(cards) == 2
            else None,
            "last": self.last_moves.get(player),
            "won": self.won[player],
        }
