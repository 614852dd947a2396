"""After the flop: why not to bet or raise."""

from holdem_core.coach.reasons.board_facts import BoardFacts
from holdem_core.coach.reasons.names import counted
from holdem_core.coach.reasons.sizing import risks_too_much
from holdem_core.coach.reasons.words import Point, aside, say, scant

# Sound play checks "most" of a range from this share up.
_MOST = 0.75
_MANY_FOLDS, _MANY_RAISES, _SOME_RAISES = 0.3, 0.15, 0.05
_STRONG = 0.7
# With this percent of equity when called, the size of the pot is no worry.
_VERY_STRONG = 80
# A hand that is ahead this often is worth taking to a showdown.
SHOWDOWN_VALUE = 0.25
# A bluff within this many points of the folds that it needs breaks about even.
_NEARLY = 3


def against_betting(facts: BoardFacts, at: int, instead: int) -> Point:
    is_folding = facts.kind(instead) == "fold"
    if facts.is_overbet(at) and facts.called(at).percent < 50:
        return risks_too_much(facts, at)
    if not is_folding and (point := _range_check(facts)):
        return point
    if facts.called(at).percent >= 50 and not is_folding:
        return _slow_play(facts, at)
    if facts.ahead.share >= SHOWDOWN_VALUE and (point := _wrong_hands_fold(facts, at, instead)):
        return point
    if facts.has_draw and not is_folding:
        return _keep_the_draw(facts, at)
    return _poor_bluff(facts, at)


def _range_check(facts: BoardFacts) -> Point | None:
    checks = facts.range_share("checks")
    if facts.call or facts.acts_last or facts.is_river or checks.share < _MOST:
        return None
    if more := facts.advantage(is_own=False):
        words = say(
            "this board favours your opponent, who has more {}, so {} sound play checks {} of "
            "your range{}",
            *(more, facts.placed(), checks, ", strong hands too" * (facts.equity.share >= _STRONG)),
        )
        return Point("range check", "boards", words)
    return None


def _slow_play(facts: BoardFacts, at: int) -> Point:
    bet, called = facts.kind(at), facts.called(at)
    if facts.is_river and facts.acts_last:
        return _too_thin(facts, at)
    if blocker := facts.blocker("worse", at):
        words = say("{}, so fewer hands can pay a {}: keep the weaker ones in", blocker, bet)
        return Point("blocks the callers", "bluff-catching", words)
    folders = facts.hands("worse", at, "fold")
    if not (facts.call or facts.acts_last) and facts.equity.share >= _STRONG:
        words = say(
            "{}, a check invites a bet from weaker hands{}",
            *(facts.placed(), aside(" that would fold to yours, such as {}", folders)),
        )
        return Point("trap", "value-and-bluffs", words)
    if facts.folds(at).share >= _MANY_FOLDS and folders and facts.share("worse", at, "fold") > 0.5:
        words = say(
            "a {} drives out hands that you beat, such as {}{}", bet, folders, _later(facts)
        )
        return Point("keep them in", "value-and-bluffs", words)
    if min(called.share, facts.equity.share) >= _STRONG and not facts.is_river:
        words = say(
            "with {} equity you have little to fear, and can build the pot later", facts.equity
        )
        return Point("no hurry", "value-and-bluffs", words)
    if called.percent >= _VERY_STRONG and facts.raises(at).share >= _SOME_RAISES:
        return _too_thin(facts, at)
    words = say(
        "it is good, but not for a large pot: a {} has {} when called{}",
        *(bet, called, aside(", and keeps in {}", facts.hands("better", at, "continue"))),
    )
    return Point("pot control", "value-and-bluffs", words)


def _later(facts: BoardFacts) -> str:
    return ", which may bluff if you check" if facts.is_river else ", which may bluff or pay later"


def _too_thin(facts: BoardFacts, at: int) -> Point:
    bet, raises, raisers = facts.kind(at), facts.raises(at), facts.hands("better", at, "raise")
    if raisers and raises.share >= _SOME_RAISES:
        words = say(
            "a {} gains little from calls, and is raised {} of the time, by hands such as {}",
            *(bet, raises, raisers),
        )
    else:
        words = say(
            "too few worse hands call a {}: it gets {} folds, and has {} when called{}",
            *(bet, facts.folds(at), facts.called(at)),
            aside(" by the likes of {}", facts.hands("better", at, "continue")),
        )
    return Point("too thin", "value-and-bluffs", words)


def _wrong_hands_fold(facts: BoardFacts, at: int, instead: int) -> Point | None:
    folders, callers = facts.hands("worse", at, "fold"), facts.hands("better", at, "continue")
    if not (folders and callers and facts.share("worse", at, "fold") > 0.5):
        return None
    has_value = facts.kind(instead) == "check"
    words = say(
        "{}a {} folds out worse hands, such as {}, and keeps in better ones, such as {}",
        *("it has showdown value: " * has_value, facts.kind(at), folders, callers),
    )
    return Point("wrong hands fold", "value-and-bluffs", words)


def _keep_the_draw(facts: BoardFacts, at: int) -> Point:
    bet, raises = facts.kind(at), facts.raises(at)
    if facts.call:
        cheaply = say("a call sees the next card at a price of {}", facts.price)
    elif facts.acts_last:
        cheaply = say("{}, a check takes a free card", facts.placed())
    else:
        cheaply = say("a check keeps the pot small until you hit")
    if raises.share >= _MANY_RAISES:
        words = say("{}, while a {} is raised {} of the time", cheaply, bet, raises)
    else:
        words = say(
            "{}, while a {} wins at once {} of the time and has {} when called{}",
            *(cheaply, bet, facts.folds(at), facts.called(at)),
            aside(" by the likes of {}", facts.hands("better", at, "call")),
        )
    return Point("keep the draw", "implied-odds", words)


def _poor_bluff(facts: BoardFacts, at: int) -> Point:
    bet, folds, needed = facts.kind(at), facts.folds(at), facts.needed(at)
    callers = facts.hands("better", at, "continue")
    if facts.purpose(at).kind in ("value", "protection"):
        return _too_thin(facts, at)
    if folds.percent < needed.percent - _NEARLY:
        crowd = f"against {counted(len(facts.rivals), 'opponent')}, " * (len(facts.rivals) > 1)
        words = say(
            "{}a bluff of {} needs {} folds and gets {}{}",
            *(crowd, facts.amount(facts.risk(at)), needed, folds),
            aside(", as {} will not give up", callers),
        )
        return Point("too few folds", "value-and-bluffs", words)
    if not facts.is_river and (draws := facts.own_bluffs(at)):
        words = say(
            "it has {} when called, so sound play bluffs with {} instead",
            *(scant(facts.called(at)), draws),
        )
        return Point("better bluffs", "value-and-bluffs", words)
    if facts.is_river and facts.equity.percent > _NEARLY and not facts.call:
        words = say(
            "it still wins {} at a showdown, and a bluff adds little{}",
            *(facts.equity, aside(", as {} will not give up", callers)),
        )
        return Point("some showdown value", "value-and-bluffs", words)
    if facts.is_river and folds.percent <= needed.percent + _NEARLY:
        words = say(
            "a bluff breaks even at best: it needs {} folds and gets {}{}",
            *(needed, folds, aside(", and {}", facts.blocker("worse"))),
        )
        return Point("even bluff", "value-and-bluffs", words)
    words = say(
        "a {} wins at once {} of the time, but has {} when called{}",
        *(bet, folds, scant(facts.called(at)), aside(", against the likes of {}", callers)),
    )
    return Point("poor when called", "value-and-bluffs", words)
