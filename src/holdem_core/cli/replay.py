"""`holdem replay`."""

from holdem_core.cli.histories import Files, Record, report_hands
from holdem_core.cli.output import AsJson
from holdem_core.formats.recorded import RecordedHand


def replay(files: Files, *, as_json: AsJson = False) -> None:
    """Play recorded hands through the rules, and show the stacks and who is to act."""
    report_hands(files, _examine, ("Hand", "Stacks", "State"), _to_row, as_json=as_json)


def _examine(hand: RecordedHand) -> list[Record]:
    legal = None
    if hand.actor is not None:
        player, call, raise_to = hand.observation().legal
        legal = {
            "player": player + 1,
            "call": hand.in_units(call),
            "raise_to": raise_to and [hand.in_units(amount) for amount in raise_to],
        }
    stacks = [hand.in_units(stack) for stack in hand.stacks]
    return [{"over": hand.is_over, "stacks": stacks, "legal": legal}]


def _to_row(record: Record) -> tuple[str, str, str]:
    legal = record["legal"]
    if legal:
        state = f"p{legal['player']} to " + (f"call {legal['call']}" if legal["call"] else "check")
        if legal["raise_to"]:
            state += " or raise to {}..{}".format(*legal["raise_to"])
    else:
        state = "over" if record["over"] else "waiting for cards"
    return record["id"], " ".join(map(str, record["stacks"])), state
