"""Runs a command over the hands in files, where a bad hand never stops the others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from holdem_core.cli.output import complain, print_json, print_table, progress_bar
from holdem_core.errors import InvalidInput
from holdem_core.formats.files import read_file
from holdem_core.formats.recorded import BadHand, OtherGame, RecordedHand

Record = dict[str, Any]
Files = Annotated[
    list[Path], typer.Argument(metavar="FILE...", help="Hand histories.", readable=False)
]


def report_hands(
    files: Sequence[Path],
    examine: Callable[[RecordedHand], Iterable[Record]],
    columns: Sequence[str],
    to_row: Callable[[Record], Sequence[str]],
    *,
    as_json: bool,
) -> None:
    """Prints what `examine` says of each hand. Exits with 1 if any was bad."""
    with progress_bar("Reading"):
        found = list(_examine_all(files, examine))
    records = [record for record in found if record is not None]
    report_skipped(len(found) - len(records))
    bad = [record for record in records if "error" in record]
    if as_json:
        for record in records:
            print_json(record)
    else:
        if len(bad) < len(records):
            print_table(columns, (to_row(record) for record in records if "error" not in record))
        for record in bad:
            complain(f"{record['id']}: {record['error']}")
    if bad:
        raise typer.Exit(1)


def report_skipped(other_games: int) -> None:
    if other_games:
        complain(f"hands skipped because they are not Hold'em: {other_games}")


def _examine_all(
    files: Sequence[Path], examine: Callable[[RecordedHand], Iterable[Record]]
) -> Iterator[Record | None]:
    """None stands for a hand of another game."""
    for file in files:
        for hand in read_file(file):
            if isinstance(hand, BadHand):
                yield None if isinstance(hand, OtherGame) else hand._asdict()
                continue
            try:
                yield from [{"id": hand.id, **record} for record in examine(hand)]
            except InvalidInput as error:
                yield BadHand(hand.id, str(error))._asdict()
