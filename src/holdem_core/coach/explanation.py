"""Why a bot did what it did, from the same thinking that chose the action."""

from holdem_core.bots.bot import Bot, Strategy, Thought
from holdem_core.bots.expert import is_solved
from holdem_core.cards.card import spell_cards
from holdem_core.cards.notation import holding_index
from holdem_core.coach.choices import Choice, describe_choice
from holdem_core.coach.holding import describe_holding
from holdem_core.coach.odds import equity_against, rivals_at_the_price
from holdem_core.rules.action import Action
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call
from holdem_core.strategy.model import Model
from holdem_core.strategy.reading import read
from holdem_core.strategy.styles import Traits

_PURPOSES = {
    "value": "for value: it expects {equity:.0%} when called",
    "protection": "to protect a hand that is probably ahead, expecting {folds:.0%} folds",
    "semi-bluff": "as a semi-bluff, expecting {folds:.0%} folds and {equity:.0%} when called",
    "bluff": "as a bluff, expecting {folds:.0%} folds",
}
_VERBS = {"f": "folds", "cc": "calls", "cbr": "raises"}
_UNOPENED_VERBS = {**_VERBS, "cc": "checks", "cbr": "bets"}
# A gap this wide between the bot and balanced play is put down to its habits.
_HABIT = 0.25


def explain(
    model: Model, seen: Observation, action: Action, traits: Traits, seed: int
) -> tuple[str, Strategy]:
    thought, state, cards = Thought(model, seen, traits), seen.state, seen.known_cards()
    tally = thought.tally(seed)
    strategy, reading = thought.strategy(tally), read(model, state)
    rivals = [reading.ranges[p] for p in rivals_at_the_price(state, seen.legal.player)]
    holding = describe_holding(cards, state.board, rivals)
    held = spell_cards(sorted(cards, reverse=True))
    if state.board:
        clean = sum(out.clean for out in holding.outs)
        outs = f", {clean} clean out{'s' * (clean > 1)}" if clean else ""
        held += f" ({holding.name.lower()}{outs})"
    words = [
        f"It held {held}{_standing(seen, equity_against(cards, state.board, rivals).equity[0])}."
    ]

    often = _share(strategy, action)
    verb = (_VERBS if state.round.bet else _UNOPENED_VERBS)[action.kind]
    verb = "checks" if verb == "calls" and not seen.legal.call else verb
    options = thought.lookahead.values(tally) if thought.lookahead else []
    choices = [describe_choice(state, o, 0, holding, often) for o in options if o.action == action]
    words.append(f"Here it {verb} {often:.0%} of the time{_purpose(choices)}.")
    if is_solved(state, traits):
        words.append("It solved this street for both players' ranges.")
        plain = Bot("balanced", "expert", model=model).strategy(seen)
    else:
        plain = reading.policy.chances(model.balanced, holding_index(*cards))
    balanced = _share(plain, action)
    if traits.leanings != model.balanced.leanings and often - balanced >= _HABIT:
        words.append(f"That is a habit of this player's: balanced play does so {balanced:.0%}.")
    return " ".join(words), strategy


def _standing(seen: Observation, equity: float) -> str:
    state, (player, call, _) = seen.state, seen.legal
    if not state.board and state.round.aggressor is None:
        return ""
    price = f", at a price of {price_of_call(state, player, call):.0%}" if call else ""
    return f" and put its equity at {equity:.0%}{price}"


def _purpose(choices: list[Choice]) -> str:
    for choice in choices:
        if choice.purpose:
            kind, _, folds, equity = choice.purpose
            return ", " + _PURPOSES[kind].format(folds=folds, equity=equity)
    return ""


def _share(strategy: Strategy, action: Action) -> float:
    return sum(chance for other, chance in strategy.items() if other.kind == action.kind)
