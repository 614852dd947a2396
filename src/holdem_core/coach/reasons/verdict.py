"""A verdict in two sentences: what was right with which hand, and why."""

from typing import NamedTuple

from holdem_core.coach.case import Case
from holdem_core.coach.phrases import Lesson, Part, Phrase, in_big_blinds, in_prize_points
from holdem_core.coach.reasons.betting import for_betting
from holdem_core.coach.reasons.board_facts import BoardFacts
from holdem_core.coach.reasons.calling import for_calling, for_folding
from holdem_core.coach.reasons.checking import against_betting
from holdem_core.coach.reasons.claims import Claim
from holdem_core.coach.reasons.preflop import before_the_flop
from holdem_core.coach.reasons.preflop_facts import PreflopFacts
from holdem_core.coach.reasons.prizes import for_prizes
from holdem_core.coach.reasons.reads import characters, for_adjusting
from holdem_core.coach.reasons.sizing import for_size
from holdem_core.coach.reasons.words import Point, Words, aside, say, with_terms

_FOLD, _CALL = 0, 1
# With this much equity the question is whether to raise, and not whether to fold.
_TOO_GOOD_TO_FOLD = 0.65

_Facts = BoardFacts | PreflopFacts


class Reason(NamedTuple):
    phrase: Phrase
    lesson: Lesson
    point: str
    """The name of the argument."""
    favoured: int
    """The option that it argues for."""
    other: int
    """The option that it argues against."""
    claims: tuple[Claim, ...]


def reason_for(case: Case) -> Reason:
    facts = BoardFacts(case) if case.question.seen.board else PreflopFacts(case)
    verdict = case.verdict
    favoured, other = _compared(facts)
    is_adjusting = verdict.basis == "character" and favoured != verdict.sound
    point = for_adjusting(facts, favoured, other) if is_adjusting else None
    point = point or _point(facts, favoured, other)
    opening = _opening(facts, _held(facts, point, favoured))
    is_habit = verdict.grade == "close" and not verdict.loss and favoured != verdict.chosen
    why = Phrase("the idea of that: " * is_habit, point.words.phrase)
    phrase = Phrase(opening.phrase.capitalised(), ". ", why.capitalised(), ".")
    claims = opening.claims + point.words.claims
    return Reason(with_terms(phrase), point.lesson, point.name, favoured, other, claims)


def _compared(facts: _Facts) -> tuple[int, int]:
    """The option to argue for, and the one that a player would otherwise be drawn to."""
    verdict, choices = facts.case.verdict, facts.view.choices
    chosen = verdict.chosen
    if verdict.grade != "best" and not _is_excused(facts):
        return verdict.advised, chosen
    if verdict.basis == "character" and chosen != verdict.sound:
        return chosen, verdict.sound
    bets = [at for at, choice in enumerate(choices) if choice.action.to]
    best_bet = max(bets, key=lambda at: choices[at].ev, default=None)
    is_first_in = isinstance(facts, PreflopFacts) and not facts.entrants
    if chosen in bets:
        would_call = not is_first_in and (not facts.call or choices[_CALL].ev > 0)
        return chosen, _CALL if would_call and _CALL not in bets else _FOLD
    if chosen == _FOLD:
        return chosen, _CALL
    if best_bet and (not facts.call or facts.equity.share >= _TOO_GOOD_TO_FOLD):
        return chosen, best_bet
    return chosen, _FOLD


def _is_excused(facts: _Facts) -> bool:
    """Whether the play is unsound, but costs next to nothing against these characters."""
    verdict = facts.case.verdict
    is_unusual = verdict.chosen != verdict.advised == verdict.sound
    return verdict.basis == "character" and is_unusual and not verdict.fault


def _point(facts: _Facts, at: int, other: int) -> Point:
    if not facts.call and other == _FOLD:
        words = say(
            "never fold when you can check: it costs nothing, and keeps {} equity", facts.equity
        )
        return Point("free check", "actions", words)
    if point := for_prizes(facts, at, other):
        return point
    if isinstance(facts, PreflopFacts):
        return before_the_flop(facts, at, other)
    if at > _CALL:
        return for_size(facts, at, other) if other > _CALL else for_betting(facts, at)
    if other > _CALL:
        return against_betting(facts, other, at)
    return for_calling(facts) if at == _CALL else for_folding(facts)


def _held(facts: _Facts, point: Point, at: int) -> Words:
    """The hand, with its place in the range where that is part of the argument."""
    if isinstance(facts, PreflopFacts) or point.lesson == "styles":
        return facts.name()
    places: tuple[str, ...] = ()
    if point.name in ("value", "charge more", "ahead of enough", "beats value", "enough bluffs"):
        places = ("top", "high")
    elif point.name in ("wrong hands fold", "pot control", "too thin"):
        places = ("middle",)
    elif at == _FOLD or (facts.is_river and point.name in ("bluff", "nothing to lose")):
        places = ("low", "bottom")
    return say("{}{}", facts.name(), aside(" ({})", facts.standing(*places) if places else None))


def _opening(facts: _Facts, held: Words) -> Words:
    case = facts.case
    verdict, is_hint = case.verdict, case.question.taken is None
    did, better = _doing(facts, verdict.chosen), _doing(facts, verdict.advised)
    loss = _loss(case)
    if verdict.basis == "sound":
        here = say("")
    else:
        known = characters(facts)
        here = say(" against {}", known[0]) if len(known) == 1 else say(" against these players")
    usually = say("usually {} with {}, but", _play(facts, verdict.sound, verdict.chosen), held)
    if verdict.grade == "best" and verdict.basis == "character" and verdict.chosen != verdict.sound:
        if is_hint:
            return say("{} {} here", usually, _order(facts, verdict.chosen))
        return say("{} {} is right here", usually, did)
    if is_hint:
        return say("{} with {}", _order(facts, verdict.chosen), held)
    if verdict.grade == "best" and facts.kind(verdict.chosen) != facts.kind(verdict.advised):
        return say("with {}, {} is as good as {}", held, did, better)
    if verdict.grade == "best":
        return say("{} is right with {}", did, held)
    if _is_excused(facts):
        return say("{}{} {} gives up little or nothing", usually, here, did)
    if verdict.grade == "close" and not verdict.loss:
        role = say("the usual play") if verdict.advised == verdict.sound else say("advised{}", here)
        return say("with {}, {} loses nothing, though {} is {}", held, did, better, role)
    if verdict.grade == "close":
        doubt = "within the error" if verdict.loss <= verdict.error else "little for this pot"
        return say(
            "with {}, {} is close{}: {} leads by {}, {}", held, did, here, better, loss, doubt
        )
    if verdict.fault == "unadjusted":
        return say(
            "with {}, {} is sound, but{} {} earns about {} more", held, did, here, better, loss
        )
    if not verdict.loss:
        return say("with {}, {} is the play", held, better)
    return say("with {}, {} is worth about {} less than {}{}", held, did, loss, better, here)


def _loss(case: Case) -> Part:
    if prizes := case.question.prizes:
        return in_prize_points(case.verdict.loss * prizes.per_chip)
    return in_big_blinds(case.verdict.loss, case.question.seen.big_blind)


def _is_limp(facts: _Facts, at: int) -> bool:
    return isinstance(facts, PreflopFacts) and facts.kind(at) == "call" and not facts.is_raised


def _doing(facts: _Facts, at: int) -> Words:
    kind, _, amount, all_in = facts.view.choices[at].move
    if kind not in ("bet", "raise"):
        return say("limping" if _is_limp(facts, at) else f"{kind}ing")
    verb = "going all-in for" if all_in else "betting" if kind == "bet" else "raising to"
    return say("{} {}", verb, facts.amount(amount))


def _order(facts: _Facts, at: int) -> Words:
    kind, _, amount, all_in = facts.view.choices[at].move
    if kind not in ("bet", "raise"):
        return say(kind)
    verb = "go all-in for" if all_in else "bet" if kind == "bet" else "raise to"
    return say("{} {}", verb, facts.amount(amount))


def _play(facts: _Facts, at: int, beside: int) -> str:
    """Such as "a fold" or "a smaller bet"."""
    if facts.kind(at) == facts.kind(beside):
        return f"a {'smaller' if at < beside else 'larger'} {facts.kind(at)}"
    return f"a {facts.kind(at)}"
