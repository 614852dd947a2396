"""The review of one decision. It is built from an Observation, so no hidden card can sway it."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from holdem_core.arguments import require_kind, shown, whole_number
from holdem_core.cards.notation import holding_index
from holdem_core.coach.beliefs import Step, follow
from holdem_core.coach.choices import Choice, actions_to_compare, describe_choice, how_usual
from holdem_core.coach.grades import Grade, best_sound_option, judge
from holdem_core.coach.holding import Holding, describe_holding
from holdem_core.coach.odds import equity_against, rivals_at_the_price
from holdem_core.coach.phrases import Phrase
from holdem_core.coach.sentences import Odds, verdict_sentence
from holdem_core.coach.solving import Solved, Solving, is_solvable
from holdem_core.coach.values import Valuation
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.betting import act
from holdem_core.rules.hand import Hand, decisions_of
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call, winnable
from holdem_core.rules.sizes import effective_all_in, entered, nearest_action
from holdem_core.rules.state import FULL_BOARD, STREETS, Street
from holdem_core.solver.methods import Method, fast_method
from holdem_core.solver.spot import Spot
from holdem_core.strategy.model import Model, shipped_model
from holdem_core.strategy.preflop_solving import solved_play
from holdem_core.strategy.reading import Reading, Reads

# Most decisions are folds as plain as this by the policy, and solving for them would slow grading.
_PLAIN_FOLD = 0.95

Fault = Literal["folded", "called", "passive", "aggressive", "size"]
Situation = Literal[
    "first-in", "limped", "initiative", "no-bet", "vs-bet", "vs-raise", "vs-reraise"
]


class Review(NamedTuple):
    player: int
    street: Street
    action: Action
    price: float
    equity: float
    options: list[Choice]
    loss_bb: float
    grade: Grade
    sentence: str
    best: int
    loss_stderr_bb: float
    equity_stderr: float
    holding: Holding
    fault: Fault | None
    situation: Situation
    phrase: Phrase
    """The sentence as typed parts."""
    ranges: dict[int, list[Step]]
    solution: Solved | None
    """Where the solver gave the values, and not lookahead."""

    @property
    def method(self) -> Literal["solver", "lookahead"]:
        return "solver" if self.solution else "lookahead"


def review_hand(
    hand: Hand, player: int | None = None, *, solve_turns: bool = False
) -> list[Review]:
    """Each decision of one player in order, or of every player whose cards are known.

    A river against one opponent is always solved. A turn takes longer, so only if asked.
    """
    require_kind("the hand", hand, Hand, "a Hand")
    require_kind("solve_turns", solve_turns, bool, "True or False")
    if player is not None:
        player = whole_number("the player", player)
        if player not in range(len(hand.holes)):
            raise InvalidInput(f"there is no player {shown(player)} among the {len(hand.holes)}")
        if len(hand.holes[player]) != 2:
            raise InvalidInput(f"p{player + 1}'s cards are not known")
    model = shipped_model()

    def reviewed(seen: Observation, action: Action) -> Review:
        is_wanted = solve_turns and STREETS[seen.state.street] == "turn"
        solving = start_solving(model, seen, action) if is_wanted else None
        return review_decision(model, seen, action, solving=solving)

    return [
        reviewed(seen, action)
        for seen, action in decisions_of(hand)
        if len(seen.cards) == 2 and player in (None, seen.legal.player)
    ]


def start_solving(
    model: Model,
    seen: Observation,
    taken: Action | None,
    reads: Reads | None = None,
    method_for: Callable[[Spot], Method] = fast_method,
) -> Solving | None:
    """The solve for a decision, if the solver applies to it."""
    if not is_solvable(seen.state):
        return None
    if taken:
        act(seen.state, taken)
    return Solving(follow(model, seen.state, reads)[0], seen.known_cards(), taken, method_for)


def review_decision(
    model: Model,
    seen: Observation,
    taken: Action | None,
    reads: Reads | None = None,
    solving: Solving | None = None,
) -> Review:
    """With no action, reviews the advised one: a hint."""
    state, (player, call, _), cards = seen.state, seen.legal, seen.known_cards()
    if taken:
        act(state, taken)
    if not solving and len(state.board) == FULL_BOARD:
        solving = start_solving(model, seen, taken, reads)
    solution = solving.finish() if solving else None
    beliefs, steps = follow(model, state, reads)
    rivals = [beliefs.ranges[p] for p in rivals_at_the_price(state, player)]
    is_first_in = not state.board and not entered(state, player) and call > 0
    sound = beliefs.reading.policy.chances(model.balanced, holding_index(*cards))
    if is_first_in and not (taken == FOLD and sound[FOLD] > _PLAIN_FOLD):
        sound = solved_play(model, state).chances(cards)
    if solution:
        actions = [option.action for option in solution.options]
    else:
        actions = actions_to_compare(beliefs.reading, seen.legal, sound, taken)
    pot = winnable(state, player, call)
    valuation = Valuation(
        beliefs.reading, cards, actions, [how_usual(state, sound, action) for action in actions]
    )
    options, usual = valuation.under(beliefs), valuation.usual
    against_other_ranges = partial(valuation.against_other_ranges, beliefs, options, solution)
    if solution:
        options, usual = solution.options, list(map(max, usual, solution.chances))

    holding = describe_holding(cards, state.board, rivals)
    equity = equity_against(cards, state.board, rivals)
    passive = max(options[0].value, options[1].value)
    choices = [
        describe_choice(state, o, passive, holding, u) for o, u in zip(options, usual, strict=True)
    ]
    if is_first_in:
        charted = max(sound, key=sound.__getitem__)
        advised = actions.index(nearest_action(state, charted, tuple(actions)))
    else:
        advised = best_sound_option(options, usual)
    chosen = actions.index(taken) if taken else advised
    verdict = judge(
        options, chosen, advised, usual, (seen.big_blind, pot), against_other_ranges,
        is_check_free=not call, is_first_in=is_first_in,
    )  # fmt: skip
    odds = Odds(
        price=price_of_call(state, player, call),
        equity=equity.equity[0],
        big_blind=seen.big_blind,
        pot=pot,
        opponents=len(state.live) - 1,
        is_first_in=is_first_in,
        is_limp=not state.board and state.round.aggressor is None,
        is_last_bet=len(state.board) == FULL_BOARD
        or effective_all_in(state, player) <= state.bets[player] + call,
    )
    is_blamed = verdict.grade not in ("best", "close")
    phrase = verdict_sentence(choices[chosen], choices[verdict.best], verdict, odds)
    return Review(
        player=player,
        street=STREETS[state.street],
        action=actions[chosen],
        price=odds.price,
        equity=odds.equity,
        options=choices,
        loss_bb=verdict.loss / seen.big_blind,
        grade=verdict.grade,
        sentence=str(phrase),
        best=verdict.best,
        loss_stderr_bb=verdict.error / seen.big_blind,
        equity_stderr=equity.stderr[0],
        holding=holding,
        fault=_fault(actions[chosen], actions[verdict.best]) if is_blamed else None,
        situation=_situation(beliefs.reading, player),
        phrase=phrase,
        ranges={p: steps[p] for p in state.live if p != player},
        solution=solution,
    )


def _fault(taken: Action, best: Action) -> Fault:
    if taken.kind == "cbr":
        return "size" if best.kind == "cbr" else "aggressive"
    return "folded" if taken.kind == "f" else "passive" if best.kind == "cbr" else "called"


def _situation(reading: Reading, player: int) -> Situation:
    state, raises = reading.state, len(reading.aggressors.raisers)
    if state.board and raises:
        return "vs-bet" if raises == 1 else "vs-raise"
    if state.board:
        return "initiative" if reading.aggressors.initiative == player else "no-bet"
    if raises:
        return "vs-raise" if raises == 1 else "vs-reraise"
    return "limped" if entered(state, player) else "first-in"
