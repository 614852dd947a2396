"""The policy: in one public spot, the chance of each action for all 1,326 holdings at once."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import log, sqrt
from typing import NamedTuple

from holdem_core.cards.notation import HOLDINGS
from holdem_core.kernel import rows
from holdem_core.kernel.board import Description, ranked_board
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import Legal, legal_actions
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.sizes import effective_all_in
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.strategy.aggressors import Aggressors
from holdem_core.strategy.defence import minimum_defence_frequency
from holdem_core.strategy.model import Model
from holdem_core.strategy.postflop_features import describe_postflop
from holdem_core.strategy.preflop_features import describe_preflop
from holdem_core.strategy.price import fold_leaning, style_weight
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.sizing import postflop_sizes, preflop_sizes
from holdem_core.strategy.styles import EVEN, FLAT, Curve, Traits, added

FOLD_SLOT, CALL_SLOT, FIRST_RAISE_SLOT = range(3)

Menu = tuple[Action | None, ...]
"""Fold, call, and raises from small to large, where each is on offer."""


class Policy:
    def __init__(
        self,
        model: Model,
        state: State,
        aggressors: Aggressors,
        menu: Menu,
        logits: Numbers,
        strength: Numbers,
    ):
        self.menu = menu
        self.strength = strength
        """From 0 to 1: a percentile before the flop, equity after it."""
        self._model, self._tuned = model, model.parameters
        self._state, self._aggressors, self._logits = state, aggressors, logits

    def choices(self, traits: Traits) -> Numbers:
        """A row for each slot of the menu."""
        return self._balanced if traits == self._model.balanced else self._choices(traits)

    def expected(self, traits: Traits) -> Numbers:
        """The same, as others should expect it: a character never makes their rarest choices."""
        if traits == self._model.balanced:
            return self._balanced
        return rows.without_rare_choices(self._choices(traits), traits.least_chance)

    def chances(self, traits: Traits, holding: int) -> dict[Action, float]:
        """One holding's strategy."""
        return self.by_action(self.choices(traits)[holding::HOLDINGS])

    def by_action(self, by_slot: Numbers) -> dict[Action, float]:
        """Adds up the slots that hold the same action."""
        chances: dict[Action, float] = {}
        for action, chance in zip(self.menu, by_slot, strict=True):
            if action:
                chances[action] = chances.get(action, 0.0) + chance
        return chances

    def responses(self, traits: Traits) -> Numbers:
        """A row of chances of folding, and one of raising."""
        table = self.expected(traits)
        raises = [float(slot >= FIRST_RAISE_SLOT) for slot in range(len(self.menu))]
        return table[:HOLDINGS] + rows.mix_rows(table, raises)

    def narrow(self, before: Range, action: Action, traits: Traits) -> Range:
        """The range of a player with these traits, once they have taken this action."""
        likelihood = rows.mix_rows(self.expected(traits), self.evidence(action))
        curve = self._overbet_curve(action)
        floor = self._tuned.narrowing.floor
        return Range(rows.narrow(before.weights, likelihood, curve, self.strength, floor))

    def evidence(self, action: Action) -> list[float]:
        """How far the action counts as each slot. A size between two counts as some of each."""
        if action.kind != "cbr":
            slot = FOLD_SLOT if action == FOLD else CALL_SLOT
            return [float(other == slot) for other in range(len(self.menu))]
        bet = self._state.round.bet
        sizes = [offer.to - bet if offer else 0 for offer in self.menu[FIRST_RAISE_SLOT:]]
        size = action.to - bet
        below = max([other for other in sizes if 0 < other <= size], default=0)
        above = min([other for other in sizes if other >= size], default=below)
        upper = log(size / below) / log(above / below) if 0 < below < above else 1.0
        shares = {below: 1 - upper, above: upper}
        least = self._tuned.narrowing.other_sizes
        return [0.0, 0.0, *[max(shares.get(other, 0.0), least) for other in sizes]]

    @cached_property
    def _balanced(self) -> Numbers:
        return self._choices(self._model.balanced)

    def _choices(self, traits: Traits) -> Numbers:
        leanings, is_raised = traits.leanings, bool(self._aggressors.raisers)
        raises = len(self.menu) - FIRST_RAISE_SLOT
        if self._state.board:
            stay, push = leanings.stay, leanings.raise_ if is_raised else leanings.bet
            push = added(push, leanings.slow_play, len(self._state.board) < FULL_BOARD)
            pushes = [added(push, leanings.size, step - 1) for step in range(raises)]
        else:
            stay = leanings.defend if is_raised else leanings.enter
            push = leanings.reraise if is_raised else leanings.open
            usual, jam = self.menu[FIRST_RAISE_SLOT:]
            # A taste for raising is met by the ordinary raise, where there is one.
            pushes = [push, tuple([min(k, 0.0) for k in push]) if usual and usual != jam else push]
        legal = legal_actions(self._state)
        weight = style_weight(self._tuned.price, self._state, legal)
        folding = fold_leaning(self._tuned.price, self._state, legal, added(FLAT, stay, weight))
        curves = [folding, FLAT, *pushes]
        offered = [action is not None for action in self.menu]
        inverse_temperature = 1 - weight * (1 - traits.inverse_temperature)
        return rows.choices(self._logits, offered, inverse_temperature, curves, self.strength)

    def _overbet_curve(self, action: Action) -> Curve:
        state = self._state
        if action.kind != "cbr" or not state.board:
            return EVEN
        player, call, _ = legal_actions(state)
        size = min(action.to, effective_all_in(state, player)) - state.round.bet
        usual = min(self._tuned.sizing.pot_shares[-1] * (state.pot + call) / size, 1.0)
        excess = 1 - usual * sqrt(usual)
        return added(added(FLAT, EVEN, 1 - excess), self._tuned.narrowing.overbet, excess)


def preflop_policy(
    model: Model, state: State, aggressors: Aggressors, raise_to: int | None = None
) -> Policy:
    """With `raise_to`, the policy of a player whose ordinary raise is that amount."""
    legal, tables, tuned = legal_actions(state), model.network("preflop"), model.parameters
    usual, jam = preflop_sizes(tuned.sizing, state, legal, len(aggressors.raisers))
    all_in = effective_all_in(state, legal.player)
    is_jamming = raise_to is not None and raise_to >= all_in
    if raise_to is not None and not is_jamming:
        usual = raise_to
    is_deep = all_in > tuned.sizing.largest_jam * (state.pot + legal.call)
    if usual and jam and is_deep and not is_jamming:
        jam = usual
    hidden = rows.layer(
        tables["first"],
        describe_preflop(tuned.features, state, aggressors, legal, usual),
        rectified=True,
    )
    hidden = rows.layer(tables["second"], hidden, rectified=True)
    logits = rows.class_rows(
        rows.layer(tables["third"], hidden, rectified=False), tables["patterns"]
    )
    return Policy(
        model, state, aggressors, _menu(legal, (usual, jam)), logits, _preflop_strength(model)
    )


class PostflopInputs(NamedTuple):
    """All that the postflop network is told."""

    menu: Menu
    shared: list[float]
    holdings: Description


def postflop_inputs(
    model: Model, state: State, aggressors: Aggressors, ranges: Sequence[Range]
) -> PostflopInputs:
    legal = legal_actions(state)
    price = price_of_call(state, legal.player, legal.call)
    standings = [ranges[p].standing(state.board) for p in state.live if p != legal.player]
    holdings = ranked_board(state.board).describe(ranges[legal.player].weights, standings, price)
    shared = describe_postflop(model.parameters.features, state, aggressors, legal, price, holdings)
    return PostflopInputs(
        _menu(legal, postflop_sizes(model.parameters.sizing, state, legal)), shared, holdings
    )


def postflop_policy(
    model: Model, state: State, aggressors: Aggressors, ranges: Sequence[Range]
) -> Policy:
    menu, shared, holdings = postflop_inputs(model, state, aggressors, ranges)
    tables = model.network("facing" if menu[FOLD_SLOT] else "leading")
    biases = rows.layer(tables["shared"], shared, rectified=False)
    logits = rows.holding_logits(holdings.features, tables["hidden"], tables["output"], biases)
    if menu[FOLD_SLOT]:
        legal = legal_actions(state)
        own, offered = ranges[legal.player].weights, [action is not None for action in menu]
        defence = minimum_defence_frequency(model.parameters.defence, state, legal)
        ranked_board(state.board).limit_folds(own, 1 - defence, offered, logits)
    return Policy(model, state, aggressors, menu, logits, holdings.strength)


def _menu(legal: Legal, sizes: Sequence[int | None]) -> Menu:
    raises = [Action("cbr", to) if to else None for to in sizes]
    return (FOLD if legal.call else None, CALL, *raises)


@lru_cache(maxsize=4)
def _preflop_strength(model: Model) -> Numbers:
    return rows.class_rows([1.0], model.network("preflop")["quality"])
