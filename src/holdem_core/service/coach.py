"""The coach's requests."""

from __future__ import annotations

from typing import TYPE_CHECKING

from holdem_core.coach.explanation import explain as explain_action
from holdem_core.coach.odds import equity_against, rivals_at_the_price
from holdem_core.coach.retry import deal_afresh
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import parse_action
from holdem_core.rules.hand import decisions_of
from holdem_core.rules.moves import move_of
from holdem_core.rules.pots import price_of_call
from holdem_core.service.records import (
    read_cards,
    read_hand,
    read_observation,
    write_move,
    write_observation,
)
from holdem_core.service.sentences import write_sentence
from holdem_core.service.view import write_view
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.reading import Reads, read

if TYPE_CHECKING:
    from holdem_core import protocol


def decisions(request: protocol.DecisionsRequest) -> protocol.DecisionsReply:
    found: list[protocol.Decision] = [
        {"at": at, "observation": write_observation(seen), "action": str(action)}
        for at, (seen, action) in enumerate(decisions_of(read_hand(request["hand"])))
        if seen.legal.player == request["player"]
    ]
    return {"decisions": found}


def odds(request: protocol.OddsRequest) -> protocol.Odds:
    seen = read_observation(request["observation"])
    state, (player, call, _), cards = seen.state, seen.legal, seen.known_cards()
    ranges = read(shipped_model(), state).ranges
    found = equity_against(
        cards, state.board, [ranges[p] for p in rivals_at_the_price(state, player)]
    )
    price = price_of_call(state, player, call)
    return {"price": price, "equity": found.equity[0], "equityStderr": found.stderr[0]}


def explain(request: protocol.ExplainRequest) -> protocol.ExplainReply:
    seen, action = read_observation(request["observation"]), parse_action(request["action"])
    traits = shipped_model().traits(request["style"], request["difficulty"])
    sentence, strategy = explain_action(shipped_model(), seen, action, traits, request["seed"])
    moves: list[protocol.MoveChance] = [
        {"move": write_move(move_of(seen.state, a)), "chance": c} for a, c in strategy.items()
    ]
    return {"sentence": write_sentence(sentence), "strategy": moves}


def retry(request: protocol.RetryRequest) -> protocol.HandView:
    seen = read_observation(request["observation"])
    viewer = request.get("viewer", seen.legal.player)
    if viewer not in seen.state.live:
        raise InvalidInput("only a player who is still in the hand can play on")
    to_come = read_cards(request.get("toCome", []))
    hand = deal_afresh(
        shipped_model(), seen, viewer, read_reads(request["reads"]), request["seed"], to_come
    )
    return write_view(hand, viewer)


def read_reads(reads: protocol.Reads) -> Reads:
    return [
        shipped_model().traits(r["style"], r["difficulty"]) if r else shipped_model().balanced
        for r in reads
    ]
