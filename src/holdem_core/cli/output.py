"""Tables, JSON lines and progress bars. Text from files is never read as markup."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, help="Processes to use.", show_default="all cores")
]


def print_json(record: Mapping[str, object]) -> None:
    print(json.dumps(record), flush=True)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        table.add_column(column, overflow="fold")
    for row in rows:
        table.add_row(*map(_printable, row))
    width = None if sys.stdout.isatty() else 1000
    Console(markup=False, emoji=False, highlight=False, width=width).print(table)


def complain(message: str) -> None:
    print(f"holdem: {_printable(message)}", file=sys.stderr)


@contextmanager
def progress_bar(
    label: str, *, is_streamed: bool = False
) -> Iterator[Callable[[float | None], None]]:
    """Gives a function to tell the fraction done, if it is known. Shows only on a terminal."""
    console = Console(stderr=True)
    # Output that comes as the work goes on would be drawn over by the bar.
    is_hidden = not console.is_terminal or (is_streamed and sys.stdout.isatty())
    with Progress(console=console, transient=True, disable=is_hidden, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done: bar.update(task, total=None if done is None else 1, completed=done)


def _printable(text: str) -> str:
    """Spells out control characters, which could drive the terminal, and what it cannot show."""
    plain = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
    encoding = sys.stdout.encoding or "utf-8"
    return plain.encode(encoding, "backslashreplace").decode(encoding)
