"""The packed Python runtime under Node, started by the same code as a worker in the page."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.paths import ESBUILD, ROOT, RUNTIME
from tools.programs import run


@contextmanager
def packed_engine() -> Iterator[Callable[[str], str]]:
    """Gives a stand-in for an `Engine`'s `answer`. A request must be one line.

    Where the engine raises, the answer is `{"exception": traceback}`.
    """
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch) / "answer.mjs"
        options = ("--bundle", "--format=esm", "--platform=node", "--log-level=error")
        run(ESBUILD, ROOT / "tools/pyodide/answer.ts", *options, f"--outfile={script}")
        with subprocess.Popen(
            ["node", str(script), f"{RUNTIME.as_uri()}/"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as node:

            def answer(request: str) -> str:
                assert node.stdin is not None
                assert node.stdout is not None
                print(request, file=node.stdin, flush=True)
                if not (line := node.stdout.readline()):
                    raise RuntimeError(f"the packed engine stopped at {request}")
                return line.rstrip("\n")

            yield answer
