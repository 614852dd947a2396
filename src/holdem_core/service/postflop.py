"""The postflop trainer's requests."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from holdem_core.coach.work import Steps
from holdem_core.drills.charts import table_of
from holdem_core.drills.postflop_deal import Brief, deal_postflop
from holdem_core.drills.postflop_play import Opponent, Played, play_on
from holdem_core.drills.pots import two_way_pot
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import parse_action
from holdem_core.rules.betting import actor_of
from holdem_core.rules.hand import decisions_of
from holdem_core.rules.moves import move_of
from holdem_core.rules.seating import position_names
from holdem_core.rules.sizes import raise_count
from holdem_core.rules.state import STREETS
from holdem_core.service.records import read_hand, write_move
from holdem_core.service.view import write_view
from holdem_core.strategy.model import shipped_model

if TYPE_CHECKING:
    from holdem_core import protocol

_SEATS = 6
_POSITIONS = position_names(table_of(_SEATS, 100, has_ante=False))


def deal(job: protocol.PostflopDealJob) -> Steps[protocol.PostflopRound]:
    model, named = shipped_model(), {job["you"], job["rival"]}
    if len(named & {*_POSITIONS}) != 2 or job["street"] not in STREETS[1:]:
        raise InvalidInput("the trainer needs two of the six positions, and a street with a board")
    you, rival = _POSITIONS.index(job["you"]), _POSITIONS.index(job["rival"])
    pot = two_way_pot(table_of(_SEATS, job["depth"], has_ante=False), job["pot"], (you, rival))
    if not pot:
        raise InvalidInput("with these stacks the betting is over before the flop")
    opponent, street = _read_opponent(job["opponent"]), STREETS.index(job["street"])
    brief = Brief(pot, you, opponent, street, job["board"], job["against"])
    hand, actions = yield from deal_postflop(model, brief, Random(job["seed"]))
    return _write_round(Played(hand, actions, []), you, len(hand.state.actions))


def play(job: protocol.PostflopPlayJob) -> Steps[protocol.PostflopRound]:
    hand = read_hand(job["hand"])
    you, hand = actor_of(hand.state), hand.play(parse_action(job["action"]))
    opponent = _read_opponent(job["opponent"])
    played = yield from play_on(shipped_model(), hand, you, opponent, job["seed"])
    return _write_round(played, you, len(hand.state.actions))


def pairing(request: protocol.PairingRequest) -> protocol.PairingReply:
    hand, player = read_hand(request["hand"]), request["player"]
    flop = next((seen.state for seen, _ in decisions_of(hand) if seen.board), None)
    if not flop or len(flop.live) != 2 or player not in flop.live or not raise_count(flop):
        return {"pairing": None}
    # Early seats of a larger table are taken as the first of six.
    names = position_names(flop.setup)
    you, rival = [
        names[p] if names[p] in _POSITIONS else "UTG" for p in (player, *{*flop.live} - {player})
    ]
    if you == rival:
        you, rival = ("UTG", "HJ") if player == flop.live[0] else ("HJ", "UTG")
    return {
        "pairing": {
            "pot": "3-bet" if raise_count(flop) > 1 else "raised",
            "you": you,
            "rival": rival,
        }
    }


def _read_opponent(read: protocol.Read | None) -> Opponent:
    return read and shipped_model().traits(read["style"], read["difficulty"])


def _write_round(played: Played, you: int, first_action: int) -> protocol.PostflopRound:
    hand, actions, skipped = played
    return {
        "view": write_view(hand, you, first_action),
        "you": you,
        "actions": list(map(str, actions)),
        "moves": [write_move(move_of(hand.state, action)) for action in actions],
        "skipped": skipped,
    }
