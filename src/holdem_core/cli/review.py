"""`holdem review`."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

import typer

from holdem_core.arguments import shown
from holdem_core.cli.histories import Files, Record, hands_in, report_hands
from holdem_core.cli.output import AsJson, Jobs
from holdem_core.coach.decision import Review, questions_of, review_decision
from holdem_core.errors import InvalidInput
from holdem_core.formats.recorded import BadHand, RecordedHand
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.styles import Traits

_Player = Annotated[str | None, typer.Option(help="Such as p3, or a name. Default: all known.")]
_Opponents = Annotated[
    str | None,
    typer.Option(
        metavar="STYLE:DIFFICULTY[,...]",
        help="The characters to review against: one for all, or one for each player in order.",
    ),
]
_Finer = Annotated[
    bool, typer.Option("--solve-turns", help="Solve flops and turns more finely, and more slowly.")
]
_COLUMNS = ("Hand", "Player", "Street", "Action", "Grade", "Loss, bb", "Advice", "Why")


def review(
    files: Files,
    *,
    player: _Player = None,
    opponents: _Opponents = None,
    solve_turns: _Finer = False,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Grade each decision. The values are estimates under a model, not a GTO solution."""
    characters = None if opponents is None else _read_opponents(opponents, player)
    is_found = player is None

    def with_player(hands: Iterable[RecordedHand | BadHand]) -> Iterator[RecordedHand | BadHand]:
        nonlocal is_found
        for hand in hands:
            if isinstance(hand, BadHand) or player is None:
                yield hand
            elif _find(hand, player) is not None:
                is_found = True
                yield hand

    hands = with_player(hands_in(files))
    examine = partial(_examine, player=player, characters=characters, solve_turns=solve_turns)
    report_hands(hands, examine, _COLUMNS, _to_row, as_json=as_json, jobs=jobs, footnote=_rakes)
    if not is_found:
        raise InvalidInput(f"'{player}' is in none of these hands")


def _read_opponents(text: str, player: str | None) -> list[Traits]:
    entries, model, characters = text.split(","), shipped_model(), []
    for place, entry in enumerate(entries, 1):
        is_own = len(entries) > 1 and (player or "").lower() == f"p{place}"
        if is_own or entry.strip() == "-":
            characters.append(model.balanced)
            continue
        style, colon, difficulty = entry.strip().partition(":")
        try:
            characters.append(model.traits(style, difficulty if colon else "hard"))
        except InvalidInput as error:
            raise InvalidInput(f"entry {place} of --opponents, {shown(entry)}: {error}") from None
    return characters


def _examine(
    hand: RecordedHand, *, player: str | None, characters: list[Traits] | None, solve_turns: bool
) -> list[Record]:
    players = len(hand.holes)
    if characters and len(characters) not in (1, players):
        raise InvalidInput(
            f"--opponents has {len(characters)} entries, and this hand needs 1 or {players}"
        )
    reads = characters and characters * (players // len(characters))
    index = None if player is None else _find(hand, player)
    if index is not None and hand.own_cards:
        hand = hand.owned_by(index)
    questions = questions_of(hand, index, reads, solve_turns=solve_turns)
    return [_to_record(hand, review_decision(question)) for question in questions]


def _find(hand: RecordedHand, player: str) -> int | None:
    seats = [f"p{number + 1}" for number in range(len(hand.holes))]
    if player in hand.players:
        return hand.players.index(player)
    return seats.index(player.lower()) if player.lower() in seats else None


def _to_record(hand: RecordedHand, found: Review) -> Record:
    scale, case = hand.chips_per_unit, found.case
    options: list[Record] = [
        {"action": hand.spell(o.action), "ev": o.ev / scale, "stderr": o.stderr / scale}
        for o in found.options
    ]
    record: Record = {
        "player": found.player + 1,
        "street": found.street,
        "action": hand.spell(found.action),
        "price": found.price,
        "equity": found.equity,
        "options": options,
        "advice": hand.spell(found.advice),
        "loss_bb": found.loss_bb,
        "grade": found.grade,
        "method": found.method,
        "sentence": found.sentence,
    }
    if case.question.reads:
        record["basis"] = case.verdict.basis
        views = case.sound.choices, (case.character or case.sound).choices
        for option, sound, character in zip(options, *views, strict=True):
            option |= {"sound_ev": sound.ev / scale, "character_ev": character.ev / scale}
    if prizes := case.question.prizes:
        for option, choice in zip(options, found.options, strict=True):
            option |= {"chip_ev": choice.chip_ev / scale, "prize_ev": choice.ev * prizes.per_chip}
    if hand.rake:
        record["rake"] = {"share": hand.rake.share, "cap": hand.rake.cap / scale}
    return record


def _to_row(record: Record) -> tuple[str, ...]:
    fields = (record[name] for name in ("street", "action", "grade"))
    loss = f"{record['loss_bb']:.2f}"
    return record["id"], f"p{record['player']}", *fields, loss, record["advice"], record["sentence"]


def _rakes(records: list[Record]) -> str:
    rakes = [record["rake"] for record in records if "rake" in record]
    told = dict.fromkeys(f"{100 * rake['share']:g}% up to {rake['cap']:,g}" for rake in rakes)
    return f"Cash hands are graded with their rake: {'; '.join(told)}." if told else ""
