"""`holdem review`."""

from typing import Annotated

import typer

from holdem_core.cli.histories import Files, Record, report_hands
from holdem_core.cli.output import AsJson
from holdem_core.coach.decision import Review, review_hand
from holdem_core.errors import InvalidInput
from holdem_core.formats.recorded import RecordedHand

_Player = Annotated[str | None, typer.Option(help="Such as p3, or a name. Default: all known.")]
_Turns = Annotated[
    bool, typer.Option("--solve-turns", help="Solve turns as well as rivers, which takes longer.")
]
_COLUMNS = ("Hand", "Player", "Street", "Action", "Grade", "Loss, bb", "Why")


def review(
    files: Files, *, player: _Player = None, solve_turns: _Turns = False, as_json: AsJson = False
) -> None:
    """Grade each decision. The values are estimates under a model, not a GTO solution."""

    is_found = player is None

    def examine(hand: RecordedHand) -> list[Record]:
        nonlocal is_found
        index = None if player is None else _find(hand, player)
        if player is not None and index is None:
            return []
        is_found = True
        reviews = review_hand(hand, index, solve_turns=solve_turns)
        return [_to_record(hand, found) for found in reviews]

    report_hands(files, examine, _COLUMNS, _to_row, as_json=as_json)
    if not is_found:
        raise InvalidInput(f"'{player}' is in none of these hands")


def _find(hand: RecordedHand, player: str) -> int | None:
    seats = [f"p{number + 1}" for number in range(len(hand.holes))]
    if player in hand.players:
        return hand.players.index(player)
    return seats.index(player.lower()) if player.lower() in seats else None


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
        "advice": hand.spell(found.advice),
        "loss_bb": found.loss_bb,
        "grade": found.grade,
        "method": found.method,
        "sentence": found.sentence,
    }


def _to_row(record: Record) -> tuple[str, ...]:
    fields = (record[name] for name in ("street", "action", "grade"))
    loss = f"{record['loss_bb']:.2f}"
    return record["id"], f"p{record['player']}", *fields, loss, record["sentence"]
