"""Why an opponent's style changes the play: what differs from the view against sound opponents."""

from collections.abc import Iterator

from holdem_core.coach.judging import known_characters
from holdem_core.coach.phrases import Player
from holdem_core.coach.reasons.board_facts import BoardFacts
from holdem_core.coach.reasons.claims import BetsTooOften, Figure, Measure
from holdem_core.coach.reasons.facts import Facts
from holdem_core.coach.reasons.preflop_facts import PreflopFacts
from holdem_core.coach.reasons.words import Point, aside, claim, say
from holdem_core.rules.seating import position_names

# A difference explains something from this size up, and is "far" too much from the second.
_DIFFERENT, _FAR = 0.05, 0.2

# In log-odds of betting a weak hand.
_EAGER = 1.0
# By whether the bet is advised, and whether the player stays in too often.
_MORALS = {
    (True, True): ", so good hands get paid",
    (True, False): ", so bluffs work",
    (False, True): " to be bluffed that way",
    (False, False): " to pay that much",
}

_Facts = BoardFacts | PreflopFacts
_Found = tuple[float, Point]
"""With the size of the difference."""


def characters(facts: Facts) -> list[Player]:
    """The opponents whose styles are known."""
    question, names = facts.case.question, position_names(facts.state.setup)
    reads = enumerate(known_characters(question) or ())
    return [Player(p, names[p]) for p, traits in reads if traits != question.model.balanced]


def for_adjusting(facts: _Facts, at: int, usual: int) -> Point | None:
    """The largest difference that favours this action over the usual one."""
    found: list[_Found] = []
    for who in characters(facts):
        if facts.kind(at) != facts.kind(usual):
            found += _range(facts, who, is_bolder=at > usual)
        if facts.kind(at) == "check":
            found += _eager_bettor(facts, who)
        for bet in (at, usual):
            found += _replies(facts, who, bet, is_wanted=bet == at)
    return max(found, key=lambda one: one[0])[1] if found else None


def _range(facts: _Facts, who: Player, *, is_bolder: bool) -> Iterator[_Found]:
    """How this player's range is weaker than a sound one, or for a more careful play, stronger."""
    sound, sign = facts.case.sound, 1 if is_bolder else -1
    gain, is_betting = sign * (facts.view.equity - sound.equity), who.player == facts.bettor
    if gain < _DIFFERENT / 2:
        return
    if isinstance(facts, PreflopFacts):
        wider = facts.width(who.player, facts.view) - facts.width(who.player, sound)
        if who.player not in facts.entrants or sign * wider <= 0:
            return
        habit = f"{'raises' if is_betting else 'plays'} too {'many' if is_bolder else 'few'} hands"
    else:
        shares = facts.unpaired(who.player, facts.view), facts.unpaired(who.player, sound)
        more = sign * (shares[0].share - shares[1].share)
        if is_betting and more >= _DIFFERENT:
            words = say(
                "{} bluffs {}too {}: {} of these bets have no pair, against {} of a sound player's",
                *(who, "far " * (more >= _FAR), "often" if is_bolder else "seldom", *shares),
            )
            name = f"bluffs {'more' if is_bolder else 'less'}"
            yield 2 * gain + more, Point(name, "styles", words)
        if not is_betting and len(facts.rivals) > 1 and more < _DIFFERENT:
            return
        hands = "weaker" if is_bolder else "stronger"
        habit = f"{'bets' if is_betting else 'gets here with'} {hands} hands than is sound"
    words = say(
        "{} {}, so you have {} equity, against {} if they played soundly",
        *(who, habit, facts.equity, Figure("equity", sound.equity, is_sound=True)),
    )
    weight = 2 * gain + is_betting * _DIFFERENT / 2
    yield weight, Point("wide" if is_bolder else "narrow", "styles", words)


def _eager_bettor(facts: _Facts, who: Player) -> Iterator[_Found]:
    """A reason to check a good hand to this player."""
    question = facts.case.question
    assert question.reads
    leaning = question.reads[who.player].leanings.bet[0] - question.model.balanced.leanings.bet[0]
    if facts.board and who.player > facts.player and leaning >= _EAGER and facts.equity.share > 0.5:
        habit = claim("bluffs too often when checked to", BetsTooOften(who.player))
        words = say("{} {}, so let them bet into your {} equity", who, habit, facts.equity)
        yield _FAR, Point("bets when checked to", "styles", words)


def _replies(facts: _Facts, who: Player, at: int, *, is_wanted: bool) -> Iterator[_Found]:
    """How this player's replies make the bet better, or if it is not wanted, worse."""
    views = facts.view, facts.case.sound
    replies = [r for view in views for r in view.choices[at].responses if r.player == who.player]
    if len(replies) < len(views):
        return
    (own, sound), size = replies, facts.amount(facts.view.choices[at].action.to)
    bet = say("a bet of {}" if facts.kind(at) == "bet" else "a raise to {}", size)
    wants_action = (facts.called(at).percent >= 50) == is_wanted
    more_folds, more_raises = own.fold - sound.fold, own.raise_ - sound.raise_

    def both(measure: Measure, share: float, usual: float) -> tuple[Figure, Figure]:
        return Figure(measure, share, at, who.player), Figure(measure, usual, at, who.player, True)

    if abs(more_folds) >= _DIFFERENT and (more_folds < 0) == wants_action:
        hands = None
        if is_wanted and len(facts.rivals) == 1 and wants_action:
            hands = facts.hands("worse", at, "continue")
        elif is_wanted and len(facts.rivals) == 1:
            hands = facts.hands("better", at, "fold")
        words = say(
            "{} {} {}too often{}: {} gets {} folds, where a sound player gives {}",
            *(who, "stays in" if wants_action else "folds", "far " * (abs(more_folds) >= _FAR)),
            aside(", even with {}", hands) if hands else _MORALS[is_wanted, wants_action],
            *(bet, *both("folds", own.fold, sound.fold)),
        )
        yield abs(more_folds), Point(f"folds {'less' if wants_action else 'more'}", "styles", words)
    if more_raises >= _DIFFERENT and wants_action:
        words = say(
            "{} raises too often, {}: they raise {} {} of the time, and a sound player {}",
            *(who, "which gets your hand paid" if is_wanted else "and would drive you out", bet),
            *both("raises", own.raise_, sound.raise_),
        )
        yield more_raises, Point("raises more", "styles", words)
