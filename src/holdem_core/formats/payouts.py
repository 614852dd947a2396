"""Holds what a card room paid against what the rules award."""

from collections import Counter

from holdem_core.cards.card import require_distinct
from holdem_core.errors import InvalidInput
from holdem_core.formats.recorded import Payout, RecordedHand
from holdem_core.rules.showdown import Award, awards_of
from holdem_core.rules.state import FULL_BOARD

MOST_BOARDS = 3
# Where a history does not state the rake: a share of the pot, and big blinds for a jackpot's fee.
_MOST_RAKE, _MOST_FEE = 0.1, 3


def awards_by_board(hand: RecordedHand) -> list[list[Award]]:
    """What each board would pay if it had the whole pot."""
    boards = [hand.board, *(hand.payout.reruns if hand.payout else ())]
    states = [hand.state._replace(board=board) for board in boards]
    return [awards_of(state, hand.holes, hand.mucked) or [] for state in states]


def paid_awards(hand: RecordedHand, payout: Payout) -> list[list[Award]]:
    """By board: what each player collected, spread over the pots that they won."""
    boards = awards_by_board(hand)
    due, left = Counter[int](), list(payout.collected)
    for board in boards:
        for _, player, amount in board:
            due[player] += amount
    paid: list[list[Award]] = [[] for _ in boards]
    for awards, board in zip(paid, boards, strict=True):
        for pot, player, amount in board:
            share = amount and left[player] * amount // due[player]
            left[player], due[player] = left[player] - share, due[player] - amount
            if player not in payout.cashed_out:
                awards.append(Award(pot, player, share))
    return paid


def require_fair(hand: RecordedHand, payout: Payout) -> None:
    """Refuses a hand whose money does not add up, or goes to a player whom the cards do not pay."""
    _require_whole_boards(hand, payout)
    if not hand.is_over:
        raise InvalidInput("the pot is paid before the betting, the board or the showdown is done")
    collected, rake, cashed_out = payout.collected, payout.rake, payout.cashed_out
    if min(*collected, *payout.cash_out_fees, rake, payout.drop) < 0:
        raise InvalidInput("winnings and rake cannot be negative")
    if min(hand.finishing_stacks) < 0:
        raise InvalidInput("a player pays more for insurance than they have")
    from_pot = {player: chips for player, chips in enumerate(collected) if player not in cashed_out}
    pot, paid, units = hand.state.pot + payout.drop, sum(from_pot.values()) + rake, hand.in_units
    if paid > pot or (paid < pot and not cashed_out):
        raise InvalidInput(f"the pot is {units(pot)}, but winnings and rake come to {units(paid)}")
    boards = awards_by_board(hand)
    is_split = len({award.pot for award in boards[0]}) < len(boards[0])
    # The smallest chip on a live table may be as large as the small blind.
    odd_chip = max(hand.state.setup.small_blind, 1) if is_split else 1
    for player, chips in from_pot.items():
        shares = [award.amount for board in boards for award in board if award.player == player]
        due = sum(shares) // len(boards)
        # Rooms differ in who gets an odd chip, and in which pot the rake comes from.
        slack = len(shares) * odd_chip
        if not due - rake - slack <= chips <= due + slack + (payout.drop if shares else 0):
            name = hand.players[player] if hand.players else f"p{player + 1}"
            raise InvalidInput(f"{name} collects {units(chips)}, but the cards pay {units(due)}")


def require_likely_rake(hand: RecordedHand, payout: Payout) -> None:
    """Whatever nobody collected is taken for rake, so a line that is lost must not pass for it."""
    pot, units = hand.state.pot, hand.in_units
    most = 0 if hand.is_tournament else _MOST_RAKE * pot + _MOST_FEE * hand.state.setup.big_blind
    winners = {award.player for board in awards_by_board(hand) for award in board if award.amount}
    if payout.rake > most or not all(payout.collected[player] for player in winners):
        paid = units(pot - payout.rake)
        raise InvalidInput(f"the pot is {units(pot)}, but only {paid} of it is paid out")


def _require_whole_boards(hand: RecordedHand, payout: Payout) -> None:
    if len(payout.reruns) >= MOST_BOARDS:
        raise InvalidInput(f"a hand may be run at most {MOST_BOARDS} times")
    for board in payout.reruns:
        if len(board) != FULL_BOARD or len(hand.board) != FULL_BOARD:
            raise InvalidInput("each board of a hand that is run again needs 5 cards")
        require_distinct([*board, *(card for hole in hand.holes for card in hole)])
