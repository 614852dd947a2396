"""A decision after the flop with three players or more, by one-response lookahead."""

from math import hypot, prod

from holdem_core.coach.appraisal import NEEDLESS_FOLD, Appraisal, Option, Question, ResponseRows
from holdem_core.coach.beliefs import follow
from holdem_core.kernel.matchup import WHOLE
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.sizes import SAME_SIZE, effective_all_in, size_ratio
from holdem_core.rules.streets import is_betting_over
from holdem_core.strategy.locks import policy_among
from holdem_core.strategy.lookahead import ActionValue, Lookahead
from holdem_core.strategy.policy import FIRST_RAISE_SLOT
from holdem_core.strategy.prize_lookahead import values_in_prizes
from holdem_core.strategy.reading import Reading, Reads

# The budget and the seed are fixed, so that a review repeats exactly.
_SEED, _TRIALS = 0, 4096
# A bet of many times the pot has a wide spread of results, and needs more trials to pin down.
_LARGE_BET, _LARGE_BET_TRIALS = 8, 49_152


def looking_ahead(question: Question, reads: Reads | None) -> Appraisal:
    """Against these characters, or with none against the balanced policy."""
    model, state, legal = question.model, question.seen.state, question.seen.legal
    beliefs, steps = follow(model, state, reads)
    actions = _actions(beliefs.reading, question.taken)
    largest = min(actions[-1].to, effective_all_in(state, legal.player))
    trials = _LARGE_BET_TRIALS if largest > _LARGE_BET * question.pot else _TRIALS
    lookahead = Lookahead(beliefs, question.seen.known_cards(), actions)
    balanced = beliefs.reading.policy.choices(model.balanced)
    strategy = policy_among(beliefs.reading, balanced, (FOLD,) * bool(legal.call) + actions)
    options = [
        Option(
            found.action,
            found.value - _rake_paid(question, found),
            hypot(found.stderr, _model_error(question, found)),
            strategy[found.action],
            {p: ResponseRows(*rows) for p, rows in responses.items() if found.action.to},
        )
        for found, responses in zip(
            lookahead.values(
                lookahead.tally(trials, _SEED, WHOLE), model.parameters.coach_realisation
            ),
            lookahead.responses(),
            strict=True,
        )
    ]
    if prizes := question.prizes:
        in_chips = {option.action: option.value for option in options}
        values = values_in_prizes(beliefs, question.seen.cards, prizes, in_chips)
        options = [one._replace(value=values[one.action], chips_won=one.value) for one in options]
    fold = NEEDLESS_FOLD._replace(strategy=strategy[FOLD]) if legal.call else NEEDLESS_FOLD
    return Appraisal([fold, *options], {p: steps[p] for p in state.live}, "lookahead")


def _actions(reading: Reading, taken: Action | None) -> tuple[Action, ...]:
    """Calling, the policy's sizes up to the pot, and the size that was bet."""
    state, offers = reading.state, [one for one in reading.policy.menu[FIRST_RAISE_SLOT:] if one]
    most = state.round.bet + state.pot + legal_actions(state).call
    raises = {*offers[:1], *[action for action in offers if action.to <= most]}
    if taken and taken.to:
        raises = {a for a in raises if size_ratio(state, a, taken) > SAME_SIZE} | {taken}
    return (CALL, *sorted(raises, key=lambda action: action.to))


def _model_error(question: Question, option: ActionValue) -> float:
    """There is none in a check or a call that ends the betting."""
    state = question.seen.state
    if is_betting_over(act(state, option.action)):
        return 0.0
    share = question.model.parameters.coach.lookahead_error[state.street]
    return question.error_in(option.value, share)


def _rake_paid(question: Question, option: ActionValue) -> float:
    """Roughly: the player's share of the rake on the pot, with one caller."""
    call, called = question.seen.legal.call, question.pot_when_called(option.action)
    all_fold = prod(option.folds) if option.action.to else 0.0
    share, cap = question.rake
    uncontested, contested = [min(share * pot, cap) for pot in (question.pot + call, called)]
    return all_fold * uncontested + (1 - all_fold) * option.equity * contested
