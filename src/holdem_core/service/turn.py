"""The choices that the page offers to the player to act."""

from __future__ import annotations

from typing import TYPE_CHECKING

from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.structures import raise_barred_by
from holdem_core.service.records import write_observation

if TYPE_CHECKING:
    from holdem_core import protocol

# In quarters: of the pot after calling, or before the flop of the bet.
_POT_PRESETS = (2, 3, 4)
_OPENING_PRESETS = (8, 10, 12)
_LIMPED_PRESETS = (12, 16, 20)
_RERAISE_PRESETS = (10, 12, 16)


def write_turn(seen: Observation) -> protocol.Turn:
    state, (player, call, raise_to) = seen.state, seen.legal
    all_in_to = state.bets[player] + state.stacks[player]
    return {
        "player": player,
        "call": call,
        "callIsAllIn": call == state.stacks[player],
        "price": price_of_call(state, player, call),
        "raiseTo": raise_to,
        "raiseBarredBy": raise_barred_by(state, player),
        "verb": "raise" if state.round.bet else "bet",
        "allInTo": all_in_to,
        "presets": _presets(seen, all_in_to),
        "observation": write_observation(seen),
    }


def _presets(seen: Observation, all_in_to: int) -> list[protocol.Preset]:
    if seen.legal.raise_to is None or seen.state.setup.structure == "fixed-limit":
        return []
    least, most = seen.legal.raise_to
    distinct = {size["to"]: size for size in _usual_sizes(seen) if least <= size["to"] < most}
    unit: protocol.PresetUnit = "stack" if most == all_in_to else "pot"
    return [*distinct.values(), {"times": 1, "of": unit, "to": most}]


def _usual_sizes(seen: Observation) -> list[protocol.Preset]:
    state, bet = seen.state, seen.state.round.bet
    if state.board or not bet:
        pot = state.pot + seen.legal.call
        return [
            {"times": quarters / 4, "of": "pot", "to": bet + (pot * quarters + 2) // 4}
            for quarters in _POT_PRESETS
        ]
    if state.round.aggressor is not None:
        presets = _RERAISE_PRESETS
    elif any(action.kind == "cc" for action in state.actions):
        presets = _LIMPED_PRESETS
    else:
        presets = _OPENING_PRESETS
    return [
        {"times": quarters / 4, "of": "bet", "to": (bet * quarters + 2) // 4}
        for quarters in presets
    ]
