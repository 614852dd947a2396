"""Names the commands, and turns a refusal into one line."""

import io
import os
import sys

import typer

from holdem_core.cli.advise import advise
from holdem_core.cli.arena import arena
from holdem_core.cli.convert import convert
from holdem_core.cli.equity import equity
from holdem_core.cli.output import complain
from holdem_core.cli.replay import replay
from holdem_core.cli.review import review
from holdem_core.cli.serve import serve
from holdem_core.cli.solve import solve
from holdem_core.errors import IllegalAction, InvalidInput

app = typer.Typer(
    help="Texas Hold'em practice: the game, and the tools behind it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, replay, convert, equity, solve, advise, review, arena):
    app.command()(command)


def main() -> None:
    if sys.stdout is None:
        sys.exit("holdem: standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that lacks a character gets its escape.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except (IllegalAction, InvalidInput) as error:
        complain(str(error))
        sys.exit(1)
    except OSError as error:
        # Python would try to write the rest again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(error.strerror or str(error))
        sys.exit(1)
