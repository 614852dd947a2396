"""Dealing, playing and the bots' decisions."""

from __future__ import annotations

import sys
from dataclasses import replace
from typing import TYPE_CHECKING

from holdem_core.bots.bot import BotDecision, pick
from holdem_core.cards.card import DECK, Cards
from holdem_core.errors import InvalidInput
from holdem_core.kernel.generator import shuffled_deck
from holdem_core.kernel.library import ffi
from holdem_core.kernel.matchup import Part
from holdem_core.rules.action import parse_action
from holdem_core.rules.hand import deal_from
from holdem_core.rules.seating import Seating, first_seating, next_seating
from holdem_core.service.lab import read_matchup
from holdem_core.service.records import read_hand, read_observation, read_stakes
from holdem_core.service.view import write_view
from holdem_core.strategy.model import shipped_model

if TYPE_CHECKING:
    from holdem_core import protocol


def deal(request: protocol.DealRequest) -> protocol.DealReply:
    stacks, after = request["stacks"], request["after"]
    occupied = [seat for seat, stack in enumerate(stacks) if stack]
    if isinstance(after, int):
        seating = first_seating(occupied, after)
    else:
        seating = next_seating(
            occupied, Seating(after["button"], after["small"], after["big"], tuple(after["order"]))
        )
    setup = read_stakes(request["stakes"]).setup(
        [stacks[seat] for seat in seating.order], dead_small_blind=seating.is_small_blind_dead
    )
    setup = replace(setup, prizes=tuple(request.get("prizes", ())[: len(occupied)]))
    hand = deal_from(setup, _read_deck(request["deck"]))
    seat = request["viewerSeat"]
    viewer = seating.order.index(seat) if seat in seating.order else None
    return {**write_view(hand, viewer), "seating": _write_seating(seating)}


def _write_seating(seating: Seating) -> protocol.Seating:
    button, small, big, order = seating
    return {"button": button, "small": small, "big": big, "order": order}


def _read_deck(deck: list[int] | protocol.SeededDeck) -> Cards:
    if isinstance(deck, dict):
        return shuffled_deck(deck["seed"], deck["stream"])
    if sorted(deck) != list(DECK):
        raise InvalidInput("a deck must hold each of the 52 cards once")
    return tuple([DECK[card] for card in deck])


def play(request: protocol.PlayRequest) -> protocol.HandView:
    hand = read_hand(request["hand"]).play(parse_action(request["action"]))
    return write_view(hand, request["viewer"], len(hand.state.actions))


def view(request: protocol.ViewRequest) -> protocol.HandView:
    return write_view(read_hand(request["hand"]), request["viewer"])


def decide(request: protocol.DecideRequest) -> protocol.DecideReply:
    decision, seed = _read_bot_decision(request), request["seed"]
    strategy = decision.strategy(request.get("tally") or decision.tally(seed))
    return {
        "action": str(pick(strategy, seed)),
        "strategy": {str(action): chance for action, chance in strategy.items()},
    }


def _read_bot_decision(request: protocol.DecideRequest) -> BotDecision:
    traits = shipped_model().traits(request["style"], request["difficulty"])
    return BotDecision(shipped_model(), read_observation(request["observation"]), traits)


def tally(request: protocol.TallyRequest) -> protocol.TallyReply:
    job, part = request["job"], Part(request["part"], request["parts"])
    if job["op"] == "equity":
        return {"tally": read_matchup(job).sample(job["trials"], job["seed"], part)}
    return {"tally": _read_bot_decision(job).tally(job["seed"], part)}


def about(_: protocol.AboutRequest) -> protocol.AboutReply:
    version = ".".join(map(str, sys.version_info[:3]))
    is_wasm = sys.platform == "emscripten" and ffi.sizeof("void *") == 4
    return {
        "runtime": f"CPython {version} on {sys.platform}",
        "kernel": "wasm32" if is_wasm else "native",
    }
