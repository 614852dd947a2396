"""Before the flop: why to fold, call or raise, and by how much."""

from holdem_core.cards.card import ACE
from holdem_core.coach.reasons.calling import not_the_last_word, others_may_fold, unrealised
from holdem_core.coach.reasons.preflop_facts import PreflopFacts
from holdem_core.coach.reasons.sizing import for_size, risks_too_much
from holdem_core.coach.reasons.words import Point, Words, aside, say, scant

# A call has implied odds if this many times as much is left to win.
_DEEP = 10
_SOME_FOLDS = 0.2


def before_the_flop(facts: PreflopFacts, at: int, other: int) -> Point:
    kind, other_kind = facts.kind(at), facts.kind(other)
    if kind == other_kind:
        return for_size(facts, at, other)
    if other_kind == "raise" and facts.is_overbet(other) and facts.called(other).percent < 50:
        return risks_too_much(facts, other)
    if facts.call and not facts.entrants:
        return _first_in(facts, at, other)
    if kind == "raise":
        return _raising(facts, at, other)
    if other_kind == "raise":
        return _not_raising(facts, other, at)
    return _calling(facts) if kind == "call" else _folding(facts)


def _played(facts: PreflopFacts, *, is_among: bool) -> Words:
    """The share of hands that sound play goes on with, and where hands like this one stop."""
    share, family = facts.range_share("plays"), facts.family()
    like = family[0] if family and family[1] == is_among else None
    if facts.has_acted:
        return say("sound play goes on with {} of the range that you came in with", share)
    verb = (
        "goes on with" if facts.entrants else "enters with" if facts.position == "SB" else "opens"
    )
    joint = ", including {}" if is_among else ", and {}"
    return say("from {} sound play {} {} of hands{}", facts.seat(), verb, share, aside(joint, like))


def _first_in(facts: PreflopFacts, at: int, other: int) -> Point:
    kind, other_kind = facts.kind(at), facts.kind(other)
    if kind == "raise" and other_kind == "call":
        words = say(
            "a limp cannot win the pot at once, as a raise does {} of the time{}",
            facts.folds(at),
            aside(
                ", nor charge hands that you dominate, such as {}", facts.hands("worse", at, "call")
            ),
        )
        return Point("raise, not limp", "starting-hands", words)
    if kind == "raise":
        if facts.called(at).percent >= 55 and (worse := facts.hands("worse", at, "continue")):
            words = say(
                "from {} it dominates many hands that go on, such as {}, and has {} when called",
                *(facts.seat(), worse, facts.called(at)),
            )
            return Point("dominates", "starting-hands", words)
        words = say("{}: {}", facts.merit(), _played(facts, is_among=True))
        return Point("opening range", "positions", words)
    if kind == "call" and not facts.state.bets[facts.player]:
        words = say("a limp keeps weaker hands in, and invites a raise from the players behind")
        return Point("limp to be raised", "starting-hands", words)
    if kind == "call":
        return _completing(facts, other)
    if other_kind == "call" and not facts.state.bets[facts.player]:
        words = say(
            "a hand too weak to raise is too weak to limp, which cannot win the blinds: {}",
            _played(facts, is_among=False),
        )
        return Point("fold, not limp", "starting-hands", words)
    if other_kind == "raise" and (better := facts.hands("better", other, "continue")):
        words = say(
            "hands that would play on dominate it, such as {}: {}",
            *(better, _played(facts, is_among=False)),
        )
        return Point("dominated", "starting-hands", words)
    words = say("{}: {}", facts.flaw(), _played(facts, is_among=False))
    return Point("outside the range", "positions", words)


def _completing(facts: PreflopFacts, other: int) -> Point:
    if facts.kind(other) == "fold":
        rest = say(" with {} equity", facts.equity)
    elif facts.called(other).percent < 50:
        rest = say(", while a raise has {} when called", scant(facts.called(other)))
    else:
        rest = say(", and a limp keeps weaker hands in")
    words = say(
        "part of the bet is already paid, so a price of {} buys a flop{}", facts.price, rest
    )
    return Point("completing", "odds", words)


def _raising(facts: PreflopFacts, at: int, other: int) -> Point:
    folds, called = facts.folds(at), facts.called(at)
    if called.percent >= 50:
        worse = facts.hands("worse", at, "continue")
        has_limpers = facts.entrants and not facts.is_raised
        words = say(
            "{}: you have {} equity when called{}",
            "make the limpers pay" if has_limpers else "build the pot while you are ahead",
            *(called, aside(", and dominate hands such as {}", worse)),
        )
        return Point("value", "starting-hands", words)
    if folds.share < _SOME_FOLDS:
        words = say(
            "few hands fold, but {} equity when called is enough with {} already in the pot",
            *(called, facts.amount(facts.case.question.pot)),
        )
        return Point("dead money", "odds", words)
    wins = say("a raise wins at once {} of the time", folds)
    if better := facts.hands("better", at, "fold"):
        words = say("{}, even against hands that dominate you, such as {}", wins, better)
        return Point("folds out better", "value-and-bluffs", words)
    if facts.is_raised and facts.high == ACE and not facts.is_pair:
        words = say("your ace blocks AA and AK: {}, and has {} equity when called", wins, called)
        return Point("ace blocker", "bluff-catching", words)
    if facts.waiting and facts.kind(other) == "call":
        words = say("with {}, a call invites company, while {}", facts.behind(), wins)
        return Point("shuts others out", "positions", words)
    words = say("{}, and still has {} equity when called", wins, called)
    return Point("semi-bluff", "value-and-bluffs", words)


def _not_raising(facts: PreflopFacts, at: int, instead: int) -> Point:
    folds, called, kind = facts.folds(at), facts.called(at), facts.kind(instead)
    if called.percent >= 50 and (folds.share < _SOME_FOLDS or kind == "fold"):
        words = say(
            "a raise wins at once {} of the time, and is re-raised {}{}",
            *(
                folds,
                facts.raises(at),
                aside(", by the likes of {}", facts.hands("better", at, "raise")),
            ),
        )
        return Point("reopens the betting", "starting-hands", words)
    if called.percent >= 50:
        words = say(
            "a raise ends the hand {} of the time, while a {} keeps weaker hands in{}",
            *(folds, kind, aside(", such as {}", facts.hands("worse", at, "fold"))),
        )
        return Point("keep them in", "value-and-bluffs", words)
    start = {
        "fold": say(""),
        "check": say("the flop is free, while "),
        "call": say("a call sees the flop at a price of {}, while ", facts.price),
    }[kind]
    if facts.is_last_bet and kind == "call":
        start = say("")
    if better := facts.hands("better", at, "continue"):
        words = say(
            "{}a raise runs into hands that dominate you, such as {}, and has {} when called",
            *(start, better, called),
        )
        return Point("dominated", "starting-hands", words)
    words = say(
        "{}a raise wins at once {} of the time, and has {} when called",
        *(start, folds, scant(called)),
    )
    return Point("poor when called", "value-and-bluffs", words)


def _calling(facts: PreflopFacts) -> Point:
    odds = say("{} equity at a price of {}", facts.equity, facts.price)
    if facts.is_last_bet:
        if facts.margin < 0:
            return others_may_fold(facts)
        worse = aside(", and dominate hands such as {}", facts.hands("worse"))
        words = say("with no more betting only the odds count: you have {}{}", odds, worse)
        return Point("right price", "odds", words)
    left = facts.left_to_win
    if (facts.is_speculative and left.chips >= _DEEP * facts.call) or facts.margin < 0:
        hit = "a set" if facts.is_pair else "a strong hand"
        words = say(
            "it has implied odds: {} to call, and {} more to win when it makes {}",
            *(facts.amount(facts.call), left, hit),
        )
        return Point("implied odds", "implied-odds", words)
    if facts.position == "BB" and not facts.has_acted:
        words = say(
            "your blind is already in, so you have {}: {}", odds, _played(facts, is_among=True)
        )
        return Point("blind's discount", "odds", words)
    words = say(
        "you have {}{}",
        odds,
        say(", and {} you will realise most of it", facts.placed())
        if facts.acts_last
        else say(", which is enough even {}", facts.placed()),
    )
    return Point("right price", "odds", words)


def _folding(facts: PreflopFacts) -> Point:
    better = facts.hands("better") if facts.is_raised else None
    if not facts.is_raised:
        words = say(
            "a cheap flop mostly makes it a second-best hand: {}", _played(facts, is_among=False)
        )
        return Point("outside the range", "starting-hands", words)
    if facts.margin < 0:
        words = say(
            "you need {} equity and have {} against {}",
            *(facts.price, facts.equity),
            say("a range that dominates you with {}", better) if better else "so strong a range",
        )
        return Point("wrong price", "starting-hands" if better else "odds", words)
    if facts.is_last_bet:
        return not_the_last_word(facts)
    if better and not facts.is_pair:
        words = say(
            "it is dominated by {} of the raiser's hands, such as {}, so its pairs win small pots "
            "and lose large ones",
            *(facts.dominated(), better),
        )
        return Point("dominated", "starting-hands", words)
    return unrealised(facts, say(", as {}", facts.flaw()))
