"""The policy: in one public spot, the chance of each action for all 1,326 holdings at once."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from math import log
from typing import NamedTuple

from holdem_core.cards.notation import HOLDINGS
from holdem_core.kernel import rows
from holdem_core.kernel.board import Description, ranked_board
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import Legal, act, legal_actions
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.sizes import effective_all_in
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.strategy.aggressors import Aggressors
from holdem_core.strategy.model import Model
from holdem_core.strategy.postflop_features import describe_postflop, describe_range
from holdem_core.strategy.preflop_features import describe_preflop
from holdem_core.strategy.price import style_weight
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.sizing import postflop_sizes, preflop_sizes
from holdem_core.strategy.styles import FLAT, Traits, added

FOLD_SLOT, CALL_SLOT, FIRST_RAISE_SLOT = range(3)

Menu = tuple[Action | None, ...]
"""Fold, call, and raises from small to large, where each is on offer."""
RangeStrategy = Mapping[Action, Numbers]
"""How often each holding takes each action."""

# Log-odds that no leaning overcomes.
_NEVER = -100.0
_RIVER_HOLDINGS = 1081


class Policy:
    def __init__(
        self,
        model: Model,
        state: State,
        aggressors: Aggressors,
        menu: Menu,
        logits: Numbers,
        strength: Numbers,
        draws: "Numbers | None" = None,
    ):
        self.menu = menu
        self._strength = strength
        """From 0 to 1: a percentile before the flop, equity after it."""
        self._draws = draws
        self._model, self._tuned = model, model.parameters
        self._state, self._aggressors, self._logits = state, aggressors, logits

    def choices(self, traits: Traits) -> Numbers:
        """A row for each slot of the menu. Nobody makes their rarest choices."""
        return self._balanced if traits == self._model.balanced else self._choices(traits)

    def strategy(self, traits: Traits) -> RangeStrategy:
        table = self.choices(traits)
        return {
            action: rows.mix_rows(table, [float(offer == action) for offer in self.menu])
            for action in self.menu
            if action
        }

    def chances(self, traits: Traits, holding: int) -> dict[Action, float]:
        """One holding's strategy."""
        by_slot = self.choices(traits)[holding::HOLDINGS]
        chances: dict[Action, float] = {}
        for action, chance in zip(self.menu, by_slot, strict=True):
            if action:
                chances[action] = chances.get(action, 0.0) + chance
        return chances

    def responses(self, traits: Traits) -> Numbers:
        """A row of chances of folding, and one of raising."""
        table = self.choices(traits)
        raises = [float(slot >= FIRST_RAISE_SLOT) for slot in range(len(self.menu))]
        return table[:HOLDINGS] + rows.mix_rows(table, raises)

    def narrow(self, before: Range, action: Action, traits: Traits) -> Range:
        """The range of a player with these traits, once they have taken this action."""
        likelihood = rows.mix_rows(self.choices(traits), self._evidence(action))
        return Range(rows.narrow(before.weights, likelihood, self._tuned.narrowing.floor))

    def _evidence(self, action: Action) -> list[float]:
        """How far the action counts as each slot.

        A size between two counts as some of each, and one below the smallest partly as no bet.
        """
        if action.kind != "cbr":
            slot = FOLD_SLOT if action == FOLD else CALL_SLOT
            return [float(other == slot) for other in range(len(self.menu))]
        bet = self._state.round.bet
        sizes = [offer.to - bet if offer else 0 for offer in self.menu[FIRST_RAISE_SLOT:]]
        size = action.to - bet
        below = max([other for other in sizes if 0 < other <= size], default=0)
        above = min([other for other in sizes if other >= size], default=below)
        upper = log(size / below) / log(above / below) if 0 < below < above else 1.0
        upper = size / above if self._state.board and not below else upper
        shares = {below: 1 - upper, above: upper}
        least = self._tuned.narrowing.other_sizes
        raises = [max(shares.get(other, 0.0), least) if other else 0.0 for other in sizes]
        return [0.0, shares.get(0, 0.0), *raises]

    @cached_property
    def _balanced(self) -> Numbers:
        return self._choices(self._model.balanced)

    def _choices(self, traits: Traits) -> Numbers:
        state, leanings, is_raised = self._state, traits.leanings, bool(self._aggressors.raisers)
        raises = self.menu[FIRST_RAISE_SLOT:]
        if state.board:
            stay, push = leanings.stay, leanings.raise_ if is_raised else leanings.bet
            push = added(push, leanings.slow_play, len(state.board) < FULL_BOARD)
            middle = (len(raises) - raises.count(None) - 1) / 2
            pushes = [added(push, leanings.size, step - middle) for step in range(len(raises))]
        else:
            stay = leanings.defend if is_raised else leanings.enter
            push = leanings.reraise if is_raised else leanings.open
            usual, jam = raises
            # A taste for raising is met by the ordinary raise, where there is one.
            pushes = [push, tuple([min(k, 0.0) for k in push]) if usual and usual != jam else push]
        weight, logits = style_weight(self._tuned.price, state, legal_actions(state)), self._logits
        if traits.chase and self._draws:
            logits = _shifted(logits, FOLD_SLOT, self._draws, -weight * traits.chase)
        curves = [added(FLAT, stay, -weight), FLAT, *pushes]
        table = rows.choices(logits, [bool(one) for one in self.menu], curves, self._strength)
        return rows.without_rare_choices(table, traits.least_chances[bool(state.board)])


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
    model: Model, state: State, ranges: Sequence[Range], shares: Sequence[float]
) -> PostflopInputs:
    """For a player who may bet or raise these shares of the pot."""
    legal, board = legal_actions(state), ranked_board(state.board)
    own, rivals = ranges[legal.player], [ranges[p] for p in state.live if p != legal.player]
    standings = [rival.standing(state.board) for rival in rivals]
    price = price_of_call(state, legal.player, legal.call)
    sizes = postflop_sizes(shares, state, legal)
    shared = [
        *describe_postflop(model.parameters.features, state, legal, sizes),
        *describe_range([board.profile(own.weights, standing) for standing in standings]),
        *describe_range([board.profile(one.weights, own.standing(state.board)) for one in rivals]),
    ]
    holdings = board.describe(own.weights, standings, price)
    return PostflopInputs(_menu(legal, sizes), shared, holdings)


def usual_shares(model: Model, state: State) -> tuple[float, ...]:
    return model.parameters.sizing.postflop[state.street - 1][state.round.bet > 0]


def postflop_policy(
    model: Model, state: State, aggressors: Aggressors, ranges: Sequence[Range]
) -> Policy:
    menu, shared, holdings = postflop_inputs(model, state, ranges, usual_shares(model, state))
    tables = model.network("facing" if menu[FOLD_SLOT] else "leading")
    spot = rows.layer(tables["shared"], shared, rectified=True)
    biases = rows.layer(tables["biases"], spot, rectified=False)
    layers = tables["first"], tables["second"], tables["third"]
    logits = rows.holding_logits(holdings.features, layers, biases)
    if len(state.board) == FULL_BOARD:
        logits = _playing_the_nuts(state, menu, logits)
    return Policy(model, state, aggressors, menu, logits, holdings.strength, holdings.draws)


def _playing_the_nuts(state: State, menu: Menu, logits: Numbers) -> Numbers:
    """They are never folded, nor shown down when one more raise was on offer."""
    nuts = ranked_board(state.board).unbeaten()
    logits = _shifted(logits, FOLD_SLOT, nuts, _NEVER)
    is_last_word = menu[FIRST_RAISE_SLOT] and act(state, CALL).actor is None
    is_on_the_board = sum(nuts) == _RIVER_HOLDINGS
    if is_last_word and not is_on_the_board:
        return _shifted(logits, CALL_SLOT, nuts, _NEVER)
    return logits


def _shifted(logits: Numbers, slot: int, row: Numbers, times: float) -> Numbers:
    start, end = slot * HOLDINGS, (slot + 1) * HOLDINGS
    return logits[:start] + rows.mix_rows(logits[start:end] + row, (1, times)) + logits[end:]


def _menu(legal: Legal, sizes: Sequence[int | None]) -> Menu:
    raises = [Action("cbr", to) if to else None for to in sizes]
    return (FOLD if legal.call else None, CALL, *raises)


@lru_cache(maxsize=4)
def _preflop_strength(model: Model) -> Numbers:
    return rows.class_rows([1.0], model.network("preflop")["quality"])
