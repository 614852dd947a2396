"""What is true before the flop: the hand's family, what dominates it, and what a seat plays."""

from functools import lru_cache

from holdem_core.cards.card import ACE, RANKS
from holdem_core.cards.classes import CLASS_NAMES, class_of, class_row
from holdem_core.cards.notation import HOLDINGS, HOLES
from holdem_core.coach.case import Case, View
from holdem_core.coach.reasons.claims import (
    Figure,
    Relation,
    Reply,
    Seat,
    StartingHands,
    WeakestPlayed,
)
from holdem_core.coach.reasons.facts import Facts
from holdem_core.coach.reasons.names import seat_name
from holdem_core.coach.reasons.words import Words, claim, listed, say
from holdem_core.rules.ranking import RANK_NAMES, plural_of
from holdem_core.rules.sizes import entered
from holdem_core.rules.state import NOT_ACTED

_TEN = RANKS.index("T")
# Domination explains something when it is by, or of, this much of the hands in question.
_OFTEN, _RARE = 0.1, 0.003


class PreflopFacts(Facts):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.high, self.low = max(self.cards).rank, min(self.cards).rank
        self.is_pair = self.high == self.low
        self.is_suited = self.cards[0].suit == self.cards[1].suit
        self.is_raised = self.bettor is not None
        self.entrants = entered(self.state, self.player)
        self.has_acted = self.state.acted_at[self.player] != NOT_ACTED

    @property
    def is_speculative(self) -> bool:
        """Whether it plays for a set, a straight or a flush more than for top pair."""
        if self.is_pair:
            return self.high < _TEN
        return (
            self.is_suited and self.low < _TEN and (self.high - self.low <= 2 or self.high == ACE)
        )

    def merit(self) -> str:
        if self.is_pair:
            return "a pair is ahead of most hands already"
        if self.low >= _TEN:
            return "two high cards make strong pairs"
        if self.high == ACE:
            return (
                "it can make the nut flush" if self.is_suited else "an ace is often the best hand"
            )
        if self.is_suited:
            return f"it can make {'straights and ' * (self.high - self.low <= 3)}flushes"
        return "a high card is worth a lot here" if self.high >= _TEN else "even low cards will do"

    def flaw(self) -> str:
        if self.is_pair:
            return "this pair seldom wins without a set"
        if self.low >= _TEN:
            return "it too often meets the same high card with a better kicker"
        if self.is_suited:
            return "being suited is not enough"
        if self.high >= _TEN:
            return "one high card with a weak kicker makes second-best pairs"
        return "low offsuit cards seldom make the best hand"

    def name(self) -> Words:
        """A pair is spelt out, so that it is not taken for an amount."""
        pair = f"pocket {plural_of(self.high)}"
        return say(pair if self.is_pair else CLASS_NAMES[class_of(self.cards)])

    def seat(self) -> Words:
        return claim(seat_name(self.position), Seat(self.position))

    def width(self, player: int, view: View) -> float:
        return sum(view.appraisal.range_of(player).weights) / HOLDINGS

    def dominated(self) -> Figure:
        """How much of the raiser's range dominates the hand."""
        weights, better = self.holdings(), _related(self.high, self.low, "better")
        return Figure("dominated", sum([weights[h] for held in better.values() for h in held]))

    def hands(
        self,
        relation: Relation,
        at: int | None = None,
        reply: Reply | None = None,
        *,
        unlike: int | None = None,
    ) -> Words | None:
        """The commonest that dominate the hand or that it dominates, if there are many."""
        if self.high < _TEN and not self.is_pair:
            return None
        weights, whole = self.holdings(at, reply), self.holdings(at)
        there = self.holdings(unlike, reply) if unlike else [0.0] * HOLDINGS
        found = {}
        for name, holdings in _related(self.high, self.low, relation).items():
            part, of, other = [sum([row[h] for h in holdings]) for row in (weights, whole, there)]
            if part > of / 2 > other and part > _RARE * sum(weights):
                found[name] = part
        if sum(found.values()) <= _OFTEN * sum(weights):
            return None
        # Of those that are about as common, the strongest teach most.
        found = {name: found[name] for name in found if RANKS[self.high] in name} or found
        most = max(found.values())
        names = tuple([name for name, part in found.items() if part >= 0.6 * most][:2])
        return claim(listed(names), StartingHands(names, relation, at, reply))

    def family(self) -> tuple[Words, bool] | None:
        """How far down sound play goes with hands like this, and whether this is among them."""
        chances, size = class_row(self.sound_chances("plays")), len(RANKS)
        if self.is_pair:
            family, members = "pair", [rank * size + rank for rank in range(size)]
        else:
            family = f"{'suited' if self.is_suited else 'offsuit'} {RANK_NAMES[self.high]}"
            members = [
                self.high * size + rank if self.is_suited else rank * size + self.high
                for rank in range(self.high)
            ]
        is_played = [chances[member] >= 0.5 for member in members]
        if self.has_acted or is_played != sorted(is_played):
            return None
        if not any(is_played):
            return (claim(f"no {family}", WeakestPlayed(None)), False) if self.high > _TEN else None
        weakest = CLASS_NAMES[members[is_played.index(True)]]
        text = f"every {family}" if all(is_played) else f"no {family} below {weakest}"
        if is_played[self.low] and not all(is_played):
            text = f"every {family} from {weakest} up"
        return claim(text, WeakestPlayed(weakest)), is_played[self.low]


@lru_cache(maxsize=8)
def _related(high: int, low: int, relation: Relation) -> dict[str, list[int]]:
    """The holdings that dominate these ranks, or that they dominate, from the strongest down."""
    related: dict[str, list[int]] = {}
    for holding in reversed(range(HOLDINGS)):
        theirs = HOLES[holding][1].rank, HOLES[holding][0].rank
        pair = (theirs, (high, low)) if relation == "better" else ((high, low), theirs)
        if _dominates(*pair):
            related.setdefault(RANKS[theirs[0]] + RANKS[theirs[1]], []).append(holding)
    return related


def _dominates(one: tuple[int, int], other: tuple[int, int]) -> bool:
    """A shared rank with a better kicker, a higher pair, or a pair of the other's high card."""
    if one[0] == one[1]:
        return one[0] > other[0] if other[0] == other[1] else one[0] == other[0]
    is_shared = other[0] != other[1] and bool(set(one) & set(other))
    return is_shared and sum(one) > sum(other)
