"""Equity of hands and ranges as people write them."""

from array import array
from collections.abc import Callable, Sequence

from holdem_core.arguments import listed, require_kind, whole_number
from holdem_core.cards.card import parse_cards, require_distinct
from holdem_core.cards.notation import HOLDINGS, HOLES, parse_range
from holdem_core.errors import InvalidInput
from holdem_core.kernel.matchup import Equity, Matchup, Part, require_hand_count

# Each is about a fifth of a second of one core.
MOST_EXACT_EVALUATIONS = 60_000_000
_DEFAULT_TRIALS = 2_000_000
_TRIALS_PER_STEP = 250_000
_LONGEST_CARDS = 1000


def equity(
    hands: Sequence[str],
    board: str = "",
    dead: str = "",
    *,
    trials: int | None = None,
    seed: int = 0,
) -> Equity:
    """Each hand's share of the pot at showdown: exact where that is cheap, else sampled.

    A hand is `AhKh`, `random` or a range such as `QQ+,AKs,A5s:0.5`. `trials` forces sampling.
    """
    hands, seed = listed("the hands", hands), whole_number("a seed", seed)
    trials = None if trials is None else whole_number("trials", trials)
    for hand in hands:
        require_kind("a hand", hand, str, "text such as 'AhKh' or 'QQ+'")
    for what, cards in (("the board", board), ("the dead cards", dead)):
        require_kind(what, cards, str, "text such as 'Qh7h2c'")
        if len(cards) > _LONGEST_CARDS:
            raise InvalidInput(f"{what} may have at most {_LONGEST_CARDS:,} characters")
    return count_equity(parse_matchup(hands, board, dead), trials, seed, lambda _: None)


def count_equity(
    matchup: Matchup, trials: int | None, seed: int, report: Callable[[float], None]
) -> Equity:
    """Tells `report` the fraction done as it goes."""
    if trials is None:
        if matchup.exact_cost() <= MOST_EXACT_EVALUATIONS:
            return matchup.exact()
        trials = _DEFAULT_TRIALS
    steps = max(1, trials // _TRIALS_PER_STEP)
    tally = matchup.sample(trials, seed, Part(0, steps))
    # Ranges that gave no deal at all in the first step are refused without waiting for the rest.
    for step in range(1, steps if tally[-1] else 0):
        report(step / steps)
        more = matchup.sample(trials, seed, Part(step, steps))
        tally = [a + b for a, b in zip(tally, more, strict=True)]
    return matchup.estimate(tally)


def parse_matchup(
    hands: Sequence[str],
    board: str,
    dead: str,
    read_range: Callable[[str], "array[float]"] = parse_range,
) -> Matchup:
    require_hand_count(len(hands))
    ranges = []
    board_cards, dead_cards = parse_cards(board), parse_cards(dead)
    known = [*board_cards, *dead_cards]
    for number, text in enumerate(hands, 1):
        try:
            weights = read_range(text)
            if weights.count(0) == HOLDINGS - 1:
                known += reversed(HOLES[weights.index(max(weights))])
        except InvalidInput as error:
            raise InvalidInput(f"hand {number}: {error}") from None
        ranges.append(weights)
    require_distinct(known)
    return Matchup(ranges, board_cards, dead_cards)
