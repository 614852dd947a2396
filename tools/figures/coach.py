"""The bots and the coach against real play, and the coach against planted blunders."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from holdem_core import Action, Bot, Hand, Observation
from holdem_core.cards.card import DECK, Cards
from holdem_core.coach.appraisal import Question
from holdem_core.coach.bulk import is_plain_fold
from holdem_core.coach.decision import review_decision, review_hand
from holdem_core.coach.holding import outs_of
from holdem_core.kernel.evaluator import (
    FULL_HOUSE,
    HIGH_CARD,
    STRAIGHT,
    category_of,
)
from holdem_core.rules.action import CALL, FOLD
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.hand import decisions_of
from holdem_core.strategy.model import shipped_model
from tools.figures.run import Run, print_markdown, verdict
from tools.train.real_play import real_hands

_GRADES = ("best", "close", "inaccuracy", "mistake", "blunder")
_DEUCE, _SEVEN, _ACE = 0, 5, 12


def likeness(run: Run) -> None:
    """On the hands that training holds out."""
    bot, hits = Bot("balanced", "hard"), Counter[tuple[bool, bool]]()
    for hand in real_hands()[1][: run.hands]:
        for seen, action in decisions_of(hand):
            kinds = Counter[str]()
            for option, chance in bot.strategy(seen, run.seed).items():
                kinds[option.kind] += round(1e6 * chance)
            hits[bool(seen.board), kinds.most_common(1)[0][0] == action.kind] += 1
    rows = []
    for name, is_postflop, target in (("Preflop", False, 0.88), ("After the flop", True, 0.7)):
        total = hits[is_postflop, True] + hits[is_postflop, False]
        share = hits[is_postflop, True] / total
        rows.append((name, f"{total:,}", f"{share:.1%}", f"{target:.0%}", verdict(share >= target)))
    print_markdown(("Decisions", "Count", "Named", "Target", "Met"), rows)


def grades(run: Run) -> None:
    """On the hands that training holds out."""
    found = {False: Counter[str](), True: Counter[str]()}
    plain_folds = []
    for hand in real_hands()[1][: run.hands]:
        for review in review_hand(hand):
            found[review.street != "preflop"][review.grade] += 1
            plain_folds += [bool(review.fault)] * is_plain_fold(review.case.question)
    rows = []
    for name, counts, most in (("Preflop", found[False], 0.02), ("After", found[True], 0.1)):
        blamed = (counts["mistake"] + counts["blunder"]) / counts.total()
        shares = [f"{counts[grade] / counts.total():.1%}" for grade in _GRADES]
        rows.append((name, f"{counts.total():,}", *shares, f"{most:.0%}", verdict(blamed <= most)))
    print_markdown(("Decisions", "Count", *_GRADES, "Mistake or worse, at most", "Met"), rows)
    print(f"\nOf {len(plain_folds):,} plain folds, a solve blames {sum(plain_folds):,}.")


Planted = tuple[Observation, Action] | None


def _holding(seen: Observation, rng: Random, fits: Callable[[Cards], bool]) -> Observation | None:
    unseen = [card for card in DECK if card not in seen.board]
    for cards in (tuple(rng.sample(unseen, 2)) for _ in range(2000)):
        if fits(cards):
            return Observation(cards, seen.state, seen.legal)
    return None


def _folding_aces(seen: Observation, rng: Random) -> Planted:
    if seen.board or seen.state.round.aggressor is None:
        return None
    aces = _holding(seen, rng, lambda cards: {card.rank for card in cards} == {_ACE})
    return (aces, FOLD) if aces else None


def _folding_a_full_house(seen: Observation, rng: Random) -> Planted:
    if len(seen.board) < 5 or not seen.legal.call or len({card.rank for card in seen.board}) == 5:
        return None
    full = _holding(seen, rng, lambda cards: category_of(cards + seen.board) == FULL_HOUSE)
    return (full, FOLD) if full else None


def _shoving_seven_deuce(seen: Observation, rng: Random) -> Planted:
    if not seen.legal.raise_to or any(action != FOLD for action in seen.state.actions):
        return None
    rags = _holding(seen, rng, lambda cards: {card.rank for card in cards} == {_SEVEN, _DEUCE})
    return (rags, Action.raise_to(seen.legal.raise_to[1])) if rags else None


def _calling_with_nothing(seen: Observation, rng: Random) -> Planted:
    """The player to act goes all-in, and the next one calls."""
    if not seen.board or not seen.legal.raise_to:
        return None
    state, board = act(seen.state, Action.raise_to(seen.legal.raise_to[1])), seen.board

    def is_nothing(cards: Cards) -> bool:
        draws = [
            out for out in outs_of(cards, board) if category_of((*cards, *board, out)) >= STRAIGHT
        ]
        return category_of(cards + board) == category_of(board) == HIGH_CARD and not draws

    nothing = _holding(Observation((), state, legal_actions(state)), rng, is_nothing)
    return (nothing, CALL) if nothing else None


BLUNDERS = {
    "Folding aces to a raise": _folding_aces,
    "Folding a full house on the river": _folding_a_full_house,
    "An open all-in with 72 for 100 bb": _shoving_seven_deuce,
    "Calling all-in with no pair and no draw": _calling_with_nothing,
}


def caught(name: str, hands: list[Hand], seed: int) -> Iterator[bool]:
    """Plants the blunder in a random fitting spot of each hand that has one."""
    rng = Random(seed)
    for hand in hands:
        spots = [seen for seen, _ in decisions_of(hand)]
        planted = next(
            filter(None, (BLUNDERS[name](s, rng) for s in rng.sample(spots, len(spots)))), None
        )
        if planted:
            yield review_decision(Question(shipped_model(), *planted)).grade in (
                "mistake",
                "blunder",
            )


def blunders(run: Run) -> None:
    hands, rows = [*real_hands()[1], *real_hands()[0]], []
    for name in BLUNDERS:
        found = list(islice(caught(name, hands, run.seed), run.hands))
        share = sum(found) / len(found)
        rows.append((name, f"{len(found):,}", f"{share:.1%}", "95%", verdict(share >= 0.95)))
    print_markdown(("Planted in real spots", "Count", "Mistake or worse", "Target", "Met"), rows)
