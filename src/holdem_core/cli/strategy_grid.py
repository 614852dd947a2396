"""One decision of a solution, as a grid of starting hands."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from holdem_core.cards.card import RANKS, spell_cards
from holdem_core.cards.grid import SIDE, grid_cells
from holdem_core.cards.notation import HOLES
from holdem_core.cli.output import print_table
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.solver.solution import Solution

_RARE_LINE = 0.001
_MARKS_IN_A_CELL = 5
_BET_MARKS = "123456789+"
_BET_COLOURS = ("black on yellow", "black on bright_red", "white on red", "white on magenta")


def print_decision(here: Solution) -> None:
    board, ranges = here.spot.state.board, here.ranges()
    weights, deals = ranges[here.player], _deals(ranges[here.player], ranges[1 - here.player])
    strategy, values = here.strategy(), here.values()
    marks = _marks(here.actions)
    seat = ("Out of position", "In position")[here.player]
    after = f"after {', '.join(map(str, here.line))}" if here.line else "first to act"
    print(f"{seat} on {spell_cards(board)}, {after}\n")
    if not (total := sum(deals)):
        print("No two hands of these ranges get here.")
        return
    if total < _RARE_LINE * sum(_deals(*here.root().ranges())):
        print("The solution almost never takes this line, so its play here is rough.\n")

    def mean(row: Sequence[float]) -> float:
        return sum([weight * number for weight, number in zip(deals, row, strict=True)]) / total

    print_table(
        ("Mark", "Action", "Frequency", "Mean value"),
        (
            (
                mark,
                _name(here, action),
                f"{mean(strategy[action]):.1%}",
                f"{mean(values[action]):,.1f}",
            )
            for action, (mark, _) in marks.items()
        ),
    )
    print(f"\nEach mark is 1/{_MARKS_IN_A_CELL} of a hand's play. A faint hand seldom gets here.")
    console, cells, heaviest = (
        Console(highlight=False, soft_wrap=True),
        grid_cells(board),
        max(weights),
    )
    for row in range(SIDE):
        names, bars = Text(), Text()
        for column, cell in enumerate(cells[row * SIDE : (row + 1) * SIDE]):
            shares = [sum([weights[h] * chances[h] for h in cell]) for chances in strategy.values()]
            is_faint = sum(shares) <= heaviest * len(cell) / 10
            names.append(f"{_cell_name(row, column):6}", "dim" if is_faint else "bold")
            for action in _spread(here.actions, shares):
                mark, colour = marks[action]
                bars.append(mark, "dim" if is_faint else colour)
            bars.pad_right(len(names) - len(bars))
        names.rstrip()
        bars.rstrip()
        console.print(names, bars, sep="\n")


def _deals(own: Sequence[float], other: Sequence[float]) -> list[float]:
    """Each holding's weight, times that of the other player's holdings which it leaves possible."""
    held = [(hole, weight) for hole, weight in zip(HOLES, other, strict=True) if weight]
    return [
        weight and weight * sum([w for hole, w in held if low not in hole and high not in hole])
        for (low, high), weight in zip(HOLES, own, strict=True)
    ]


def _marks(actions: Sequence[Action]) -> dict[Action, tuple[str, str]]:
    marks = {FOLD: ("f", "white on blue"), CALL: ("c", "black on green")}
    for at, bet in enumerate(action for action in actions if action.to):
        marks[bet] = _BET_MARKS[at], _BET_COLOURS[min(at, len(_BET_COLOURS) - 1)]
    return {action: marks[action] for action in actions}


def _name(here: Solution, action: Action) -> str:
    is_facing = FOLD in here.actions
    words = {
        "f": "fold",
        "cc": "call" if is_facing else "check",
        "cbr": "raise" if is_facing else "bet",
    }
    return f"{words[action.kind]} ({action})"


def _cell_name(row: int, column: int) -> str:
    high, low = RANKS[-1 - min(row, column)], RANKS[-1 - max(row, column)]
    return high + low + ("s" if row < column else "o" if row > column else "")


def _spread(actions: Sequence[Action], shares: Sequence[float]) -> list[Action]:
    """Each mark in turn goes to the action that is furthest short of its share."""
    counts, total = [0] * len(actions), sum(shares)
    for _ in range(_MARKS_IN_A_CELL if total else 0):
        shortfalls = [s / total * _MARKS_IN_A_CELL - n for s, n in zip(shares, counts, strict=True)]
        counts[shortfalls.index(max(shortfalls))] += 1
    return [action for action, count in zip(actions, counts, strict=True) for _ in range(count)]
