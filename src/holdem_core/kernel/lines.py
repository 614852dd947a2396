"""Lines of play, sampled against the ranges of a matchup. See `holdem_line` in the header."""

from collections.abc import Sequence
from typing import NamedTuple

from holdem_core.cards.notation import HOLDINGS
from holdem_core.errors import InvalidInput
from holdem_core.kernel.generator import seed_word
from holdem_core.kernel.library import ffi, lib
from holdem_core.kernel.matchup import Matchup, Part, chunks_of
from holdem_core.kernel.rows import Numbers, pointer


class Seat(NamedTuple):
    """One player's part in a line. Stakes are chips put in during the whole hand."""

    stake: int
    call_stake: int
    raise_stake: int
    is_call_all_in: bool
    response: "Numbers | None" = None
    """A row of chances of folding and one of raising, if the player has to act."""
    response_after_call: "Numbers | None" = None


class Line(NamedTuple):
    seats: list[Seat]
    folded_stakes: list[int]
    dead_money: int
    unit: float


class Branch(NamedTuple):
    """Sums over some trials of a line, in its units."""

    trials: int
    contested: int
    result: int
    result_squared: int
    contested_pots: int
    won: int

    @property
    def equity(self) -> float:
        """The share of the contested pots that was won."""
        return min(max(self.won / self.contested_pots, 0.0), 1.0) if self.contested_pots else 0.0


class Outcome(NamedTuple):
    unraised: Branch
    raised: Branch
    folds: Sequence[int]
    raises: Sequence[int]


def sample_lines(
    matchup: Matchup, lines: Sequence[Line], trials: int, seed: int, part: Part
) -> list[int]:
    structs, buffers = ffi.new("holdem_line[]", len(lines)), []
    for struct, line in zip(structs, lines, strict=True):
        if len(line.seats) != matchup.players:
            raise InvalidInput("a line must have a seat for each player")
        stakes, call_stakes, raise_stakes, all_in, *responses = zip(*line.seats, strict=True)
        struct.stakes, struct.call_stakes, struct.raise_stakes = stakes, call_stakes, raise_stakes
        struct.is_call_all_in = all_in
        struct.folded_stakes = [*[stake for stake in line.folded_stakes if stake], 0]
        struct.dead_money, struct.unit = line.dead_money, line.unit
        for variant, by_player in enumerate(responses):
            for player, rows in enumerate(by_player):
                if rows is not None:
                    buffers.append(pointer(rows, 2 * HOLDINGS))
                    struct.answers[player][variant] = buffers[-1]
    tally = ffi.new("double[]", len(lines) * _width(matchup.players))
    first, end = chunks_of(trials, part)
    lib.holdem_lookahead(
        matchup.pointer, structs, len(lines), seed_word(seed), trials, first, end, tally
    )
    return [int(total) for total in tally]


def outcomes_of(tally: Sequence[int], lines: int, players: int) -> list[Outcome]:
    width, fields = _width(players), len(Branch._fields)
    if len(tally) != lines * width:
        raise InvalidInput("the tally is not of this job")
    outcomes = []
    for start in range(0, len(tally), width):
        unraised, raised = (Branch(*tally[at : at + fields]) for at in (start, start + fields))
        responses = tally[start + 2 * fields : start + width]
        outcomes.append(Outcome(unraised, raised, responses[::2], responses[1::2]))
    return outcomes


def _width(players: int) -> int:
    return int(lib.HOLDEM_LINE_FIELDS) + 2 * (players - 1)
