"""Bet sizes, lines and node locks as people type them."""

import re
from array import array
from collections.abc import Mapping, Sequence
from itertools import repeat
from math import inf
from operator import add

from holdem_core.arguments import require_kind, shown
from holdem_core.cards.notation import HOLDINGS, HOLES, parse_range
from holdem_core.errors import IllegalAction, InvalidInput
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import CALL, FOLD, Action, parse_action
from holdem_core.solver.spot import Line, Lock
from holdem_core.solver.tree import Tree

_PERCENTAGE = re.compile(r"([0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+)%?")
_LOCK = re.compile(r"(?:([^>=]*)>)?([^>=]*)=(.*)", re.DOTALL)
_ROUNDING = 1e-6
# The other player learns no answer to an action that is never taken, and its value would be false.
# A power of two is not lost when the kernel adds it to a float.
_LEAST_CHANCE = 2**-23


def parse_sizes(what: str, text: str, streets: int) -> list[tuple[float, ...]]:
    """Shares of the pot, by street. One street's sizes alone hold for all."""
    require_kind(what, text, str, "text such as '33,75/75/75'")
    groups = text.lower().split("/")
    if len(groups) not in (1, streets):
        raise InvalidInput(
            f"{what} are for {len(groups)} streets, but this board leaves {streets}: "
            "give sizes for each, with / between them, or one street's for all"
        )
    sizes = [
        tuple([_parse_size(what, word) for word in re.findall(r"[^\s,]+", group) if word != "none"])
        for group in groups
    ]
    return sizes * (streets // len(groups))


def _parse_size(what: str, word: str) -> float:
    if word in ("allin", "all-in"):
        return inf
    number = _PERCENTAGE.fullmatch(word)
    if not number or float(number[1]) < 1:
        raise InvalidInput(
            f"{shown(word)} in {what} is not a size: write a percentage of the pot from 1 up, "
            "such as 75, or allin, or none"
        )
    return float(number[1]) / 100


def parse_line(text: str) -> Line:
    """Such as `cc, cbr 677`."""
    return tuple([parse_action(" ".join(word.split())) for word in text.split(",") if word.strip()])


def parse_locks(texts: Sequence[str], tree: Tree) -> dict[Line, Lock]:
    """Each is `LINE > ACTION = RANGE`, where a weight is how often a hand takes the action."""
    named: dict[Line, dict[Action, Numbers]] = {}
    for text in texts:
        require_kind("a lock", text, str, "text such as 'cc > cbr 677 = QQ+'")
        if not (parts := _LOCK.fullmatch(text)):
            raise InvalidInput(f"the lock {shown(text)} is not of the form 'LINE > ACTION = RANGE'")
        try:
            line, action = parse_line(parts[1] or ""), parse_action(" ".join(parts[2].split()))
            tree.node_after((*line, action))
            rows, hands = named.setdefault(line, {}), parse_range(parts[3])
            rows[action] = array("d", map(add, rows[action], hands)) if action in rows else hands
        except (IllegalAction, InvalidInput) as error:
            raise InvalidInput(f"the lock {shown(text)}: {error}") from None
    return {
        line: full_lock(_whole_strategy(rows, tree.actions_after(line)))
        for line, rows in named.items()
    }


def _whole_strategy(
    named: dict[Action, Numbers], actions: Sequence[Action]
) -> dict[Action, Numbers]:
    """What is left over checks or calls; if that is named, it folds or else makes the least bet."""
    left = array("d", [1 - sum(chances) for chances in zip(*named.values(), strict=True)])
    if min(left) < -_ROUNDING:
        low, high = HOLES[left.index(min(left))]
        raise InvalidInput(f"the locks at one decision give {high}{low} more than 100% in all")
    unnamed = [one for one in (CALL, FOLD, *actions) if one in actions and one not in named]
    strategy = {action: array("d", [0.0]) * HOLDINGS for action in actions} | named
    taker = unnamed[0] if unnamed else CALL
    strategy[taker] = array(
        "d", [a + max(b, 0) for a, b in zip(strategy[taker], left, strict=True)]
    )
    return strategy


def full_lock(strategy: Mapping[Action, Numbers]) -> Lock:
    return Lock(
        1.0, {a: array("d", map(max, row, repeat(_LEAST_CHANCE))) for a, row in strategy.items()}
    )
