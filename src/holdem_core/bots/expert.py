"""How an expert plays: from a solve, with its style as a bias."""

from array import array

from holdem_core.bots.bias import biased
from holdem_core.bots.solved_street import street_strategy
from holdem_core.cards.classes import holding_row
from holdem_core.cards.notation import HOLDINGS
from holdem_core.kernel.rows import zeros
from holdem_core.rules.action import CALL
from holdem_core.rules.sizes import blind_of
from holdem_core.rules.state import State
from holdem_core.solver.payoffs import payoff_of
from holdem_core.strategy.model import Model
from holdem_core.strategy.policy import RangeStrategy
from holdem_core.strategy.preflop_solving import solved_play
from holdem_core.strategy.reading import read
from holdem_core.strategy.styles import Traits


def solved_strategy(model: Model, state: State, traits: Traits) -> RangeStrategy:
    if state.board:
        return street_strategy(model, state, traits)
    play = solved_play(model, state, payoff=payoff_of(state.setup))
    strategy, values = (
        {action: holding_row(row) for action, row in table.items()}
        for table in (play.strategy, play.values)
    )
    if CALL not in strategy:
        # The solver never limps first in, though some styles do. It is taken to give up half.
        best = map(max, zip(*values.values(), strict=True))
        values[CALL] = array("d", [value / 2 for value in best])
        strategy[CALL] = zeros(HOLDINGS)
    strategy = dict(sorted(strategy.items(), key=lambda row: (row[0].to, row[0] == CALL)))
    most_loss = model.parameters.expert.most_loss_to_style[0] * blind_of(state)
    return biased(strategy, values, read(model, state), traits, most_loss)
