"""A hand as far as it has been entered in the spot editor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from holdem_core.cards.card import DECK
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import parse_action
from holdem_core.rules.hand import Hand, play_while_legal, restore
from holdem_core.rules.state import FULL_BOARD
from holdem_core.service.records import read_cards, read_stakes
from holdem_core.service.view import write_view

if TYPE_CHECKING:
    from holdem_core import protocol


def compose(request: protocol.ComposeRequest) -> protocol.Composition:
    hero, chosen = request["hero"], len(request["board"])
    hand = play_while_legal(_deal(request), [parse_action(text) for text in request["actions"]])
    view, state = write_view(hand, hero), hand.state
    frame = [frame for frame in view["frames"] if len(frame["board"]) <= chosen][-1]
    may_decide = hand.actor is not None and hero in state.live and state.stacks[hero] > 0
    lacks_cards = len(hand.board) > chosen
    return {
        "actions": view["hand"]["actions"],
        "positions": view["positions"],
        "frame": frame,
        "log": view["log"][: frame["told"]],
        "turn": view["turn"] if may_decide and not lacks_cards else None,
        "boardDue": len(hand.board) if may_decide and lacks_cards else 0,
    }


def _deal(request: protocol.ComposeRequest) -> Hand:
    setup, hero = read_stakes(request["stakes"]).setup(request["stacks"]), request["hero"]
    cards, board = read_cards(request["cards"]), read_cards(request["board"])
    players = range(len(setup.stacks))
    if hero not in players:
        raise InvalidInput(f"there is no player {hero}")
    if len(cards) != 2 or len(board) > FULL_BOARD:
        raise InvalidInput("a spot needs two cards of yours, and at most five on the board")
    # Any cards will do to learn who acts on a street that has none yet. No reply shows them.
    spare = [card for card in DECK if card not in cards + board]
    holes = [cards if player == hero else () for player in players]
    return restore(setup, holes, (*board, *spare)[:FULL_BOARD], [])
