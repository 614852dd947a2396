"""Runs a command over the hands in files, where a bad hand never stops the others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from holdem_core.cli.output import complain, print_json, print_table, progress_bar
from holdem_core.errors import InvalidInput
from holdem_core.formats.files import read_file
from holdem_core.formats.recorded import BadHand, OtherGame, RecordedHand, bad_hand

Record = dict[str, Any]
Outcome = TypeVar("Outcome")
Files = Annotated[
    list[Path], typer.Argument(metavar="FILE...", help="Hand histories.", readable=False)
]


def each_hand(
    files: Sequence[Path], examine: Callable[[RecordedHand], Outcome], *, is_streamed: bool
) -> Iterator[Outcome | BadHand]:
    """What `examine` makes of each hand, or why the hand is bad. Other games are only counted."""
    other_games = 0
    with progress_bar("Going through the hands", is_streamed=is_streamed):
        for hand in chain.from_iterable(map(read_file, files)):
            if isinstance(hand, OtherGame):
                other_games += 1
            elif isinstance(hand, BadHand):
                yield hand
            else:
                try:
                    yield examine(hand)
                except InvalidInput as error:
                    yield bad_hand(hand.id, error)
    if other_games:
        complain(f"hands skipped because they are not Hold'em: {other_games}")


def report_hands(
    files: Sequence[Path],
    examine: Callable[[RecordedHand], Iterable[Record]],
    columns: Sequence[str],
    to_row: Callable[[Record], Sequence[str]],
    *,
    as_json: bool,
) -> None:
    """Prints what `examine` says of each hand. Exits with 1 if any was bad."""

    def records_of(hand: RecordedHand) -> list[Record]:
        return [{"id": hand.id, **record} for record in examine(hand)]

    outcomes = each_hand(files, records_of, is_streamed=as_json)
    if as_json:
        _print_lines(outcomes)
        return
    found = list(outcomes)
    if rows := [to_row(record) for each in found if isinstance(each, list) for record in each]:
        print_table(columns, rows)
    fail_if_any([each for each in found if isinstance(each, BadHand)])


def _print_lines(outcomes: Iterable[list[Record] | BadHand]) -> None:
    """As they come, so that a long run can be followed, or stopped without loss."""
    status = 0
    for outcome in outcomes:
        if isinstance(outcome, BadHand):
            print_json(outcome._asdict())
            status = 1
        else:
            for record in outcome:
                print_json(record)
    if status:
        raise typer.Exit(status)


def fail_if_any(bad: Sequence[BadHand]) -> None:
    for hand_id, cause in bad:
        complain(f"{hand_id}: {cause}")
    if bad:
        raise typer.Exit(1)
