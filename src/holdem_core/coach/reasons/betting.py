"""After the flop: why to bet or raise. Each reason agrees with the purpose shown for the bet."""

from holdem_core.coach.reasons.board_facts import BoardFacts
from holdem_core.coach.reasons.checking import SHOWDOWN_VALUE
from holdem_core.coach.reasons.words import Point, aside, say, scant

# Sound play bets "most" of a range from this share up.
_MOST = 0.6
_SOME_FOLDS = 0.15
# A small bet needs no more folds than this.
_SMALL_BET = 0.3


def for_betting(facts: BoardFacts, at: int) -> Point:
    kind = facts.purpose(at).kind
    if kind == "value" and facts.called(at).percent >= 50:
        return _value(facts, at)
    if kind != "semi-bluff" and (point := _range_bet(facts)):
        return point
    if kind == "value":
        return _thin_value(facts, at)
    return {"protection": _protection, "semi-bluff": _semi_bluff, "bluff": _bluff}[kind](facts, at)


def _value(facts: BoardFacts, at: int) -> Point:
    called, callers = facts.called(at), facts.hands("worse", at, "continue")
    if facts.is_drawing:
        words = say(
            "the draw is strong enough to build the pot: you have {} equity when called{}",
            *(called, aside(", and fold out {}", facts.hands("better", at, "fold"))),
        )
        return Point("strong draw", "value-and-bluffs", words)
    if callers:
        pay = "pay off a raise" if facts.call else "will pay"
        words = say("worse hands {}, such as {}: you have {} when called", pay, callers, called)
        return Point("value", "value-and-bluffs", words)
    words = say(
        "you have {} equity against the hands that call, so the more that goes in the better",
        called,
    )
    return Point("value", "value-and-bluffs", words)


def _range_bet(facts: BoardFacts) -> Point | None:
    bets = facts.range_share("bets")
    more = facts.advantage(is_own=True) if bets.share >= _MOST and not facts.is_river else None
    if not more:
        return None
    words = say(
        "this board favours your range, which has more {}, so sound play bets {} of it", more, bets
    )
    return Point("range bet", "boards", words)


def _thin_value(facts: BoardFacts, at: int) -> Point:
    callers = aside(", such as {}", facts.hands("worse", at, "continue"))
    is_small = facts.needed(at).share <= _SMALL_BET and not facts.is_all_in(at)
    if facts.is_river and is_small and not (facts.acts_last or facts.call):
        words = say(
            "{}, a small bet sets your own price for the showdown, and some worse hands call{}",
            *(facts.placed(), callers),
        )
        return Point("blocking bet", "sizing", words)
    words = say(
        "your hand is best {} of the time, and some worse hands call{}", facts.ahead, callers
    )
    return Point("thin value", "value-and-bluffs", words)


def _protection(facts: BoardFacts, at: int) -> Point:
    words = say(
        "you are ahead {} of the time but can be overtaken, so it pays to fold out {}",
        *(facts.ahead, facts.hands("worse", at, "fold") or "worse hands"),
    )
    return Point("protection", "value-and-bluffs", words)


def _semi_bluff(facts: BoardFacts, at: int) -> Point:
    folders, folds, called = facts.hands("better", at, "fold"), facts.folds(at), facts.called(at)
    if folds.share < _SOME_FOLDS:
        words = say(
            "few hands fold, but with {} equity when called it is worth playing for a larger pot",
            called,
        )
        return Point("building a pot", "implied-odds", words)
    words = say(
        "a semi-bluff wins two ways: it takes the pot {} of the time{}, and has {} when called",
        *(folds, aside(", even from {}", folders), called),
    )
    return Point("semi-bluff", "value-and-bluffs", words)


def _bluff(facts: BoardFacts, at: int) -> Point:
    folders, folds, needed = facts.hands("better", at, "fold"), facts.folds(at), facts.needed(at)
    such = aside(", such as {}", folders)
    if blocker := facts.blocker("better", at):
        words = say("it makes a good bluff because {}: {} of hands fold{}", blocker, folds, such)
        return Point("blocker bluff", "bluff-catching", words)
    if folds.percent >= needed.percent:
        words = say(
            "a bluff of this size needs {} folds and gets {}{}",
            *(needed, folds, aside(", even from {}", folders)),
        )
        return Point("bluff", "value-and-bluffs", words)
    if facts.is_river and facts.ahead.share >= SHOWDOWN_VALUE:
        words = say(
            "it gains a little both ways: {} of hands fold{}, and it still has {} when called",
            *(folds, such, facts.called(at)),
        )
        return Point("both ways", "value-and-bluffs", words)
    if facts.is_river:
        words = say(
            "it has {} at a showdown, so little is lost by bluffing: {} of hands fold{}",
            *(scant(facts.equity), folds, such),
        )
        return Point("nothing to lose", "value-and-bluffs", words)
    later = say("still have {}", facts.called(at)) if facts.is_all_in(at) else "can bet again"
    words = say(
        "the bluff takes the pot {} of the time{}, and if called you {}",
        *(folds, aside(", even from {}", folders), later),
    )
    return Point("first barrel", "value-and-bluffs", words)
