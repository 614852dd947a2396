"""The first release's bots, as opponents: `holdem arena balanced:hard tools.released.hard`.

They are that commit's own code and kernel, taken from git and built under another package's name.
"""

import io
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from holdem_core import Action, Observation
from holdem_core.arena.open_player import OpenPlayer
from holdem_core.bots.bot import Strategy
from tools.build.kernel import bind, compile_library
from tools.build.platforms import HOST, target_flags
from tools.build.step import step
from tools.paths import CACHE, HOST_LIBRARY, ROOT
from tools.programs import BuildError

_COMMIT = "65c8100"
_FOLDER, _PACKAGE = CACHE / "released", "holdem_released"


def _build(scratch: Path) -> None:
    command = ["git", "-C", str(ROOT), "archive", _COMMIT, "src/holdem_core", "native"]
    archive = subprocess.run(command, capture_output=True, check=False)
    if archive.returncode:
        raise BuildError(f"this checkout does not have commit {_COMMIT}: fetch its whole history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            content = files.extractfile(member).read()  # type: ignore[union-attr]
            path = _FOLDER / member.name.replace("src/holdem_core", _PACKAGE)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.replace(b"holdem_core", _PACKAGE.encode()))
    kernel, native = _FOLDER / _PACKAGE / "kernel", _FOLDER / "native"
    compile_library(native, target_flags(HOST), kernel / HOST_LIBRARY.name, scratch)
    bind(native / "holdem.h", f"{_PACKAGE}.kernel._ffi", kernel / "_ffi.py", scratch)


@cache
def _module(name: str) -> Any:
    if str(_FOLDER) not in sys.path:
        step("the released bots", [_COMMIT], [_FOLDER / _PACKAGE / "kernel"], _build)
        sys.path.append(str(_FOLDER))
    return import_module(f"{_PACKAGE}.{name}")


def _as_released(seen: Observation) -> Any:
    setup, deck = seen.state.setup, _module("cards.card").DECK
    released_setup = _module("rules.setup").Setup
    fields = {name: getattr(setup, name) for name in released_setup.__slots__}
    state = _module("rules.streets").replay(
        released_setup(**fields),
        tuple(deck[card] for card in seen.board),
        [_module("rules.action").Action(one.kind, one.to) for one in seen.state.actions],
    )
    return _module("rules.observation").observe(tuple(deck[card] for card in seen.cards), state)


def _released(difficulty: str) -> OpenPlayer:
    def strategy(seen: Observation, seed: int) -> Strategy:
        chances = _module("ai.bot").Bot("balanced", difficulty).strategy(_as_released(seen), seed)
        return {Action(action.kind, action.to): chance for action, chance in chances.items()}

    return OpenPlayer(strategy)


hard, expert = _released("hard"), _released("expert")
