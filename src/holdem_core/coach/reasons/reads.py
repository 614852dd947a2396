"""Why an opponent's style changes the play: what differs from the view against sound opponents."""

from collections.abc import Iterator

from holdem_core.coach.judging import known_characters
from holdem_core.coach.phrases import Player
from holdem_core.coach.reasons.board_facts import BoardFacts
from holdem_core.coach.reasons.claims import Figure, Measure
from holdem_core.coach.reasons.facts import Facts
from holdem_core.coach.reasons.preflop_facts import PreflopFacts
from holdem_core.coach.reasons.words import Point, aside, say
from holdem_core.rules.seating import position_names

# A difference explains something from this size up, and is "far" too much from the second.
_DIFFERENT, _FAR = 0.05, 0.2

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
        for bet in (at, usual):
            found += _replies(facts, who, bet, is_wanted=bet == at)
    return max(found, key=lambda one: one[0])[1] if found else None


def _range(facts: _Facts, who: Player, *, is_bolder: bool) -> list[_Found]:
    sound, sign = facts.case.sound, 1 if is_bolder else -1
    gain = sign * (facts.view.equity - sound.equity)
    if gain < _DIFFERENT / 2:
        return []
    is_betting = who.player == facts.state.round.aggressor
    equities = facts.equity, Figure("equity", sound.equity, is_sound=True)
    equity = say("you have {} equity, against {} if they played soundly", *equities)
    if isinstance(facts, PreflopFacts):
        widths = facts.width(who.player, facts.view), facts.width(who.player, sound)
        if who.player not in facts.entrants or sign * (widths[0] - widths[1]) < 0.01:
            return []
        verb = "raises" if is_betting else "plays"
        words = say("{} {} too {} hands, so {}", who, verb, "many" if is_bolder else "few", equity)
        return [
            (
                2 * gain + is_betting * _DIFFERENT,
                Point("wide" if is_bolder else "narrow", "styles", words),
            )
        ]
    shares = facts.unpaired(who.player, facts.view), facts.unpaired(who.player, sound)
    more = sign * (shares[0].share - shares[1].share)
    if is_betting and more >= _DIFFERENT:
        habit = f"bluffs {'far ' * (more >= _FAR)}too {'often' if is_bolder else 'seldom'}"
        words = say(
            "{} {}: {} of these bets have no pair, against {} of a sound player's",
            who,
            habit,
            *shares,
        )
        return [
            (2 * gain + more, Point("bluffs more" if is_bolder else "bluffs less", "styles", words))
        ]
    if not is_betting and len(facts.rivals) > 1 and more < _DIFFERENT:
        return []
    verb, hands = "bets" if is_betting else "gets here with", "weaker" if is_bolder else "stronger"
    words = say("{} {} {} hands than is sound, so {}", who, verb, hands, equity)
    return [(2 * gain, Point("wide" if is_bolder else "narrow", "styles", words))]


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
            *(aside(", even with {}", hands), bet, *both("folds", own.fold, sound.fold)),
        )
        yield abs(more_folds), Point(f"folds {'less' if wants_action else 'more'}", "styles", words)
    if abs(more_raises) >= _DIFFERENT and (more_raises > 0) == wants_action:
        words = say(
            "{} raises too {}: {} is raised {} of the time, and by a sound player {}",
            *(who, "often" if wants_action else "seldom", bet),
            *both("raises", own.raise_, sound.raise_),
        )
        name = f"raises {'more' if wants_action else 'less'}"
        yield abs(more_raises), Point(name, "styles", words)
