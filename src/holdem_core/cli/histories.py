"""Runs a command over the hands in files, where a bad hand never stops the others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from holdem_core.arena.processes import spread
from holdem_core.cli.output import complain, print_json, print_table, progress_bar
from holdem_core.errors import InvalidInput
from holdem_core.formats.files import read_files
from holdem_core.formats.recorded import BadHand, OtherFile, OtherGame, RecordedHand, bad_hand

Record = dict[str, Any]
Outcome = TypeVar("Outcome")
Files = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...", help="Hand histories, or folders or zips of them.", readable=False
    ),
]


def hands_in(files: Sequence[Path]) -> Iterator[RecordedHand | BadHand]:
    """Other games and other files are only counted."""
    other_games = other_files = 0
    for hand in read_files(files):
        other_games += isinstance(hand, OtherGame)
        other_files += isinstance(hand, OtherFile)
        if not isinstance(hand, OtherGame | OtherFile):
            yield hand
    if other_games:
        complain(f"hands skipped because they are not Hold'em: {other_games}")
    if other_files:
        complain(f"files skipped because they hold no hands: {other_files}")


def each_hand(
    hands: Iterable[RecordedHand | BadHand],
    examine: Callable[[RecordedHand], Outcome],
    *,
    is_streamed: bool,
    jobs: int | None = 1,
) -> Iterator[Outcome | BadHand]:
    """What `examine` makes of each hand, or why the hand is bad, in order."""
    with progress_bar("Going through the hands", is_streamed=is_streamed):
        try:
            yield from spread(partial(_examined, examine), hands, jobs)
        except BrokenExecutor:
            raise InvalidInput("a process died; try fewer --jobs") from None


def _examined(
    examine: Callable[[RecordedHand], Outcome], hand: RecordedHand | BadHand
) -> Outcome | BadHand:
    try:
        return hand if isinstance(hand, BadHand) else examine(hand)
    except InvalidInput as error:
        return bad_hand(hand.id, error)._replace(file=hand.file)


def _records_of(
    examine: Callable[[RecordedHand], Iterable[Record]], hand: RecordedHand
) -> list[Record]:
    return [{"id": hand.id, **record} for record in examine(hand)]


def report_hands(
    hands: Iterable[RecordedHand | BadHand],
    examine: Callable[[RecordedHand], Iterable[Record]],
    columns: Sequence[str],
    to_row: Callable[[Record], Sequence[str]],
    *,
    as_json: bool,
    jobs: int | None = 1,
    footnote: Callable[[list[Record]], str] = lambda _: "",
) -> None:
    """Prints what `examine` says of each hand. Exits with 1 if any was bad."""
    outcomes = each_hand(hands, partial(_records_of, examine), is_streamed=as_json, jobs=jobs)
    if as_json:
        _print_lines(outcomes)
        return
    found = list(outcomes)
    if records := [record for each in found if isinstance(each, list) for record in each]:
        print_table(columns, map(to_row, records))
        if note := footnote(records):
            print(note)
    fail_if_any([each for each in found if isinstance(each, BadHand)])


def _print_lines(outcomes: Iterable[list[Record] | BadHand]) -> None:
    """As they come, so that a long run can be followed, or stopped without loss."""
    status = 0
    for outcome in outcomes:
        if isinstance(outcome, BadHand):
            print_json(
                {"id": outcome.id, "error": outcome.error}
                | ({"file": outcome.file} if outcome.file else {})
            )
            status = 1
        else:
            for record in outcome:
                print_json(record)
    if status:
        raise typer.Exit(status)


def fail_if_any(bad: Sequence[BadHand]) -> None:
    for hand in bad:
        complain(f"{hand.place}: {hand.error}")
    if bad:
        raise typer.Exit(1)
