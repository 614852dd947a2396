"""A file's amounts, which may be money, as whole chips."""

from decimal import Decimal

from holdem_core.arguments import shown
from holdem_core.errors import InvalidInput
from holdem_core.rules.setup import MAX_CHIPS, MAX_SEATS

CURRENCY_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}
_MOST_IN_A_POT = MAX_SEATS * MAX_CHIPS
_MAX_DECIMALS = 6
_CENTS = 2


def require_amount(what: str, value: object, *, is_exact: bool = True) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise InvalidInput(f"{what} must be a number, not {shown(value)}")
    amount = Decimal(value)
    if not amount.is_finite() or not -_MOST_IN_A_POT <= amount <= _MOST_IN_A_POT:
        raise InvalidInput(f"{what} must be a number up to {_MOST_IN_A_POT}, not {amount}")
    if is_exact and amount != round(amount, _MAX_DECIMALS):
        raise InvalidInput(f"{what} may have at most {_MAX_DECIMALS} decimals, not {amount}")
    return amount


def chips_per_unit(amounts: list[Decimal], *, is_money: bool = False) -> int:
    """Whole chips, unless the amounts are money: then cents, or finer where they need it."""
    places = max(-int(amount.normalize().as_tuple().exponent) for amount in amounts)
    is_money |= places > 0 or any(amount.as_tuple().exponent == -_CENTS for amount in amounts)
    return int(10 ** max(places, _CENTS)) if is_money else 1


def spell_amount(chips: int, scale: int) -> str:
    """Exact, and with all its places, so that money reads back as money."""
    whole, fraction = divmod(chips, scale)
    return f"{whole}.{fraction:0{len(str(scale)) - 1}}" if scale > 1 else str(whole)
