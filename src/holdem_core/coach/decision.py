"""The review of one decision. It is built from an Observation, so no hidden card can sway it."""

from typing import Literal, NamedTuple

from holdem_core.arguments import require_kind, shown, whole_number
from holdem_core.coach.appraisal import Question
from holdem_core.coach.case import Case, case_of
from holdem_core.coach.choices import Choice
from holdem_core.coach.grades import Fault, Grade
from holdem_core.coach.judging import judging
from holdem_core.coach.phrases import Lesson, Phrase
from holdem_core.coach.reasons.verdict import reason_for
from holdem_core.coach.work import Steps, finished
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import Action
from holdem_core.rules.hand import Hand, decisions_of
from holdem_core.rules.sizes import entered
from holdem_core.rules.state import STREETS, Street
from holdem_core.solver.methods import fast_method, quick_method
from holdem_core.solver.payoffs import CHIPS
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.reading import Reading, Reads, read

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
    method: Literal["solver", "lookahead"]
    sentence: str
    loss_stderr_bb: float
    fault: Fault | None
    situation: Situation
    phrase: Phrase
    """The sentence as typed parts."""
    lesson: Lesson
    case: Case

    @property
    def advice(self) -> Action:
        """What Hint gives. An action that the solve lacks changes the solve, but not the hint."""
        sound, _, verdict = finished(judging(self.case.question._replace(taken=None)))
        return sound.actions[verdict.advised]


def review_hand(
    hand: Hand, player: int | None = None, *, solve_turns: bool = False
) -> list[Review]:
    """Each decision of one player in order, or of every player whose cards are known.

    With `solve_turns`, flops and turns are solved more finely, which takes longer.
    """
    return [review_decision(one) for one in questions_of(hand, player, solve_turns=solve_turns)]


def questions_of(
    hand: Hand, player: int | None, reads: Reads | None = None, *, solve_turns: bool = False
) -> list[Question]:
    require_kind("the hand", hand, Hand, "a Hand")
    require_kind("solve_turns", solve_turns, bool, "True or False")
    if hand.has_two_boards:
        raise InvalidInput("the coach cannot judge a hand that is played on two boards")
    if player is not None:
        player = whole_number("the player", player)
        if player not in range(len(hand.holes)):
            raise InvalidInput(f"there is no player {shown(player)} among the {len(hand.holes)}")
        if len(hand.holes[player]) != 2:
            raise InvalidInput(f"p{player + 1}'s cards are not known")
    method_for, rake = fast_method if solve_turns else quick_method, hand.rake or CHIPS
    return [
        Question(shipped_model(), seen, action, reads, rake, method_for)
        for seen, action in decisions_of(hand)
        if len(seen.cards) == 2 and player in (None, seen.legal.player)
    ]


def review_decision(question: Question) -> Review:
    return finished(reviewing(question))


def reviewing(question: Question) -> Steps[Review]:
    """The answer does not depend on how the work is cut up."""
    seen, state = question.seen, question.seen.state
    sound, character, verdict = yield from judging(question)
    reading = read(question.model, state)
    case = case_of(question, sound, character, verdict)
    reason = reason_for(case)
    return Review(
        player=seen.legal.player,
        street=STREETS[state.street],
        action=case.chosen.action,
        price=case.price,
        equity=case.view.equity,
        options=case.view.choices,
        loss_bb=verdict.loss / seen.big_blind,
        grade=verdict.grade,
        method=sound.method,
        sentence=str(reason.phrase),
        loss_stderr_bb=verdict.error / seen.big_blind,
        fault=verdict.fault,
        situation=situation_of(reading, seen.legal.player),
        phrase=reason.phrase,
        lesson=reason.lesson,
        case=case,
    )


def situation_of(reading: Reading, player: int) -> Situation:
    state, raises = reading.state, len(reading.aggressors.raisers)
    if state.board and raises:
        return "vs-bet" if raises == 1 else "vs-raise"
    if state.board:
        return "initiative" if reading.aggressors.initiative == player else "no-bet"
    if raises:
        return "vs-raise" if raises == 1 else "vs-reraise"
    return "limped" if entered(state, player) else "first-in"
