"""What a player can do."""

import re
from dataclasses import dataclass
from typing import Literal

from holdem_core.arguments import shown, whole_number
from holdem_core.errors import IllegalAction, InvalidInput


@dataclass(frozen=True, slots=True)
class Action:
    """A fold, a check or call, or a bet or raise. It prints as in PHH: `f`, `cc`, `cbr 300`."""

    kind: Literal["f", "cc", "cbr"]
    to: int = 0

    def __post_init__(self) -> None:
        is_typed = type(self.kind) is str and type(self.to) is int
        if not (is_typed and (self.kind == "cbr" or (self.kind in ("f", "cc") and not self.to))):
            raise IllegalAction(
                f"there is no action {shown((self.kind, self.to))}: "
                "use Action.fold(), Action.call() or Action.raise_to(n)"
            )

    @staticmethod
    def fold() -> "Action":
        return FOLD

    @staticmethod
    def call() -> "Action":
        """Checks when there is nothing to call."""
        return CALL

    @staticmethod
    def raise_to(amount: int) -> "Action":
        """Bets or raises, to a total of `amount` on this street."""
        try:
            return Action("cbr", whole_number("a bet", amount))
        except InvalidInput as error:
            raise IllegalAction(str(error)) from None

    def __str__(self) -> str:
        return f"cbr {self.to}" if self.kind == "cbr" else self.kind


FOLD = Action("f")
CALL = Action("cc")


def parse_action(text: str) -> Action:
    if text in ("f", "cc"):
        return FOLD if text == "f" else CALL
    if not re.fullmatch(r"cbr [0-9]{1,15}", text):
        raise InvalidInput(f"'{text}' is not an action: write f, cc or cbr and an amount")
    return Action("cbr", int(text[4:]))
