"""`holdem review`."""

import re
from typing import Annotated

import typer

from holdem_core.cli.histories import Files, Record, report_hands
from holdem_core.cli.output import AsJson
from holdem_core.errors import InvalidInput
from holdem_core.formats.recorded import RecordedHand
from holdem_core.review.decision import Review, review_hand

_Player = Annotated[str | None, typer.Option(help="Such as p3, or a name. Default: all known.")]
_COLUMNS = ("Hand", "Player", "Street", "Action", "Grade", "Loss, bb", "Why")


def review(files: Files, *, player: _Player = None, as_json: AsJson = False) -> None:
    """Grade each decision. The values are estimates under a model, not a GTO solution."""

    def examine(hand: RecordedHand) -> list[Record]:
        return [_to_record(hand, found) for found in review_hand(hand, _find(hand, player))]

    report_hands(files, examine, _COLUMNS, _to_row, as_json=as_json)


def _find(hand: RecordedHand, player: str | None) -> int | None:
    if player is None or player in hand.players:
        return None if player is None else hand.players.index(player)
    seat = re.fullmatch(r"[pP]([0-9]{1,2})", player)
    if not seat or not 1 <= int(seat[1]) <= len(hand.holes):
        raise InvalidInput(f"'{player}' is not in this hand")
    return int(seat[1]) - 1


def _to_record(hand: RecordedHand, found: Review) -> Record:
    scale = hand.chips_per_unit
    return {
        "player": found.player + 1,
        "street": found.street,
        "action": hand.spell(found.action),
        "price": found.price,
        "equity": found.equity,
        "options": [
            {"action": hand.spell(o.action), "ev": o.ev / scale, "stderr": o.stderr / scale}
            for o in found.options
        ],
        "loss_bb": found.loss_bb,
        "grade": found.grade,
        "sentence": found.sentence,
    }


def _to_row(record: Record) -> tuple[str, ...]:
    fields = (record[name] for name in ("street", "action", "grade"))
    loss = f"{record['loss_bb']:.2f}"
    return record["id"], f"p{record['player']}", *fields, loss, record["sentence"]
