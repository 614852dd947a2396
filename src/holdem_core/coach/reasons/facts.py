"""What is true of a decision on any street, each fact with its claim."""

from math import prod
from operator import mul
from typing import Literal

from holdem_core.cards.card import Cards
from holdem_core.cards.notation import HOLDINGS, holding_index
from holdem_core.coach.appraisal import Option
from holdem_core.coach.case import Case, View
from holdem_core.coach.choices import Purpose
from holdem_core.coach.phrases import Amount
from holdem_core.coach.reasons.claims import Behind, Figure, Position, Reply
from holdem_core.coach.reasons.names import counted
from holdem_core.coach.reasons.words import Words, claim
from holdem_core.rules.seating import position_names
from holdem_core.rules.sizes import chips_behind, effective_all_in, entered
from holdem_core.rules.state import FULL_BOARD, NOT_ACTED

# A bet of more than this many pots is explained by its size.
_OVERBET = 2.5


class Facts:
    """Actions are places among the options. Opponents are those that the grade rests on."""

    def __init__(self, case: Case) -> None:
        seen = case.question.seen
        self.case, self.view, self.state = case, case.view, seen.state
        self.cards, self.board = seen.known_cards(), seen.board
        self.player, self.call, _ = seen.legal
        self.rivals = [p for p in seen.state.live if p != self.player]
        self.bettor = seen.state.round.aggressor
        self.position = position_names(seen.state.setup)[self.player]
        self.equity, self.price = Figure("equity", self.view.equity), Figure("price", case.price)
        self.stack = effective_all_in(self.state, self.player) - self.state.bets[self.player]

    @property
    def margin(self) -> int:
        """By how many points the equity is above the price, as both are shown."""
        return self.equity.percent - self.price.percent

    @property
    def is_last_bet(self) -> bool:
        """Whether a call ends the player's betting."""
        return len(self.board) == FULL_BOARD or self.stack <= self.call

    @property
    def left_to_win(self) -> Amount:
        """After a call."""
        limit = self.case.question.model.parameters.features.limit_bets_per_street
        return self.amount(round(chips_behind(self.state, self.player, self.call, limit)))

    @property
    def acts_last(self) -> bool:
        rivals = self.rivals if self.board else entered(self.state, self.player) or self.rivals
        return self.player > max(rivals)

    @property
    def waiting(self) -> int:
        """How many opponents have yet to act on the present bet."""
        state = self.state
        return sum(
            [
                state.stacks[p] > 0
                and (state.acted_at[p] == NOT_ACTED or state.bets[p] < state.round.bet)
                for p in self.rivals
            ]
        )

    def placed(self) -> Words:
        return claim(
            "in position" if self.acts_last else "out of position", Position(self.acts_last)
        )

    def behind(self) -> Words:
        return claim(f"{counted(self.waiting, 'player')} still to act", Behind(self.waiting))

    def amount(self, chips: int) -> Amount:
        return Amount(chips, self.case.question.seen.big_blind)

    def kind(self, at: int) -> str:
        return self.view.choices[at].move.kind

    def purpose(self, at: int) -> Purpose:
        purpose = self.view.choices[at].purpose
        assert purpose
        return purpose

    def risk(self, at: int) -> int:
        to = self.view.choices[at].action.to
        return min(to - self.state.bets[self.player], self.stack)

    def is_all_in(self, at: int) -> bool:
        return self.risk(at) == self.stack

    def is_overbet(self, at: int) -> bool:
        return self.risk(at) > _OVERBET * (self.case.question.pot + self.call) + self.call

    def folds(self, at: int) -> Figure:
        return Figure("folds", self.purpose(at).all_fold, at)

    def raises(self, at: int) -> Figure:
        responses = self.view.choices[at].responses
        return Figure("raises", 1 - prod([1 - one.raise_ for one in responses]), at)

    def called(self, at: int) -> Figure:
        return Figure("called", self.purpose(at).equity_when_called, at)

    def needed(self, at: int) -> Figure:
        return Figure("needed", self.risk(at) / (self.risk(at) + self.case.question.pot), at)

    def usually(self, at: int) -> float:
        """How often sound play takes this kind of action with these cards."""
        kind = self.view.choices[at].action.kind
        return sum([one.usual for one in self.view.choices if one.action.kind == kind])

    def range_share(self, measure: Literal["bets", "plays", "checks"]) -> Figure:
        """Of the player's own range, in sound play."""
        weights = self.weights(self.player, self.case.sound, self.board)
        chances = self.sound_chances(measure)
        return Figure(measure, sum(map(mul, weights, chances)) / sum(weights))

    def sound_chances(self, measure: Literal["bets", "plays", "checks"]) -> list[float]:
        kinds = {"bets": ("cbr",), "plays": ("cc", "cbr"), "checks": ("cc",)}[measure]
        options = self.case.sound.appraisal.options
        rows = [one.strategy for one in options if one.action.kind in kinds]
        return list(map(sum, zip([0.0] * HOLDINGS, *rows, strict=True)))

    def weights(self, player: int, view: View, visible: Cards) -> list[float]:
        weights = list(view.appraisal.range_of(player).weights)
        for card in visible:
            for other in range(52):
                if other != card:
                    weights[holding_index(card, other)] = 0.0
        return weights

    def holdings(
        self, at: int | None = None, reply: Reply | None = None, *, blocked: bool = False
    ) -> list[float]:
        """Opponents' ranges, pooled: the bettor's, or the part of each that so meets the bet `at`.

        With `blocked`, the holdings that the player's own cards rule out are left in.
        """
        options = self.view.appraisal.options
        players = self.rivals if self.bettor is None else [self.bettor]
        pooled = [0.0] * HOLDINGS
        for player in players if at is None else options[at].responses:
            weights = self.weights(player, self.view, self.board + (() if blocked else self.cards))
            scale = 1 / sum(weights)
            if at is not None and reply:
                weights = list(map(mul, weights, _replying(options[at], player, reply)))
            pooled = [so_far + scale * one for so_far, one in zip(pooled, weights, strict=True)]
        return pooled


def _replying(option: Option, player: int, reply: Reply) -> list[float]:
    folds, raises = option.responses[player]
    if reply == "call":
        return [1 - fold - raise_ for fold, raise_ in zip(folds, raises, strict=True)]
    if reply == "continue":
        return [1 - fold for fold in folds]
    return list(folds if reply == "fold" else raises)
