"""Runs in Pyodide: compiles its whole standard library, and notes how it was configured."""

import json
import py_compile
import sys
import sysconfig
import zipfile
from pathlib import Path

WITHOUT_DOCSTRINGS = 2


async def main() -> None:
    Path("config-vars.json").write_text(json.dumps(sysconfig.get_config_vars(), default=str))

    sources = Path("/tmp/stdlib")
    zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))).extractall(sources)
    for source in sources.rglob("*.py"):
        name = source.relative_to(sources)
        # Pyodide's start-up reads its own docstrings.
        optimize = 0 if name.parts[0] == "_pyodide" else WITHOUT_DOCSTRINGS
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), f"compiled/{name}c", str(name), True, optimize, unchecked)
