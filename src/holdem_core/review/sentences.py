"""The verdict in plain words, built from the review's own numbers."""

from typing import NamedTuple

from holdem_core.review.choices import Choice
from holdem_core.review.grades import Verdict
from holdem_core.rules.moves import Move

# Equity this near the price is spoken of as equal to it.
_NEAR = 0.015
_STRONG, _LEAST_FOR_VALUE = 0.65, 0.5
_DOUBTS = {
    "error": "the gap is within the error",
    "small": "the gap is too small to matter",
    "ranges": "that depends on how tight or loose the opposition is",
}


class Odds(NamedTuple):
    price: float
    equity: float
    big_blind: int
    opponents: int
    is_first_in: bool
    is_solved: bool


def verdict_sentence(chosen: Choice, best: Choice, verdict: Verdict, odds: Odds) -> str:
    did, better = doing(chosen.move, odds.big_blind), doing(best.move, odds.big_blind)
    loss = in_big_blinds(verdict.loss, odds.big_blind)
    if verdict.grade == "best":
        return f"{_capital(did)} is right: {_case_for(chosen, odds)}."
    if verdict.doubt == "mixed" and odds.is_solved:
        return f"{_capital(did)} is a common play here, but the solver favours {better} by {loss}."
    if verdict.doubt == "mixed":
        how = "the standard play" if chosen.usual >= 0.75 else "something that sound play mixes in"
        return f"{_capital(did)} is {how} here, though the estimate favours {better} by {loss}."
    if verdict.doubt:
        return f"{_capital(did)} is close: {better} leads by {loss}, but {_DOUBTS[verdict.doubt]}."
    return f"{_capital(did)} is worth about {loss} less than {better}: {_why(chosen, best, odds)}."


def _why(chosen: Choice, best: Choice, odds: Odds) -> str:
    if chosen.move.kind == "fold" and not odds.price:
        return "checking was free"
    if odds.is_first_in and not (chosen.purpose and (best.purpose or chosen.move.all_in)):
        return _case_for(best, odds)
    if chosen.purpose and best.purpose:
        if chosen.action.to < best.action.to:
            return f"the larger size earns more, as {_case_for(best, odds)}"
        return f"at that size {_case_against(chosen, odds)}"
    if chosen.purpose:
        return _case_against(chosen, odds)
    if best.move.kind == "fold" and odds.equity >= odds.price + _NEAR:
        return (
            f"your {odds.equity:.0%} equity covers the {odds.price:.0%} price only if the betting "
            "stops here, and this hand will often have to give up"
        )
    return _case_for(best, odds)


def _case_for(choice: Choice, odds: Odds) -> str:
    equity, price, purpose = f"{odds.equity:.0%}", f"{odds.price:.0%}", choice.purpose
    if odds.is_first_in and choice.move.kind != "call":
        return _case_first_in(choice, odds)
    if purpose and purpose.kind == "value":
        return f"worse hands pay you, and you have {purpose.equity_when_called:.0%} when called"
    if purpose:
        backup = f", and you have {purpose.equity_when_called:.0%} when called"
        folds = f"{_folders(odds)} {purpose.all_fold:.0%} of the time"
        return folds if purpose.kind == "bluff" else folds + backup
    if choice.move.kind == "check" and odds.equity >= _STRONG:
        return f"you have {equity} equity, but a check keeps weaker hands in and gives up little"
    if choice.move.kind == "check":
        return f"with {equity} equity, betting gains nothing here"
    if choice.move.kind == "call" and odds.equity >= odds.price:
        return f"you need {price} to call and have {equity}"
    if choice.move.kind == "call":
        return f"you have {equity} for a price of {price}, and later bets make up the rest"
    if odds.equity < odds.price + _NEAR:
        short = "about that" if odds.equity > odds.price - _NEAR else f"only {equity}"
        return f"you need {price} to call and have {short}"
    return f"with more betting to come, {equity} equity is not enough at a price of {price}"


def _case_first_in(choice: Choice, odds: Odds) -> str:
    behind = f"{odds.opponents} opponent{'s' * (odds.opponents > 1)} left"
    if not choice.purpose:
        return f"this hand is too weak to enter the pot with {behind}"
    return (
        f"with {behind}, a raise wins at once {choice.purpose.all_fold:.0%} of the time, "
        f"and you have {choice.purpose.equity_when_called:.0%} when called"
    )


def _case_against(choice: Choice, odds: Odds) -> str:
    assert choice.purpose
    kind, _, all_fold, equity = choice.purpose
    if kind == "value" and equity >= _LEAST_FOR_VALUE / odds.opponents:
        return f"{_folders(odds)} {all_fold:.0%} of the time, so your hand goes unpaid"
    return (
        f"{_folders(odds)} {all_fold:.0%} of the time, and when called you have only {equity:.0%}"
    )


def _folders(odds: Odds) -> str:
    return "your opponent folds" if odds.opponents == 1 else "everyone folds"


def doing(move: Move, big_blind: int) -> str:
    amount = in_big_blinds(move.amount, big_blind)
    if move.kind in ("bet", "raise") and move.all_in:
        return f"going all-in for {amount}"
    phrases = {"bet": f"betting {amount}", "raise": f"raising to {amount}"}
    return phrases.get(move.kind, f"{move.kind}ing")


def in_big_blinds(chips: float, big_blind: int) -> str:
    amount = chips / big_blind
    digits = 0 if amount >= 20 else 1 if amount >= 0.1 else 2
    return f"{round(max(amount, 0.01), digits):,g} bb"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
