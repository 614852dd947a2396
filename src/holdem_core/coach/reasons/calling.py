"""After the flop: why to call and not fold, or to fold and not call."""

from holdem_core.coach.advice import TIE
from holdem_core.coach.reasons.board_facts import STRONG, BoardFacts
from holdem_core.coach.reasons.facts import Facts
from holdem_core.coach.reasons.words import Point, Words, aside, say

# Within this many points of the price, a call that ends the betting breaks about even.
_EVEN = 1
# Within this many, a blocker can decide it.
_NARROW = 10
_WELL_AHEAD = 0.6


def for_calling(facts: BoardFacts) -> Point:
    equity, price, beaten = facts.equity, facts.price, facts.hands("worse")
    odds = say("{} equity at a price of {}", equity, price)
    if facts.is_last_bet and facts.margin <= _EVEN:
        return _even_call(facts) if facts.margin >= -_EVEN else others_may_fold(facts)
    if equity.share >= _WELL_AHEAD and (value := facts.hands("worse", among=STRONG)):
        words = say("you beat even value bets, such as {}, and have {}", value, odds)
        return Point("beats value", "odds", words)
    if facts.is_river and beaten and facts.beats_only_bluffs():
        blocker = facts.blocker("better") if facts.margin <= _NARROW else None
        words = say(
            "it is a bluff-catcher, and there are enough bluffs, such as {}, to give you {}{}",
            *(beaten, odds, aside("; {}", blocker)),
        )
        return Point("enough bluffs", "bluff-catching", words)
    if facts.margin < 0:
        words = say(
            "you have only {}, but implied odds make up the rest: {} is left to win if you improve",
            *(odds, facts.left_to_win),
        )
        return Point("implied odds", "implied-odds", words)
    if facts.is_drawing:
        later = "nothing more to pay" if facts.is_last_bet else "more to win when it hits"
        words = say("the draw is cheap enough: you have {}, and {}", odds, later)
        return Point("cheap draw", "odds", words)
    if beaten and facts.ahead.percent >= price.percent:
        words = say(
            "you are ahead of enough of the hands that bet, such as {}: you have {}", beaten, odds
        )
        return Point("ahead of enough", "odds", words)
    if facts.is_river:
        words = say("you need {} to call, and wins and split pots give you {}", price, equity)
        return Point("right price", "odds", words)
    outs = len(facts.view.holding.outs)
    words = say(
        "you are usually behind, but {} you {}{}",
        f"{outs} outs help to give" if outs > 1 else "the cards to come give",
        odds,
        aside(", and you are {}", facts.placed() if _has_position_to_use(facts) else None),
    )
    return Point("right price", "odds", words)


def for_folding(facts: BoardFacts) -> Point:
    equity, price, better = facts.equity, facts.price, facts.hands("better")
    if facts.is_last_bet and abs(facts.margin) <= _EVEN:
        return _even_call(facts)
    if facts.margin >= 0:
        return _cannot_realise(facts)
    odds = say("you need {} equity and have {}", price, equity)
    if facts.is_river and facts.beats_only_bluffs():
        blocker = facts.blocker("worse") if facts.margin >= -_NARROW else None
        words = say(
            "it is only a bluff-catcher, and there are too few bluffs{}: {}{}",
            *(aside(" beside {}", better), odds, aside(", as {}", blocker)),
        )
        return Point("too few bluffs", "bluff-catching", words)
    if facts.is_drawing:
        later = "no chips are left" if facts.is_last_bet else "implied odds are too small"
        words = say("the draw costs too much: {}, and {} to make up the gap", odds, later)
        return Point("dear draw", "implied-odds", words)
    if better and facts.ahead.share < 0.5:
        words = say("too many of the hands that bet beat you, such as {}: {}", better, odds)
        return Point("behind", "odds", words)
    return Point("wrong price", "odds", say("the price is too high: {}", odds))


def others_may_fold(facts: Facts) -> Point:
    """A call that ends the player's betting, and gains although the equity is short."""
    odds = say("you have {} equity at a price of {}", facts.equity, facts.price)
    if facts.waiting:
        words = say("{}, but with {}, some will fold or add to the pot", odds, facts.behind())
        return Point("others may fold", "odds", words)
    return _against_the_odds(facts, odds)


def not_the_last_word(facts: Facts) -> Point:
    """A call that ends the player's betting, and loses although the equity is enough."""
    odds = say("your {} equity covers the price of {}", facts.equity, facts.price)
    if facts.waiting:
        words = say("{} only until a better hand comes in, and there are {}", odds, facts.behind())
        return Point("players behind", "positions", words)
    if facts.case.question.rake.share:
        return Point("rake", "odds", say("{}, but not the rake as well", odds))
    return _against_the_odds(facts, odds)


def _against_the_odds(facts: Facts, odds: Words) -> Point:
    call = facts.view.choices[1]
    if abs(call.ev) <= max(call.stderr, TIE * facts.case.question.pot):
        return Point("even call", "odds", say("{}, but a call about breaks even", odds))
    words = say("{}, but the solve reads this bet differently from the range shown", odds)
    return Point("unexplained", "odds", words)


def _even_call(facts: BoardFacts) -> Point:
    is_catching = facts.is_river and facts.beats_only_bluffs()
    words = say(
        "{}you need {} equity and have {}, so a call about breaks even",
        *("it is a bluff-catcher: " * is_catching, facts.price, facts.equity),
    )
    return Point("even call", "bluff-catching" if is_catching else "odds", words)


def _cannot_realise(facts: BoardFacts) -> Point:
    if facts.is_last_bet:
        return not_the_last_word(facts)
    return unrealised(facts, aside(" against more bets from {}", facts.hands("better")))


def unrealised(facts: Facts, when: Words) -> Point:
    if not facts.acts_last:
        handicap = say("{} ", facts.placed())
    else:
        handicap = say("with {}, ", facts.behind()) if facts.waiting else say("")
    words = say(
        "your {} equity covers the price of {} only if the betting stops: {}you will not "
        "realise it{}",
        *(facts.equity, facts.price, handicap, when),
    )
    return Point("cannot realise", "implied-odds", words)


def _has_position_to_use(facts: BoardFacts) -> bool:
    return facts.acts_last and not facts.is_last_bet
