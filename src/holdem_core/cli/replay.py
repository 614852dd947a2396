"""`holdem replay`."""

from holdem_core.cli.histories import Files, Record, hands_in, report_hands
from holdem_core.cli.output import AsJson
from holdem_core.formats.recorded import RecordedHand


def replay(files: Files, *, as_json: AsJson = False) -> None:
    """Play recorded hands through the rules, and show the stacks and who is to act."""
    report_hands(hands_in(files), _examine, ("Hand", "Stacks", "State"), _to_row, as_json=as_json)


def _examine(hand: RecordedHand) -> list[Record]:
    legal = None
    if hand.actor is not None:
        player, call, raise_to = hand.observation().legal
        least, most = map(hand.in_units, raise_to or (0, 0))
        has_no_limit = player in hand.unknown_stacks and hand.state.setup.structure == "no-limit"
        legal = {
            "player": player + 1,
            "call": hand.in_units(call),
            "raise_to": raise_to and [least, None if has_no_limit else most],
        }
    stacks = [
        None if player in hand.unknown_stacks else hand.in_units(stack)
        for player, stack in enumerate(hand.stacks)
    ]
    return [{"over": hand.is_over, "stacks": stacks, "legal": legal}]


def _to_row(record: Record) -> tuple[str, str, str]:
    legal = record["legal"]
    if legal:
        state = f"p{legal['player']} to " + (f"call {legal['call']}" if legal["call"] else "check")
        if legal["raise_to"]:
            state += " or raise to {}..{}".format(*map(_spell, legal["raise_to"]))
    else:
        state = "over" if record["over"] else "waiting for cards"
    return record["id"], " ".join(map(_spell, record["stacks"])), state


def _spell(amount: float | None) -> str:
    return "?" if amount is None else str(amount)
