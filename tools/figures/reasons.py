"""Whether the coach's reasons are true, support their verdicts, and say something."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice
from random import Random
from time import process_time

from holdem_core import Action, Bot, Hand, Observation
from holdem_core.cards.notation import HOLES
from holdem_core.coach.appraisal import Question
from holdem_core.coach.case import Case
from holdem_core.coach.decision import review_decision
from holdem_core.coach.reasons import claims
from holdem_core.coach.reasons.verdict import Reason, reason_for
from holdem_core.rules.hand import decisions_of
from holdem_core.rules.observation import observe
from holdem_core.strategy.hand_classes import classes_on
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.reading import Reads
from holdem_core.strategy.styles import STYLES
from tools.figures.reason_checks import faults_of
from tools.figures.run import Run, print_markdown
from tools.train.real_play import real_hands

# Each decision that was played is also reviewed with this many other cards and actions.
_VARIANTS = 7
# Most decisions are folds before the flop, so only this share of those before it is taken.
_PREFLOP_SHARE = 0.2
_TOPICS = {
    "The player's class of hand": (claims.Held,),
    "Opponents' hands, by class or name": (claims.Hands, claims.StartingHands),
    "The hand's place in its range": (claims.Standing, claims.WeakestPlayed),
    "Position, or the players behind": (claims.Position, claims.Behind, claims.Seat),
    "Whom the board favours": (claims.Advantage,),
    "A blocker": (claims.Blocks,),
}

Played = tuple[Hand, Reads | None]


def reasons(run: Run) -> None:
    """`--hands` counts decisions here."""
    rng = Random(run.seed)
    real: Iterator[Played] = ((hand, None) for hand in real_hands()[1])
    hands = (one for pair in zip(real, bot_hands(rng), strict=False) for one in pair)
    topics, points, wrong, seconds = Counter[str](), Counter[str](), 0, 0.0
    templates, total = Counter[str](), 0
    for case in islice(cases_of(hands, rng), run.hands):
        classes_on.cache_clear()
        start = process_time()
        reason = reason_for(case)
        seconds += process_time() - start
        if faults := faults_of(case, reason):
            wrong += 1
            print(case.question.seen.cards, case.question.seen.board, reason.phrase, faults)
        named = [name for name, kinds in _TOPICS.items() if _has(reason, kinds)]
        topics.update([*named, *["Any of these"] * bool(named)])
        points[reason.point] += 1
        templates[_template(reason)] += 1
        total += 1
    (point, uses), (_, repeats) = points.most_common(1)[0], templates.most_common(1)[0]
    rows = [
        ("Decisions", f"{total:,}"),
        ("With a false claim, or a reason against the verdict", f"{wrong:,}"),
        *[(name, f"{topics[name] / total:.1%}") for name in (*_TOPICS, "Any of these")],
        (f"The commonest of {len(points)} arguments ({point})", f"{uses / total:.1%}"),
        ("The commonest wording, numbers and cards aside", f"{repeats / total:.1%}"),
        ("Processor time for a reason", f"{1000 * seconds / total:.1f} ms"),
    ]
    print_markdown(("Reasons", "Measured"), rows)


def bot_hands(rng: Random) -> Iterator[Played]:
    """Each style in turn sits at a table of random size and depth."""
    for number in count():
        seats, depth = rng.choice([2, 3, 6, 6]), rng.choice([12, 40, 100, 100])
        styles = [STYLES[number % len(STYLES)], *rng.choices(STYLES, k=seats - 1)]
        bots = [Bot(style, "medium") for style in rng.sample(styles, seats)]
        hand = Hand.deal([100 * depth] * seats, (50, 100), rng.getrandbits(32))
        while not hand.is_over:
            seen = hand.observation()
            hand = hand.play(bots[seen.legal.player].act(seen, rng.getrandbits(32)))
        yield hand, [shipped_model().traits(bot.style, bot.difficulty) for bot in bots]


def cases_of(hands: Iterable[Played], rng: Random) -> Iterator[Case]:
    for hand, reads in hands:
        for seen, action in decisions_of(hand):
            if seen.board or rng.random() < _PREFLOP_SHARE:
                question = Question(shipped_model(), seen, action, reads, sharpens=False)
                yield from with_variants(question, rng, _VARIANTS)


def with_variants(question: Question, rng: Random, variants: int) -> Iterator[Case]:
    """The decision, then other cards of the player's range with a hint or any action at all."""
    case, seen = review_decision(question).case, question.seen
    yield case
    weights = case.sound.appraisal.range_of(seen.legal.player).weights
    possible = [
        weight * set(hole).isdisjoint(seen.board)
        for weight, hole in zip(weights, HOLES, strict=True)
    ]
    actions = case.sound.appraisal.actions[not seen.legal.call :]
    for cards in rng.choices(HOLES, possible, k=variants):
        taken = _odd_action(seen, rng) if rng.random() < 0.1 else rng.choice([None, *actions])
        yield review_decision(question._replace(seen=observe(cards, seen.state), taken=taken)).case


def _odd_action(seen: Observation, rng: Random) -> Action:
    """A limp, a needless fold, the least raise or the most."""
    raises = map(Action.raise_to, seen.legal.raise_to or ())
    return rng.choice([Action.call() if not seen.board else Action.fold(), *raises])


def _has(reason: Reason, kinds: tuple[type, ...]) -> bool:
    return any(isinstance(claim, kinds) for claim in reason.claims)


def _template(reason: Reason) -> str:
    """The second sentence, which gives the reason."""
    why = str(reason.phrase).split(". ")[-1]
    return re.sub(r"[\d.,]+(%| bb)|\b[2-9TJQKA]{1,2}[cdhso]?\b", "#", why)
