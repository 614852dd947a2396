"""What `winnings` and `finishing_stacks` say that each player took from the pot."""

from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from holdem_core.errors import InvalidInput
from holdem_core.formats.amounts import require_amount
from holdem_core.formats.payouts import require_fair
from holdem_core.formats.phh_details import Fields, read_column
from holdem_core.formats.recorded import Payout, RecordedHand
from holdem_core.rules.showdown import showdown_order
from holdem_core.rules.state import FULL_BOARD
from holdem_core.rules.streets import is_betting_over, states_of

_CENT = Decimal("0.01")
_FINEST = Decimal("0.000001")


def read_winnings(hand: RecordedHand, fields: Fields) -> list[Decimal] | None:
    """In the file's units. None where the file tells nothing that the rules do not."""
    if not is_betting_over(hand.state):
        return None
    unit = Decimal(1) / hand.chips_per_unit
    behind = [stack * unit for stack in hand.state.stacks]
    awarded = [stack * unit - kept for stack, kept in zip(hand.stacks, behind, strict=True)]
    accounts = []
    if "winnings" in fields:
        accounts.append(_without_uncalled_bet(hand, _read_amounts(hand, fields, "winnings"), unit))
    if "finishing_stacks" in fields:
        finishing = enumerate(_read_amounts(hand, fields, "finishing_stacks"))
        unknown = hand.unknown_stacks
        accounts.append([awarded[p] if p in unknown else end - behind[p] for p, end in finishing])
    # Converters write zeros where they do not know, and either field may leave out the rake.
    news = [won for won in accounts if any(won) and not _is_as_awarded(hand, won, awarded)]
    news = [[_without_noise(amount, unit) for amount in won] for won in news]
    if len(news) == 2 and news[0] != news[1]:
        raise InvalidInput("'winnings' and 'finishing_stacks' do not agree")
    return news[0] if news else None


def with_winnings(hand: RecordedHand, winnings: list[Decimal]) -> RecordedHand:
    """What nobody won is the rake. Where cards are unknown, whoever won nothing has mucked."""
    collected = tuple(int(amount * hand.chips_per_unit) for amount in winnings)
    if not hand.is_over and len(hand.board) == FULL_BOARD:
        losers = [p for p in showdown_order(hand.state) if not (collected[p] or p in hand.mucked)]
        hand = replace(hand, mucked=(*hand.mucked, *losers))
    if not hand.is_over:
        return hand
    payout = Payout(collected, max(hand.state.pot - sum(collected), 0), (), ())
    hand = replace(hand, payout=payout)
    try:
        require_fair(hand, payout)
    except InvalidInput as error:
        raise InvalidInput(f"its 'winnings' or 'finishing_stacks' are wrong: {error}") from None
    return hand


def _read_amounts(hand: RecordedHand, fields: Fields, name: str) -> list[Decimal]:
    amounts = []
    for player, value in enumerate(read_column(fields, name, len(hand.holes))):
        if name == "finishing_stacks" and player in hand.unknown_stacks:
            amounts.append(Decimal())
        else:
            amounts.append(require_amount(f"each of '{name}'", value, is_exact=False))
    return amounts


def _is_as_awarded(hand: RecordedHand, won: list[Decimal], awarded: list[Decimal]) -> bool:
    """A split pot may be recorded in parts of a chip, which only money can be paid in."""
    if won == awarded:
        return True
    chip = Decimal(1) / hand.chips_per_unit
    is_payable = all(x % chip == 0 or (hand.currency and x % _CENT == 0) for x in won)
    is_near = all(abs(x - due) < chip for x, due in zip(won, awarded, strict=True))
    return is_near and not is_payable and abs(Decimal(sum(won) - sum(awarded))) < _FINEST


def _without_noise(amount: Decimal, unit: Decimal) -> Decimal:
    """Programs that count in floats write 10.3 as 10.299999999999999."""
    return (
        amount.normalize()
        if amount % _FINEST == 0
        else amount.quantize(min(unit, _CENT)).normalize()
    )


def _without_uncalled_bet(hand: RecordedHand, won: list[Decimal], unit: Decimal) -> list[Decimal]:
    """Some rooms count it as won."""
    if sum(won) < hand.state.pot * unit + _FINEST:
        return won
    states = [state for _, state in states_of(hand.state.setup, hand.board, hand.state.actions)]
    returned = [0] * len(won)
    for before, after in pairwise(states):
        for player, (was, paid) in enumerate(zip(before.paid, after.paid, strict=True)):
            returned[player] += max(was - paid, 0)
    return [amount and amount - chips * unit for amount, chips in zip(won, returned, strict=True)]
