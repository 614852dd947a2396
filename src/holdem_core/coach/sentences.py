"""The verdict in plain words, built from the review's own numbers."""

from math import prod
from typing import NamedTuple

from holdem_core.coach.case import Case
from holdem_core.coach.choices import Choice
from holdem_core.coach.phrases import EQUITY, PRICE, Amount, Phrase, in_big_blinds
from holdem_core.rules.moves import Move
from holdem_core.rules.sizes import effective_all_in, entered
from holdem_core.rules.state import FULL_BOARD

# Equity this near the price is spoken of as equal to it.
_NEAR = 0.015
_STRONG, _LEAST_FOR_VALUE, _WEAK = 0.65, 0.5, 0.3
# Folds and raises explain something only when they come this often.
_SOME_FOLDS, _MANY_FOLDS, _MANY_RAISES = 0.15, 0.35, 0.25
_DOUBTS = {
    "error": "the gap is within the error",
    "small": "the gap is small for this pot",
}


class Odds(NamedTuple):
    price: float
    equity: float
    big_blind: int
    opponents: int
    is_first_in: bool
    is_limp: bool
    """Whether to call is to limp."""
    is_last_bet: bool


def verdict_sentence(case: Case) -> Phrase:
    seen, verdict, chosen, best = case.question.seen, case.verdict, case.chosen, case.advised
    state, (player, call, _) = seen.state, seen.legal
    odds = Odds(
        price=case.price,
        equity=case.view.equity,
        big_blind=seen.big_blind,
        opponents=len(state.live) - 1,
        is_first_in=not state.board and not entered(state, player) and call > 0,
        is_limp=not state.board and state.round.aggressor is None,
        is_last_bet=len(state.board) == FULL_BOARD
        or effective_all_in(state, player) <= state.bets[player] + call,
    )
    did, better = _doing(chosen.move, odds).capitalised(), _doing(best.move, odds)
    loss = in_big_blinds(verdict.loss, odds.big_blind)
    if verdict.grade == "best":
        return Phrase(did, " is right: ", _case_for(chosen, odds), ".")
    if verdict.grade == "close":
        doubt = _DOUBTS["error" if verdict.loss <= verdict.error else "small"]
        return Phrase(did, " is close: ", better, " leads by ", loss, f", but {doubt}.")
    why = _why(chosen, best, odds)
    return Phrase(did, " is worth about ", loss, " less than ", better, ": ", why, ".")


def _why(chosen: Choice, best: Choice, odds: Odds) -> Phrase | str:
    if chosen.move.kind == "fold" and not odds.price:
        return "checking was free"
    if odds.is_first_in and best.move.kind == "fold" and not chosen.move.all_in:
        return _case_for(best, odds)
    if chosen.purpose and best.purpose:
        if chosen.action.to < best.action.to:
            return Phrase("the larger size earns more, as ", _case_for(best, odds))
        return f"at that size {_case_against(chosen, odds)}"
    if chosen.purpose:
        return _case_against(chosen, odds)
    if best.move.kind == "fold" and odds.equity >= odds.price + _NEAR:
        covers = Phrase(f"your {odds.equity:.0%} ", EQUITY, f" covers the {odds.price:.0%} ", PRICE)
        return Phrase(
            covers, " only if the betting stops here, and this hand will often have to give up"
        )
    return _case_for(best, odds)


def _case_for(choice: Choice, odds: Odds) -> Phrase | str:
    equity, price = _percent(odds.equity), _percent(odds.price)
    your_equity, a_price = Phrase(f"{equity} ", EQUITY), Phrase("a ", PRICE, f" of {price}")
    if choice.purpose:
        return _case_for_betting(choice, odds)
    if choice.move.kind == "check" and odds.equity >= _STRONG:
        return Phrase(
            "you have ", your_equity, ", but a check keeps weaker hands in and gives up little"
        )
    if choice.move.kind == "check":
        return Phrase("with ", your_equity, ", betting gains nothing here")
    if choice.move.kind == "call" and odds.equity >= odds.price:
        return f"you need {price} to call and have {equity}"
    if choice.move.kind == "call" and odds.is_last_bet:
        near = odds.equity > odds.price - _NEAR
        rest = "which is about even" if near else "but others may fold, or add to the pot"
        return Phrase(f"you have {equity} for ", a_price, f", {rest}")
    if choice.move.kind == "call":
        return Phrase(f"you have {equity} for ", a_price, ", and later bets make up the rest")
    if odds.is_first_in:
        return f"this hand is too weak to enter the pot with {_behind(odds)}"
    if odds.equity < odds.price + (_NEAR if odds.is_last_bet else -_NEAR):
        short = "about that" if odds.equity > odds.price - _NEAR else _only(odds.equity)
        return f"you need {price} to call and have {short}"
    return Phrase("with more betting to come, ", your_equity, " is not enough at ", a_price)


def _case_for_betting(choice: Choice, odds: Odds) -> str:
    assert choice.purpose
    kind, _, all_fold, equity = choice.purpose
    called = f"you have {_percent(equity)} when called"
    if odds.is_first_in and all_fold >= _SOME_FOLDS:
        return (
            f"with {_behind(odds)}, a raise wins at once {all_fold:.0%} of the time, and {called}"
        )
    if kind == "value" and equity < _LEAST_FOR_VALUE and odds.opponents > 1:
        return f"{called}, which is plenty in a pot with several players"
    if kind == "value":
        return f"worse hands pay you, and {called}"
    if all_fold < _SOME_FOLDS and kind != "bluff":
        return f"{called}, which is enough to build the pot"
    return _folds(all_fold, odds) if kind == "bluff" else f"{_folds(all_fold, odds)}, and {called}"


def _case_against(choice: Choice, odds: Odds) -> str:
    assert choice.purpose
    kind, _, all_fold, equity = choice.purpose
    raised = 1 - prod([1 - response.raise_ for response in choice.responses])
    is_for_value = kind == "value" and equity >= _LEAST_FOR_VALUE / odds.opponents
    if is_for_value and all_fold >= _MANY_FOLDS:
        return f"{_folds(all_fold, odds)}, and those are hands that might have paid you"
    if raised >= _MANY_RAISES and equity >= _WEAK:
        return f"{_folds(all_fold, odds)}, and you are raised {raised:.0%} of the time"
    if is_for_value:
        return (
            f"you have {_percent(equity)} when called, but the hand earns more played another way"
        )
    return f"{_folds(all_fold, odds)}, and when called you have {_only(equity)}"


def _behind(odds: Odds) -> str:
    return f"{odds.opponents} opponent{'s' * (odds.opponents > 1)} left"


def _folds(chance: float, odds: Odds) -> str:
    if round(chance, 2) == 0:
        return "it almost never wins the pot at once"
    folders = "your opponent folds" if odds.opponents == 1 else "everyone folds"
    return f"{folders} {chance:.0%} of the time"


def _only(equity: float) -> str:
    return f"only {equity:.0%}" if round(equity, 2) else "next to no chance"


def _percent(share: float) -> str:
    return f"{share:.0%}" if round(share, 2) else "under 1%"


def _doing(move: Move, odds: Odds) -> Phrase:
    if move.kind == "call" and odds.is_limp:
        return Phrase("limping")
    if move.kind not in ("bet", "raise"):
        return Phrase(f"{move.kind}ing")
    verb = "going all-in for" if move.all_in else "betting" if move.kind == "bet" else "raising to"
    return Phrase(f"{verb} ", Amount(move.amount, odds.big_blind))
