"""Hand histories into the page and out of it."""

from __future__ import annotations

import re
from binascii import a2b_base64
from dataclasses import replace
from typing import TYPE_CHECKING

from holdem_core.errors import IllegalAction, InvalidInput
from holdem_core.formats.export import among_others, export_hand
from holdem_core.formats.former_ids import former_ids
from holdem_core.formats.payouts import require_fair
from holdem_core.formats.recorded import (
    KEY_PATTERN,
    BadHand,
    OtherFile,
    OtherGame,
    Payout,
    RecordedHand,
    Summary,
)
from holdem_core.formats.rooms.pokernow import Survey
from holdem_core.formats.slices import Rest, read_slice
from holdem_core.formats.stars_writer import HandNumbers
from holdem_core.rules.hand import Hand
from holdem_core.rules.showdown import showdown_order
from holdem_core.service.records import read_cards, read_hand, write_cards, write_hand

if TYPE_CHECKING:
    from holdem_core import protocol

_UNFINISHED = "it stops before the pot is paid, or the cards at its showdown are unknown"


def import_hands(request: protocol.ImportRequest) -> protocol.ImportReply:
    before, data = _read_rest(request["rest"]), a2b_base64(request["bytes"])
    found, rest = read_slice(request["name"], before, data, is_last=request["isLast"])
    hands, refused, other_games = [], [], 0
    other_file: protocol.OtherFile | None = None
    for hand in found:
        if isinstance(hand, OtherGame):
            other_games += 1
        elif isinstance(hand, OtherFile):
            other_file = {**_write_refused(hand), "isSummary": isinstance(hand, Summary)}
        elif isinstance(hand, BadHand):
            refused.append(_write_refused(hand))
        elif hand.is_over:
            hands.append(hand)
        else:
            refused.append(_write_refused(BadHand(hand.id, _UNFINISHED)))
    return {
        "hands": list(map(_write_imported, hands)),
        "refused": refused,
        "otherGames": other_games,
        "otherFile": other_file,
        "candidates": sorted({name for hand in hands for name in hand.possible_owners}),
        "rest": _write_rest(rest),
    }


def export_hands(request: protocol.ExportRequest) -> protocol.ExportReply:
    texts, refused, to, first = [], [], request["format"], request["firstPlace"]
    numbers = HandNumbers()
    for index, portable in enumerate(request["hands"]):
        try:
            text = export_hand(_read_portable(portable, reveal=request["reveal"]), to, numbers)
            texts.append(among_others(text, to, first + index) if first else text)
        except (IllegalAction, InvalidInput) as error:
            refused.append(_write_refused(BadHand(portable["id"], str(error))))
    return {"text": "".join(texts), "refused": refused}


def _read_rest(rest: protocol.FileRest | None) -> Rest | None:
    if not rest:
        return None
    survey = None
    if told := rest["survey"]:
        possible = None if told["possible"] is None else tuple(told["possible"])
        survey = Survey(tuple(told["owners"]), possible, told["isTournament"])
    line = bytes.fromhex(rest["line"])
    return Rest(rest["offset"], rest["marked"], line, rest["text"], survey, rest["isSurveying"])


def _write_rest(rest: Rest | None) -> protocol.FileRest | None:
    if not rest:
        return None
    offset, marked, line, text, survey, is_surveying = rest
    return {
        "offset": offset,
        "marked": marked,
        "line": line.hex(),
        "text": text,
        "survey": survey
        and {
            "owners": survey.owners,
            "possible": survey.possible,
            "isTournament": survey.is_tournament,
        },
        "isSurveying": is_surveying,
    }


def _write_refused(hand: BadHand) -> protocol.RefusedHand:
    return {"id": hand.id, "error": hand.error}


def _write_imported(hand: RecordedHand) -> protocol.ImportedHand:
    return {**_write_portable(hand), "formerIds": former_ids(hand), "isExport": bool(hand.key)}


def _write_portable(hand: RecordedHand) -> protocol.PortableHand:
    stacks = hand.finishing_stacks
    net = [end - start for start, end in zip(hand.state.setup.stacks, stacks, strict=True)]
    names = hand.players or [""] * len(stacks)
    return {
        "id": hand.identity,
        "time": hand.time,
        "record": write_hand(hand),
        "you": hand.hero,
        "names": [name or f"Player {player}" for player, name in enumerate(names, 1)],
        "result": {"stacks": stacks, "net": net},
        "source": _write_source(hand),
    }


def _write_source(hand: RecordedHand) -> protocol.HandSource:
    payout = hand.payout or Payout((), 0, (), ())
    source: protocol.HandSource = {
        "number": hand.number,
        "event": hand.event,
        "isTournament": hand.is_tournament,
        "currency": hand.currency,
        "chipsPerUnit": hand.chips_per_unit,
        "rake": payout.rake,
        "reruns": [write_cards(board) for board in payout.reruns],
        "cashedOut": payout.cashed_out,
    }
    if hand.room:
        source["room"] = hand.room
    if hand.is_double_board:
        source["isDoubleBoard"] = True
    if hand.own_cards:
        source["ownCards"] = write_cards(hand.own_cards)
    if payout.cash_out_fees:
        source["cashOutFees"] = payout.cash_out_fees
    if payout.insurance:
        source["insurance"] = payout.insurance
    if payout.drop:
        source["drop"] = payout.drop
    if hand.unknown_stacks:
        source["unknownStacks"] = hand.unknown_stacks
    return source


def _read_portable(portable: protocol.PortableHand, *, reveal: bool) -> RecordedHand:
    """A hand from a file holds only cards that the file told, so none of those are hidden."""
    played, source = read_hand(portable["record"]), portable.get("source")
    if not (reveal or source):
        played = _as_seen_by(played, portable["you"])
    hand = RecordedHand(
        played.state, played.holes, played.board, played.mucked,
        players=tuple(portable["names"]), hero=portable["you"], time=portable["time"],
        key=portable["id"] if re.fullmatch(KEY_PATTERN, portable["id"]) else "",
        event=portable.get("event", ""), is_tournament=bool(portable.get("event")),
    )  # fmt: skip
    if not source:
        return hand
    insurance = tuple(source.get("insurance", ()))
    insured = insurance or (0,) * len(hand.holes)
    finishing = zip(portable["result"]["stacks"], hand.state.stacks, insured, strict=True)
    payout = Payout(
        tuple(end - kept - paid for end, kept, paid in finishing),
        source["rake"],
        tuple(map(read_cards, source["reruns"])),
        tuple(source["cashedOut"]),
        tuple(source.get("cashOutFees", ())),
        insurance,
        source.get("drop", 0),
    )
    hand = replace(
        hand, number=source["number"], event=source["event"], currency=source["currency"],
        chips_per_unit=source["chipsPerUnit"], payout=payout,
        is_tournament=source["isTournament"], room=source.get("room", ""),
        is_double_board=source.get("isDoubleBoard", False),
        unknown_stacks=tuple(source.get("unknownStacks", ())),
    )  # fmt: skip
    require_fair(hand, payout)
    return hand


def _as_seen_by(hand: Hand, viewer: int | None) -> Hand:
    seen = {viewer, *(set(showdown_order(hand.state)) - set(hand.mucked))}
    holes = tuple(hole if player in seen else () for player, hole in enumerate(hand.holes))
    return Hand(hand.state, holes, hand.board, hand.mucked)
