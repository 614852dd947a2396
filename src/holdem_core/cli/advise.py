"""`holdem advise`."""

from typing import Annotated

import typer

from holdem_core.bots.bot import Bot
from holdem_core.cli.histories import Files, Record, hands_in, report_hands
from holdem_core.cli.output import AsJson
from holdem_core.errors import InvalidInput
from holdem_core.formats.recorded import RecordedHand

_BotName = Annotated[str, typer.Option(metavar="STYLE:DIFFICULTY", help="Whose strategy to show.")]


def advise(files: Files, *, bot: _BotName = "balanced:hard", as_json: AsJson = False) -> None:
    """Show a bot's strategy for the player to act in each unfinished hand."""
    adviser = Bot(*bot.split(":", 1))

    def examine(hand: RecordedHand) -> list[Record]:
        if hand.actor is None:
            raise InvalidInput("the hand is over" if hand.is_over else "nobody is to act")
        strategy = adviser.strategy(hand.observation())
        spelt = {hand.spell(action): chance for action, chance in strategy.items()}
        return [{"player": hand.actor + 1, "strategy": spelt}]

    report_hands(hands_in(files), examine, ("Hand", "Player", "Strategy"), _to_row, as_json=as_json)


def _to_row(record: Record) -> tuple[str, str, str]:
    strategy = ", ".join(f"{action} {chance:.0%}" for action, chance in record["strategy"].items())
    return record["id"], f"p{record['player']}", strategy
