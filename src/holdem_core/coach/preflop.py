"""A decision before the flop, from a solve of the table."""

from math import hypot
from operator import mul

from holdem_core.cards.classes import CLASS_HOLDINGS, CLASSES, class_of, holding_row
from holdem_core.coach.appraisal import NEEDLESS_FOLD, Appraisal, Option, Question, ResponseRows
from holdem_core.coach.beliefs import follow
from holdem_core.kernel.rows import Numbers, zeros
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.sizes import effective_all_in, entered, nearest_action, raise_count
from holdem_core.strategy.preflop_solving import SolvedPlay, solved_play
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reads


def before_the_flop(question: Question, reads: Reads | None) -> Appraisal:
    """Against these characters, or with none against sound play.

    An action that the table's solve lacks, such as a limp or another size, is valued in a second
    solve that has it too. The strategy stays that of the first, which is the chart's.
    """
    model, state = question.model, question.seen.state
    taken = None if question.taken == FOLD else question.taken
    play = solved_play(model, state, taken, question.payoff, reads)
    chart = solved_play(model, state, None, question.payoff).strategy
    charted = {nearest_action(state, usual, list(play.values)): row for usual, row in chart.items()}
    options = {
        action: _option(question, play, action, charted.get(action, zeros(CLASSES)))
        for action in play.values
    }
    options.setdefault(FOLD, NEEDLESS_FOLD)
    tracked = follow(model, state, reads)[1]
    history = {
        p: [*tracked[p][:-1], tracked[p][-1]._replace(range=Range(holding_row(play.ranges[p])))]
        for p in state.live
    }
    ordered = sorted(options.values(), key=lambda one: (one.action != FOLD, one.action.to))
    return Appraisal(ordered, history, "solver", play.exploitability)


def _option(question: Question, play: SolvedPlay, action: Action, strategy: Numbers) -> Option:
    held = class_of(question.seen.known_cards())
    value = play.values[action][held]
    solving = question.error_in(value, question.model.parameters.coach.preflop_error)
    realising = 0.0 if action == FOLD else _realisation_error(question, play, action)
    responses = {
        player: ResponseRows(holding_row(folds), holding_row(raises))
        for player, (folds, raises) in play.responses.get(action, {}).items()
    }
    return Option(
        action,
        value,
        0.0 if action == FOLD else hypot(solving, realising),
        holding_row(strategy),
        responses,
        realising,
        play.values_in_chips[action][held],
    )


def _realisation_error(question: Question, play: SolvedPlay, action: Action) -> float:
    """It grows with the pot that sees a flop with chips behind, and with the chance of one."""
    state, player = question.seen.state, question.seen.legal.player
    if (action.to or state.round.bet) >= effective_all_in(state, player):
        return 0.0
    uncalled = float(bool(action.to))
    for rival, (folds, raises) in play.responses.get(action, {}).items():
        held = list(map(mul, play.ranges[rival], CLASS_HOLDINGS))
        uncalled *= (sum(map(mul, held, folds)) + sum(map(mul, held, raises))) / sum(held)
    is_reraised = raise_count(state) + bool(action.to) > 1
    share = question.model.parameters.coach.realisation_error[is_reraised]
    # It was measured between two players. A caller among more has a smaller share to be wrong in.
    crowd = 2 if action.to else max(len(entered(state, player)) + 1, 2)
    return share * question.pot_when_called(action) * (1 - uncalled) * 2 / crowd
