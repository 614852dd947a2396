"""A decision before the flop, from a solve of the table."""

from holdem_core.cards.classes import class_of, holding_row
from holdem_core.cards.notation import HOLDINGS
from holdem_core.coach.appraisal import NEEDLESS_FOLD, Appraisal, Option, Question, ResponseRows
from holdem_core.coach.beliefs import follow
from holdem_core.kernel.rows import zeros
from holdem_core.rules.action import FOLD, Action
from holdem_core.rules.sizes import SAME_SIZE, size_ratio
from holdem_core.strategy.preflop_solving import SolvedPlay, solved_play
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.reading import Reads


def before_the_flop(question: Question, reads: Reads | None) -> Appraisal:
    """Against these characters, or with none against sound play.

    An action that the solve lacks, such as a limp or another size, takes a second solve in which
    the player has that choice.
    """
    model, state, taken = question.model, question.seen.state, question.taken
    play = solved_play(model, state, None, question.rake, reads)
    options = {action: _option(question, play, action) for action in play.strategy}
    if taken and taken != FOLD and taken not in options:
        own = _option(question, solved_play(model, state, taken, question.rake, reads), taken)
        like = [
            a for a in options if a.to and taken.to and size_ratio(state, a, taken) <= SAME_SIZE
        ]
        usual = options.pop(like[0]).strategy if like else zeros(HOLDINGS)
        options[taken] = own._replace(strategy=usual)
    options.setdefault(FOLD, NEEDLESS_FOLD)
    tracked = follow(model, state, reads)[1]
    history = {
        p: [*tracked[p][:-1], tracked[p][-1]._replace(range=Range(holding_row(play.ranges[p])))]
        for p in state.live
    }
    ordered = sorted(options.values(), key=lambda one: (one.action != FOLD, one.action.to))
    return Appraisal(ordered, history, "solver", play.exploitability)


def _option(question: Question, play: SolvedPlay, action: Action) -> Option:
    error = question.model.parameters.coach.preflop_error * question.pot
    responses = {
        player: ResponseRows(holding_row(folds), holding_row(raises))
        for player, (folds, raises) in play.responses.get(action, {}).items()
    }
    return Option(
        action,
        play.values[action][class_of(question.seen.known_cards())],
        0.0 if action == FOLD else error,
        holding_row(play.strategy[action]),
        responses,
    )
