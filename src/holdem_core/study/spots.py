"""Checks the description of a spot, and builds it."""

from collections.abc import Sequence
from numbers import Real
from operator import mul

from holdem_core.arguments import listed, require_kind, shown, whole_number
from holdem_core.cards.card import Cards, parse_cards, require_distinct
from holdem_core.cards.notation import HOLES, parse_range
from holdem_core.errors import InvalidInput
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.rake import Rake
from holdem_core.rules.setup import MAX_CHIPS, Structure
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.solver.spot import Sizes, Spot, street_start
from holdem_core.solver.tree import tree_of
from holdem_core.study.notation import parse_locks, parse_sizes

# Six raises of 60% of the pot put in 250 pots.
_MOST_RAISES = 6
_FIRST_BETS, _LATER_BETS, _RAISES, _RIVER_RAISES = (0.33, 0.75), (0.75,), (0.6,), (1.0,)


def table_of(
    board: str, pot: int, stack: int, structure: Structure, big_blind: int | None
) -> State:
    require_kind("the board", board, str, "text such as 'KdTd6d'")
    cards = parse_cards(board)
    if not 3 <= len(cards) <= FULL_BOARD:
        raise InvalidInput(f"the board needs 3, 4 or 5 cards, not {len(cards)}")
    require_distinct(cards)
    if big_blind is None and structure == "fixed-limit":
        raise InvalidInput("fixed-limit needs the big blind, which is the size of a flop's bet")
    least_bet = 1 if big_blind is None else _chips("the big blind", big_blind)
    return street_start(
        cards, _chips("the pot", pot), _chips("the stack", stack), structure, least_bet
    )


def sizes_of(board: Cards, bets: str | None, raises: str | None) -> Sizes:
    later = FULL_BOARD - len(board)
    first_bets: list[tuple[float, ...]] = [_FIRST_BETS, *[_LATER_BETS] * later]
    raisings: list[tuple[float, ...]] = [*[_RAISES] * later, _RIVER_RAISES]
    if bets is not None:
        first_bets = parse_sizes("the bets", bets, later + 1)
    if raises is not None:
        raisings = parse_sizes("the raises", raises, later + 1)
    return tuple(
        [(bet, *[again] * _MOST_RAISES) for bet, again in zip(first_bets, raisings, strict=True)]
    )


def rake_of(percent: float, cap: float | None) -> Rake:
    if not isinstance(percent, Real) or not 0 <= percent < 100:
        raise InvalidInput(f"the rake must be a percentage under 100, not {shown(percent)}")
    if cap is None:
        return Rake(percent / 100)
    if not isinstance(cap, Real) or not cap >= 0:
        raise InvalidInput(f"the rake's cap must be 0 or more chips, not {shown(cap)}")
    if not percent:
        raise InvalidInput("the rake has a cap, but no percentage")
    return Rake(percent / 100, float(cap))


def spot_of(table: State, oop: str, ip: str, sizes: Sizes, rake: Rake) -> Spot:
    ranges = _range("out of position", oop, table.board), _range("in position", ip, table.board)
    return Spot(table, ranges, sizes, payoff=rake)


def with_locks(spot: Spot, locks: Sequence[str]) -> Spot:
    """This builds the tree, so the sizes must be those that will be solved."""
    return spot._replace(locks=parse_locks(listed("the locks", locks), tree_of(spot)))


def _chips(what: str, amount: int) -> int:
    if not 1 <= (chips := whole_number(what, amount)) <= MAX_CHIPS // 2:
        raise InvalidInput(f"{what} must be from 1 to {MAX_CHIPS // 2} chips, not {shown(amount)}")
    return chips


def _range(seat: str, text: str, board: Cards) -> Numbers:
    require_kind(f"the range {seat}", text, str, "text such as 'QQ+,AKs'")
    try:
        weights = parse_range(text)
    except InvalidInput as error:
        raise InvalidInput(f"the range {seat}: {error}") from None
    return require_some_hand(seat, weights, board)


def require_some_hand(seat: str, weights: Numbers, board: Cards) -> Numbers:
    if not any(map(mul, weights, map(set(board).isdisjoint, HOLES))):
        raise InvalidInput(
            f"the range {seat} has no hand that the board leaves: widen it, or change the board"
        )
    return weights
