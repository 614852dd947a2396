"""All that the coach found about one decision, for its sentence and its screen."""

from typing import NamedTuple

from holdem_core.coach.appraisal import Appraisal, Question
from holdem_core.coach.choices import Choice, describe_choices
from holdem_core.coach.grades import Verdict
from holdem_core.coach.holding import Holding, describe_holding
from holdem_core.coach.odds import equity_against, rivals_at_the_price
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.prizes import price_in_prizes


class View(NamedTuple):
    """The decision against one kind of opponent."""

    appraisal: Appraisal
    choices: list[Choice]
    holding: Holding
    equity: float
    equity_stderr: float


class Case(NamedTuple):
    question: Question
    verdict: Verdict
    sound: View
    character: View | None
    """Where an opponent who is still in has a known style."""

    @property
    def view(self) -> View:
        """The one that the grade rests on."""
        return self.character if self.character and self.verdict.basis != "sound" else self.sound

    @property
    def chosen(self) -> Choice:
        return self.view.choices[self.verdict.chosen]

    @property
    def advised(self) -> Choice:
        return self.view.choices[self.verdict.advised]

    @property
    def price(self) -> float:
        player, call, _ = self.question.seen.legal
        return price_of_call(self.question.seen.state, player, call)

    @property
    def price_in_prizes(self) -> float | None:
        seen, prizes = self.question.seen, self.question.prizes
        player, call, _ = seen.legal
        return price_in_prizes(seen.state, prizes, player, call) if prizes and call else None


def case_of(
    question: Question, sound: Appraisal, character: Appraisal | None, verdict: Verdict
) -> Case:
    state, cards = question.seen.state, question.seen.known_cards()
    rivals = rivals_at_the_price(state, question.seen.legal.player)

    def view_of(appraisal: Appraisal) -> View:
        ranges = [appraisal.range_of(player) for player in rivals]
        holding = describe_holding(cards, state.board, ranges)
        found = equity_against(cards, state.board, ranges)
        choices = describe_choices(question, appraisal, sound, holding)
        return View(appraisal, choices, holding, found.equity[0], found.stderr[0])

    return Case(question, verdict, view_of(sound), character and view_of(character))
