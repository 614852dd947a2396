"""Runs in Pyodide: puts the engine through its paces and lists the library files it loaded."""

import codecs
import dis
import importlib
import io
import json
import pkgutil
import site
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType
from typing import Any

# Codecs load by name, out of sight of any import statement.
CODECS = (
    "ascii", "cp437", "cp1252", "latin-1", "unicode-escape", "utf-8-sig",
    "utf-16", "utf-16-be", "utf-16-le", "utf-32-be", "utf-32-le",
)  # fmt: skip
FOR_FILES = ("holdem_core.formats", "holdem_core.service.files")
STAKES = {"smallBlind": 1, "bigBlind": 2, "ante": 0, "bigBlindAnte": 0, "straddle": False}


def exercise(answer: Callable[[str], str]) -> None:
    """Plays hands and asks for equities, with some requests that must be refused."""

    def ask(op: str, **fields: object) -> Any:
        return json.loads(answer(json.dumps({"op": op, **fields}))).get("reply")

    for seed, structure in enumerate(("no-limit", "pot-limit", "fixed-limit")):
        view = ask(
            "deal",
            stakes={**STAKES, "structure": structure},
            stacks=[200, 30, 0, 75],
            after=0,
            deck={"seed": seed, "stream": 0},
            viewerSeat=0,
        )
        while turn := view["turn"]:
            bot = {"style": "calling-station", "difficulty": "hard", "seed": seed}
            choice = ask("decide", observation=turn["observation"], **bot)
            ask("play", hand=view["hand"], action="cbr 99999", viewer=0)
            view = ask("play", hand=view["hand"], action=choice["action"], viewer=0)
        ask("view", hand=view["hand"], viewer=None)

    sampled = {"board": [], "dead": ["2c"], "trials": 5000, "seed": 1}
    for hands in (["AhKh", "random"], ["QQ+,A5s:0.5", "22+"], ["AhAh", "KK"], ["Äñ♠", ""]):
        ask("equity", hands=hands, **sampled)
        ask("tally", job={"op": "equity", "hands": hands, **sampled}, part=1, parts=2)
    ask("about")
    ask("no such thing")


def _imports_in(code: CodeType) -> Iterator[str]:
    """Every module that an import statement names, even in a function that has not run."""
    for instruction in dis.get_instructions(code):
        if instruction.opname == "IMPORT_NAME":
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports_in(constant)


def _import_everything(package: Any, *, but: tuple[str, ...] = ()) -> None:
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        if found.name.startswith(but):
            continue
        module: Any = importlib.import_module(found.name)
        for name in _imports_in(module.__spec__.loader.get_code(found.name)):
            if name.partition(".")[0] in sys.stdlib_module_names:
                importlib.import_module(name)


def _loaded() -> list[str]:
    origins = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    names = [origin.partition(".zip/")[2] for origin in origins]
    return [name for name in names if name.endswith(".pyc")]


def main() -> None:
    from pyodide.ffi import to_js
    from pyodide_js import unpackArchive

    for name in ("engine.zip", "libraries.zip"):
        unpackArchive(to_js(Path(name).read_bytes()), "zip", extractDir=site.getsitepackages()[0])
    package = importlib.import_module("holdem_core")
    _import_everything(package, but=FOR_FILES)
    exercise(importlib.import_module("holdem_core.service").answer)

    for codec in CODECS:
        codecs.lookup(codec)
    try:
        json.lodas("♠")  # type: ignore[attr-defined]  # a near miss makes Python seek a hint
    except AttributeError:
        traceback.print_exc(file=io.StringIO())

    for_engine = _loaded()

    _import_everything(package)
    for module in json.loads(Path("libraries.json").read_bytes()):
        importlib.import_module(module)
    Path("loaded.json").write_text(json.dumps({"engine": for_engine, "all": _loaded()}))
