"""Why a bot did what it did, from the same thinking that chose the action."""

from math import prod

from holdem_core.bots.bot import Bot, BotDecision, Strategy, is_solved
from holdem_core.cards.card import Cards
from holdem_core.cards.notation import holding_index
from holdem_core.coach.choices import purpose_kind
from holdem_core.coach.holding import Holding, describe_holding
from holdem_core.coach.odds import equity_against, rivals_at_the_price
from holdem_core.coach.phrases import EQUITY, PRICE, Phrase, Term
from holdem_core.kernel.matchup import WHOLE
from holdem_core.rules.action import Action
from holdem_core.rules.betting import actor_of
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.prizes import prizes_at_stake
from holdem_core.rules.state import State
from holdem_core.strategy.lookahead import ActionValue, Lookahead, beliefs_of, opponents_of
from holdem_core.strategy.model import Model
from holdem_core.strategy.reading import read
from holdem_core.strategy.styles import Traits

_VERBS = {"f": "folds", "cc": "calls", "cbr": "raises"}
_UNOPENED_VERBS = {**_VERBS, "cc": "checks", "cbr": "bets"}
# A gap this wide between the bot and balanced play is put down to its style.
_STYLE_GAP = 0.25


def explain(
    model: Model, seen: Observation, action: Action, traits: Traits, seed: int
) -> tuple[Phrase, Strategy]:
    decision, state, cards = BotDecision(model, seen, traits), seen.state, seen.known_cards()
    tally = decision.tally(seed)
    strategy, reading = decision.strategy(tally), read(model, state)
    rivals = [reading.ranges[p] for p in rivals_at_the_price(state, seen.legal.player)]
    holding = describe_holding(cards, state.board, rivals)
    equity = equity_against(cards, state.board, rivals).equity[0]
    words: list[Phrase | str] = [
        Phrase("It held ", _held(cards, holding, state.board), _equity_and_price(seen, equity), ".")
    ]

    often = _share(strategy, action)
    verb = (_VERBS if state.round.bet else _UNOPENED_VERBS)[action.kind]
    verb = "checks" if verb == "calls" and not seen.legal.call else verb
    purpose: Phrase | str = ""
    if action.to and state.board and not is_solved(model, state, traits):
        lookahead = Lookahead(beliefs_of(reading), cards, [action])
        (bet,) = lookahead.values(lookahead.tally(model.balanced.trials, seed, WHOLE))
        purpose = _purpose(state, holding, bet)
    words.append(Phrase(f" Here it {verb} {often:.0%} of the time", purpose, "."))
    if is_solved(model, state, traits):
        aim = ", playing for prizes" if prizes_at_stake(state.setup) else ""
        words.append(f" It solved this spot for the players' ranges{aim}.")
        plain = Bot("balanced", "expert", model=model).strategy(seen)
    else:
        plain = reading.policy.chances(model.balanced, holding_index(*cards))
    balanced = _share(plain, action)
    if traits.leanings != model.balanced.leanings and often - balanced >= _STYLE_GAP:
        words.append(f" That is a habit of this player's: balanced play does so {balanced:.0%}.")
    return Phrase(*words), strategy


def _held(cards: Cards, holding: Holding, board: Cards) -> Phrase:
    held = Phrase(*sorted(cards, reverse=True))
    if not board:
        return held
    clean = sum(out.clean for out in holding.outs)
    outs = Phrase(f", {clean} clean ", Term("outs", "outs" if clean > 1 else "out"))
    return Phrase(held, f" ({holding.made.name.lower()}", outs if clean else "", ")")


def _equity_and_price(seen: Observation, equity: float) -> Phrase:
    state, (player, call, _) = seen.state, seen.legal
    if not state.board and state.round.aggressor is None:
        return Phrase()
    price = Phrase(", at a ", PRICE, f" of {price_of_call(state, player, call):.0%}")
    return Phrase(" and put its ", EQUITY, f" at {equity:.0%}", price if call else "")


def _purpose(state: State, holding: Holding, bet: ActionValue) -> Phrase | str:
    all_fold = prod(
        [
            f
            for f, p in zip(bet.folds, opponents_of(state, actor_of(state)), strict=True)
            if state.stacks[p]
        ]
    )
    folds, called = f"{all_fold:.0%} folds", f"{bet.equity:.0%} when called"
    match purpose_kind(state, holding, all_fold, bet.equity):
        case "value":
            return f", for value: it expects {called}"
        case "protection":
            return f", to protect a hand that is probably ahead, expecting {folds}"
        case "semi-bluff":
            term = Term("semi-bluff", "semi-bluff")
            return Phrase(", as a ", term, f", expecting {folds} and {called}")
        case "bluff":
            return f", as a bluff, expecting {folds}"


def _share(strategy: Strategy, action: Action) -> float:
    return sum(chance for other, chance in strategy.items() if other.kind == action.kind)
