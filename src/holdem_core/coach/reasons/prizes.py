"""Why prizes change the play: they make a call dear, for the player or for the opponents."""

from holdem_core.coach.phrases import in_big_blinds
from holdem_core.coach.reasons.claims import Figure
from holdem_core.coach.reasons.facts import Facts
from holdem_core.coach.reasons.words import Point, say
from holdem_core.rules.action import FOLD
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.prizes import price_in_prizes

_FOLD, _CALL = 0, 1
# Prizes explain something once they raise a price by this much.
_RISK_PREMIUM = 0.08


def for_prizes(facts: Facts, at: int, other: int) -> Point | None:
    if not facts.case.question.prizes:
        return None
    price, choices = facts.case.price_in_prizes, facts.view.choices
    if price is not None and {at, other} == {_FOLD, _CALL} and facts.is_last_bet:
        needed = Figure("price in prizes", price)
        if (at == _CALL) == (facts.equity.percent >= needed.percent):
            return _last_call(facts, needed, is_calling=at == _CALL)
    forgone = choices[other].chip_ev - choices[at].chip_ev
    if at < other and forgone > 0 and choices[at].ev > choices[other].ev:
        words = say(
            "the bolder play wins about {} more in chips, but it risks more of your share of the "
            "prizes than those chips add",
            in_big_blinds(forgone, facts.case.question.seen.big_blind),
        )
        return Point("chips are not prizes", "prizes", words)
    return _pressure(facts, at) if at > other and choices[at].action.to else None


def _last_call(facts: Facts, price: Figure, *, is_calling: bool) -> Point:
    if price.percent <= facts.price.percent:
        words = say("for prizes you need {} equity, and you have {}", price, facts.equity)
    elif is_calling:
        words = say(
            "prizes raise the price from {} to {}, but your {} equity still covers it",
            *(facts.price, price, facts.equity),
        )
    else:
        words = say(
            "losing costs you more in prizes than winning gains, so you need {} equity where chips "
            "alone ask {}, and you have {}",
            *(price, facts.price, facts.equity),
        )
    return Point("price in prizes", "prizes", words)


def _pressure(facts: Facts, at: int) -> Point | None:
    """An all-in that opponents can ill afford to call."""
    prizes, after = facts.case.question.prizes, act(facts.state, facts.view.choices[at].action)
    if not prizes or not facts.is_all_in(at) or facts.called(at).percent >= 50:
        return None
    premiums = []
    while after.actor is not None and after.actor != facts.player:
        player, call, _ = legal_actions(after)
        in_prizes = price_in_prizes(after, prizes, player, call)
        premiums.append(in_prizes - price_of_call(after, player, call))
        after = act(after, FOLD)
    if sum(premiums) <= _RISK_PREMIUM * len(premiums):
        return None
    words = say(
        "a call would put their prizes at risk, so the all-in takes the pot {} of the time",
        facts.folds(at),
    )
    return Point("pressure", "prizes", words)
