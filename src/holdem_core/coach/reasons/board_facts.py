"""What is true after the flop: the ranges by class of hand, and where the player's cards stand."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import compress
from operator import mul

from holdem_core.cards.card import DECK, Card
from holdem_core.cards.notation import HOLDINGS, holding_index
from holdem_core.coach.case import Case, View
from holdem_core.coach.phrases import Phrase
from holdem_core.coach.reasons.claims import (
    Advantage,
    Blocks,
    Figure,
    Hands,
    Held,
    OwnBluffs,
    Relation,
    Reply,
    Standing,
)
from holdem_core.coach.reasons.facts import Facts
from holdem_core.coach.reasons.names import kind_name, own_name, plural_name, rival_name
from holdem_core.coach.reasons.words import Words, claim, listed
from holdem_core.kernel.board import EQUITY_ROW
from holdem_core.rules.state import FULL_BOARD
from holdem_core.strategy.hand_classes import UNPAIRED, Kind, classes_on, hand_class

# A kind is named only if it is this much of the hands in question, and a second one only if it is
# this much of the first.
_WORTH_NAMING, _BESIDE_THE_FIRST = 0.06, 0.3
_RANGE_ADVANTAGE, _MORE_OF_A_KIND = 0.54, 0.02
# A blocker removes this much more of one part of a range than of the rest, and this much of a kind.
_BLOCKER_EFFECT, _BLOCKED_KIND = 0.08, 0.2
STRONG: tuple[Kind, ...] = (
    "top-pair", "overpair", "two-pair", "trips", "set", "straight", "flush", "full-house",
)  # fmt: skip
_DRAWS: tuple[Kind, ...] = ("flush-draw", "straight-draw", "gutshot")
_PLACES = (
    (0.1, Standing("top"), "at the top of"),
    (0.33, Standing("high"), "high in"),
    (0.67, Standing("middle"), "in the middle of"),
    (0.9, Standing("low"), "low in"),
    (1.0, Standing("bottom"), "at the bottom of"),
)


class BoardFacts(Facts):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.held = hand_class(self.cards, self.board)
        self.ahead = Figure("ahead", self.view.holding.ahead or 0.0)
        self.is_river = len(self.board) == FULL_BOARD
        self._classes = classes_on(self.board)
        self._groups: dict[tuple[Relation | None, Kind], list[int]] = {}
        own = self.held.value
        for holding, one in enumerate(self._classes):
            if one:
                relation: Relation | None = (
                    "better" if one.value > own else "worse" if one.value < own else None
                )
                self._groups.setdefault((relation, one.kind), []).append(holding)

    @property
    def has_draw(self) -> bool:
        return not self.is_river and bool(self.held.has_flush_draw or self.held.straight_ranks)

    @property
    def is_drawing(self) -> bool:
        """Whether the hand's worth is mostly in its draw."""
        return self.has_draw and self.ahead.share < 0.5

    def name(self) -> Words:
        return claim(own_name(self.cards, self.board, self.held), Held(self.held.kind))

    def standing(self, *places: str) -> Words | None:
        """The hand's place in the player's own range, if it is one of these."""
        weights, equities = self.weights(self.player, self.view, self.board), self._equities
        own = equities[self.case.question.holding]
        above = sum(compress(weights, map(own.__lt__, equities)))
        level = sum(compress(weights, map(own.__eq__, equities)))
        rank = min((above + level / 2) / sum(weights), 1.0)
        standing, text = next((one, text) for most, one, text in _PLACES if rank <= most)
        return claim(f"{text} your range", standing) if standing.place in places else None

    def share(self, relation: Relation, at: int | None = None, reply: Reply | None = None) -> float:
        """Of the opponents' hands, or of those that so meet a bet."""
        weights = self.holdings(at, reply)
        return sum(self._by_kind(weights, relation).values()) / (sum(weights) or 1)

    def hands(
        self,
        relation: Relation,
        at: int | None = None,
        reply: Reply | None = None,
        *,
        unlike: int | None = None,
        among: Collection[Kind] | None = None,
    ) -> Words | None:
        """The commonest kinds. With `unlike`, only those that meet that bet in another way."""
        weights = self.holdings(at, reply)
        found = self._by_kind(weights, relation)
        if among:
            found = {kind: part for kind, part in found.items() if kind in among}
        if at is not None:
            whole = self._by_kind(self.holdings(at), relation)
            found = {kind: part for kind, part in found.items() if part > whole[kind] / 2}
        if unlike is not None:
            there = self._by_kind(self.holdings(unlike, reply), relation)
            found = {kind: part for kind, part in found.items() if there[kind] < whole[kind] / 2}
        kinds = _commonest(found, _WORTH_NAMING * max(sum(weights), 0.25))
        names = [rival_name(kind, relation, self.held) for kind in kinds]
        return claim(listed(names), Hands(kinds, relation, at, reply)) if kinds else None

    def beats_only_bluffs(self) -> bool:
        worse = self._by_kind(self.holdings(), "worse")
        bluffs = sum([part for kind, part in worse.items() if kind in UNPAIRED])
        return self.held.made != "air" and bluffs > 0.8 * sum(worse.values())

    def unpaired(self, player: int, view: View) -> Figure:
        weights = self.weights(player, view, self.board + self.cards)
        kinds = self._all_kinds(weights)
        share = sum([kinds.get(kind, 0.0) for kind in UNPAIRED]) / sum(weights)
        return Figure("unpaired", share, None, player, view is not self.view)

    def advantage(self, *, is_own: bool) -> Words | None:
        """The strong kinds that one of two ranges has more of, if the board favours it."""
        if len(self.rivals) > 1 or self.call:
            return None
        players = (self.player, self.rivals[0])
        own, other = [self.weights(player, self.view, self.board) for player in players]
        equity = sum(map(mul, own, self._equities)) / sum(own)
        if (equity if is_own else 1 - equity) < _RANGE_ADVANTAGE:
            return None
        rows = (own, other) if is_own else (other, own)
        more, less = [self._all_kinds(row, 1 / sum(row)) for row in rows]
        surplus = {kind: more[kind] - less[kind] for kind in STRONG if kind in more}
        kinds = _commonest(surplus, _MORE_OF_A_KIND)
        names = listed([plural_name(kind) for kind in kinds])
        return claim(names, Advantage(players[not is_own], kinds)) if kinds else None

    def own_bluffs(self, at: int) -> Words | None:
        """The draws that sound play bets, where it seldom bets these cards."""
        weights = self.weights(self.player, self.case.sound, self.board)
        whole = self._all_kinds(weights)
        betting = self._all_kinds(list(map(mul, weights, self.sound_chances("bets"))))
        least = self.usually(at) + 0.25
        found = {
            kind: betting[kind]
            for kind in _DRAWS
            if kind != self.held.kind and betting.get(kind, 0) > least * whole.get(kind, 0)
        }
        kinds = _commonest(found, 0.01 * sum(weights))
        return claim(listed(list(map(kind_name, kinds))), OwnBluffs(kinds)) if kinds else None

    def blocker(self, relation: Relation, at: int | None = None) -> Words | None:
        """The player's card that thins these hands, or those of them that go on against `at`."""
        if len(self.rivals) > 1:
            return None
        whole = self.holdings(blocked=True)
        going_on = whole if at is None else self.holdings(at, "continue", blocked=True)
        part = [0.0] * HOLDINGS
        for (its_relation, _), holdings in self._groups.items():
            for holding in holdings if its_relation == relation else ():
                part[holding] = going_on[holding]
        inside, outside = sum(part), sum(whole) - sum(part)
        if min(inside, outside) < _WORTH_NAMING:
            return None
        effects = {}
        for card in self.cards:
            removed = sum([part[holding] for holding in _holdings_with(card)])
            rest = sum([whole[holding] for holding in _holdings_with(card)]) - removed
            effects[card] = removed / inside - rest / outside
        if sum(effects.values()) < _BLOCKER_EFFECT:
            return None
        card = max(effects, key=effects.__getitem__)
        blocked: dict[Kind, float] = {}
        for holding in _holdings_with(card):
            if one := self._classes[holding]:
                blocked[one.kind] = blocked.get(one.kind, 0.0) + part[holding]
        kind = max(blocked, key=blocked.__getitem__)
        is_telling = kind in (*STRONG, *_DRAWS, "missed-draw")
        if not is_telling or blocked[kind] < _BLOCKED_KIND * self._all_kinds(whole)[kind]:
            return None
        return Words(Phrase("your ", card, f" blocks {kind_name(kind)}"), (Blocks(card, kind),))

    @cached_property
    def _equities(self) -> list[float]:
        """Against several, the product of those against each, which keeps their order."""
        equities = [1.0] * HOLDINGS
        for player in self.rivals:
            standing = self.view.appraisal.range_of(player).standing(self.board)
            equities = list(map(mul, equities, standing[EQUITY_ROW * HOLDINGS :]))
        return equities

    def _by_kind(self, weights: Sequence[float], relation: Relation) -> dict[Kind, float]:
        return {
            kind: sum(map(weights.__getitem__, holdings))
            for (its_relation, kind), holdings in self._groups.items()
            if its_relation == relation
        }

    def _all_kinds(self, weights: Sequence[float], scale: float = 1.0) -> dict[Kind, float]:
        sums: dict[Kind, float] = {}
        for (_, kind), holdings in self._groups.items():
            sums[kind] = sums.get(kind, 0.0) + scale * sum(map(weights.__getitem__, holdings))
        return sums


def _commonest(parts: Mapping[Kind, float], least: float) -> tuple[Kind, ...]:
    ranked = sorted(parts, key=parts.__getitem__, reverse=True)[:2]
    return tuple(
        [k for k in ranked if parts[k] >= max(least, _BESIDE_THE_FIRST * parts[ranked[0]])]
    )


def _holdings_with(card: Card) -> list[int]:
    return [holding_index(card, other) for other in DECK if other != card]
