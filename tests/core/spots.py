"""Sets up a decision in a few words."""

from dataclasses import replace

from holdem_core.cards.card import parse_cards
from holdem_core.rules.action import parse_action
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.observation import Observation
from holdem_core.rules.setup import Stakes
from holdem_core.rules.streets import replay


def state_of(
    actions, board="", seats=6, depth=100, stacks=None, structure="no-limit", prizes=(), **stakes
):
    """Blinds are 50 and 100. `actions` is such as "f f 250 cc", where a number is a raise."""
    setup = Stakes(structure, 50, 100, **stakes).setup(stacks or [depth * 100] * seats)
    spelt = [f"cbr {word}" if word.isdigit() else word for word in actions.split()]
    return replay(replace(setup, prizes=prizes), parse_cards(board), map(parse_action, spelt))


def spot(cards, actions, board="", **table):
    state = state_of(actions, board, **table)
    return Observation(parse_cards(cards), state, legal_actions(state))
