"""The choices that the page offers to the player to act."""

from __future__ import annotations

from typing import TYPE_CHECKING

from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.structures import raise_barred_by
from holdem_core.service.records import write_observation

if TYPE_CHECKING:
    from holdem_core import protocol

# Labels, and sizes in quarters: of the pot after calling, or before the flop of the bet.
_POT_PRESETS = (("½", 2), ("¾", 3), ("Pot", 4))
_OPENING_PRESETS = (("2×", 8), ("2.5×", 10), ("3×", 12))
_LIMPED_PRESETS = (("3×", 12), ("4×", 16), ("5×", 20))
_RERAISE_PRESETS = (("2.5×", 10), ("3×", 12), ("4×", 16))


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
    labels = {to: label for label, to in _usual_sizes(seen) if least <= to < most}
    labels[most] = "All in" if most == all_in_to else "Pot"
    return [{"label": label, "to": to} for to, label in labels.items()]


def _usual_sizes(seen: Observation) -> list[tuple[str, int]]:
    state, bet = seen.state, seen.state.round.bet
    if state.board or not bet:
        pot = state.pot + seen.legal.call
        return [(label, bet + (pot * quarters + 2) // 4) for label, quarters in _POT_PRESETS]
    if state.round.aggressor is not None:
        presets = _RERAISE_PRESETS
    elif any(action.kind == "cc" for action in state.actions):
        presets = _LIMPED_PRESETS
    else:
        presets = _OPENING_PRESETS
    return [(label, (bet * quarters + 2) // 4) for label, quarters in presets]
