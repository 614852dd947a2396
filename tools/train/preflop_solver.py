"""Builds a preflop game from the rules, and solves it with `preflop_solver.c`."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import cffi
import numpy as np

from holdem_core.rules.betting import act, legal_actions
from holdem_core.rules.posting import opening_state
from holdem_core.rules.pots import pots_of
from holdem_core.rules.setup import Setup
from holdem_core.rules.sizes import entered
from holdem_core.rules.state import State
from holdem_core.rules.streets import collect
from holdem_core.strategy.aggressors import Aggressors
from holdem_core.strategy.preflop_realisation import TERMS
from tools.build.kernel import WARNINGS, ZIG, declarations
from tools.build.step import publish, step
from tools.programs import run
from tools.train import realisation
from tools.train.classes import COMBINATIONS, NAMES, TRAINING, Floats, equities, possible
from tools.train.preflop_games import Menu, MenuMaker

_SOURCE = Path(__file__).with_suffix(".c")
_LIBRARY = TRAINING / "preflop_solver.bin"
# Temperatures are shares of the pot. A slip is a rare choice made with far less care.
_CARE = {"temperature": 0.012, "slips": 0.015, "slip_temperature": 0.3}
# Solved freely, a limp from outside the blinds is a trap. People limp middling hands, so limping is
# held to such a range (its chance by hand quality), and the answers to it are solved against that.
_LIMPS = ((0.2, 0.5, 0.88, 0.95), (0.002, 0.02, 0.02, 0.007))
_CLASSES = len(NAMES)


class Decision(NamedTuple):
    state: State
    aggressors: Aggressors
    menu: Menu


class Solution(NamedTuple):
    strategies: Floats
    """[decision, action, class]"""
    ranges: Floats
    """The actor's, as [decision, class]."""
    reaches: Floats


class Game:
    def __init__(self, setup: Setup, menus: MenuMaker) -> None:
        self.decisions: list[Decision] = []
        self._menus = menus
        self._nodes: list[dict[str, Any]] = []
        self._add(opening_state(setup), Aggressors())

    def solve(self, passes: int) -> Solution:
        ffi, lib = _library()
        out = ffi.new("solved[]", len(self.decisions))
        table = np.frombuffer(ffi.buffer(out), np.float32).reshape(len(self.decisions), -1)
        rows = table[:, :-1].reshape(len(table), -1, lib.PADDED)
        offered = np.array([[action is not None for action in d.menu] for d in self.decisions])
        rows[:, :-1] = (offered / offered.sum(axis=1, keepdims=True))[:, :, None]
        lib.solve(_model(), ffi.new("node[]", self._nodes), out, passes)
        return Solution(rows[:, :-1, :_CLASSES], rows[:, -1, :_CLASSES], table[:, -1])

    def _add(self, state: State, aggressors: Aggressors) -> int:
        index = len(self._nodes)
        if state.actor is None:
            self._nodes.append(_ending(state))
            return index
        player, call, _ = legal_actions(state)
        menu = self._menus(state, aggressors)
        if menu[0] and not any(menu[1:]):
            return self._add(act(state, menu[0]), aggressors)
        children, costs = [0] * len(menu), [0] * len(menu)
        node = {"actor": player, "live": _mask(state.live), "decision": len(self.decisions)}
        is_first_in = not entered(state, player) and not state.setup.blinds[player]
        node["is_limp"] = bool(is_first_in and menu[1] and any(menu[2:]))
        self._nodes.append(
            {**node, "children": children, "costs": costs, "pot": state.pot - call / 2}
        )
        self.decisions.append(Decision(state, aggressors, menu))
        for slot, action in enumerate(menu):
            if action:
                after = act(state, action)
                costs[slot] = state.stacks[player] - after.stacks[player]
                children[slot] = self._add(after, aggressors.after(player, action))
        return index


def _ending(state: State) -> dict[str, Any]:
    collected = collect(state)
    pots = [(pot.amount, _mask(pot.players)) for pot in pots_of(collected)]
    returned = [(collected.stacks[p] - state.stacks[p], 1 << p) for p in state.live]
    amounts, players = zip(*pots, *[back for back in returned if back[0]], strict=True)
    aggressor = state.round.aggressor
    return {
        "actor": -1,
        "live": _mask(state.live),
        "pots": len(amounts),
        "pot_amounts": amounts,
        "pot_players": players,
        "depth": realisation.depth_of(collected),
        "aggressor": -1 if aggressor is None else aggressor,
    }


def _mask(players: tuple[int, ...]) -> int:
    return sum(1 << player for player in players)


@cache
def _model() -> Any:
    arrays = {
        "combinations": COMBINATIONS.tolist(),
        "playability": realisation.playability().tolist(),
        "limps": np.interp(realisation.quality(), *_LIMPS).tolist(),
        "wins": (equities() * possible()).T.tolist(),
    }
    return _library()[0].new("model *", {**arrays, **TERMS, **_CARE})


@cache
def _library() -> tuple[Any, Any]:
    def compile_solver(scratch: Path) -> None:
        built = scratch / _LIBRARY.name
        flags = ("-O3", "-ffast-math", "-mcpu=native", "-shared", "-fPIC", *WARNINGS)
        run(*ZIG, "cc", *flags, "-o", built, _SOURCE)
        publish(built.read_bytes(), _LIBRARY)

    header = _SOURCE.with_suffix(".h")
    step("the preflop solver", [_SOURCE, header], [_LIBRARY], compile_solver)
    ffi = cffi.FFI()
    ffi.cdef(declarations(header.read_text(encoding="utf-8")))
    return ffi, ffi.dlopen(str(_LIBRARY))
