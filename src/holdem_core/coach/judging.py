"""From a question to a verdict, by the method that suits the decision."""

from typing import NamedTuple

from holdem_core.bots.bot import is_solved
from holdem_core.coach import heads_up
from holdem_core.coach.appraisal import Appraisal, Question
from holdem_core.coach.grades import Verdict, judge
from holdem_core.coach.multiway import looking_ahead
from holdem_core.coach.preflop import before_the_flop
from holdem_core.coach.work import Steps, as_part
from holdem_core.errors import InvalidInput
from holdem_core.rules.betting import act
from holdem_core.rules.state import FULL_BOARD
from holdem_core.solver.methods import fast_method, quick_method
from holdem_core.strategy.reading import Reads
from holdem_core.strategy.styles import Traits

# A quick solve cannot tell whether a loss between these shares of the pot is worth blaming.
_IN_DOUBT = 0.02, 0.08


class Judgement(NamedTuple):
    sound: Appraisal
    character: Appraisal | None
    verdict: Verdict


def judging(question: Question) -> Steps[Judgement]:
    state = question.seen.state
    if question.taken:
        act(state, question.taken)
    is_outline = heads_up.is_heads_up(state) and len(state.board) < FULL_BOARD
    if not (is_outline and question.sharpens and question.method_for is quick_method):
        return (yield from _judged(question))
    quick = yield from as_part(_judged(question), 0, 0.5)
    if not _IN_DOUBT[0] < quick.verdict.loss / question.pot < _IN_DOUBT[1]:
        return quick
    return (yield from as_part(_judged(question._replace(method_for=fast_method)), 0.5, 1))


def _judged(question: Question) -> Steps[Judgement]:
    state, reads = question.seen.state, known_characters(question)
    character: Appraisal | None = None
    if heads_up.is_heads_up(state):
        half = 0.5 if reads else 1
        sound = yield from as_part(heads_up.against_sound_play(question), 0, half)
        if reads:
            steps = heads_up.against_character(question, reads, sound)
            character = yield from as_part(steps, half, 1)
    else:
        appraise = looking_ahead if state.board else before_the_flop
        sound = appraise(question, None)
        if reads:
            yield 0.5
            character = appraise(question, reads)
    return Judgement(sound, character, judge(question, sound, character))


def known_characters(question: Question) -> Reads | None:
    """None if nobody still in strays from sound play. The player's own entry is ignored."""
    state, player, balanced = (
        question.seen.state,
        question.seen.legal.player,
        question.model.balanced,
    )
    if not question.reads:
        return None
    if len(question.reads) != len(state.stacks):
        raise InvalidInput("there must be one read for each player")
    reads = tuple(
        [
            traits
            if p != player
            and p in state.live
            and traits.leanings != balanced.leanings
            and not _plays_soundly(question, traits)
            else balanced
            for p, traits in enumerate(question.reads)
        ]
    )
    return reads if any(traits != balanced for traits in reads) else None


def _plays_soundly(question: Question, traits: Traits) -> bool:
    """A bot that solves strays too little to be read. Before the flop its style still shows in the
    hands that it plays for chips, but the policy says nothing of those that it plays for prizes.
    """
    state = question.seen.state
    if question.prizes and traits.plays_for_prizes:
        return True
    return bool(state.board) and is_solved(question.model, state, traits)
