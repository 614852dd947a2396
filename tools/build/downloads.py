"""Pinned third-party files that are packed or compiled rather than installed."""

import asyncio
import os
import shutil
import sys
from pathlib import Path

from tools.build.step import publish, step
from tools.paths import CACHE
from tools.programs import BuildError, run

DOWNLOADS = CACHE / "downloads"
CFFI_SOURCE = DOWNLOADS / "cffi-2.1.1.tar.gz"
MICROPIP = DOWNLOADS / "micropip-0.11.1-py3-none-any.whl"
PYTHON_HEADERS = DOWNLOADS / "python3.14"
PYTHON_LICENCE = DOWNLOADS / "python-licence.txt"

_FROM_PYPI = """\
--no-binary cffi
cffi==2.1.1 --hash=sha256:dd31f52ea1086513bb9df30f8fcee9b8918323ae067a3d5b78bc826a000712be
micropip==0.11.1 --hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3
"""
# pip runs cffi's setup.py, which looks for a C compiler. It carries on when one fails, but Windows
# would raise for want of Visual Studio, and macOS would offer to install Xcode's tools.
_NO_COMPILER = {"DISTUTILS_USE_SDK": "1", "CC": "false"}
# The version inside Pyodide. Only its portable headers are used, so linux-64 suits every host.
_CPYTHON = "python ==3.14.2 h32b2ec7_102_cp314"
_CPYTHON_SHA256 = "1ef5ff792c067d41fb359840fe61cd0c6d51b64cc619570d4d3057b9434bc7a0"


def download() -> None:
    step("the downloads from PyPI", [_FROM_PYPI], [CFFI_SOURCE, MICROPIP], _fetch_from_pypi)
    step(
        "CPython's headers",
        [_CPYTHON, _CPYTHON_SHA256],
        [PYTHON_HEADERS, PYTHON_LICENCE],
        _fetch_headers,
    )


def _fetch_from_pypi(scratch: Path) -> None:
    wanted = scratch / "requirements.txt"
    wanted.write_text(_FROM_PYPI)
    options = ("-qq", "--no-deps", "--ignore-requires-python")  # they are for Pyodide's Python
    command = (sys.executable, "-m", "pip", "download", *options, "-r", wanted, "-d", DOWNLOADS)
    run(*command, env=os.environ | _NO_COMPILER)


def _fetch_headers(scratch: Path) -> None:
    from rattler import Client, Gateway, package_streaming

    async def fetch() -> None:
        found = await Gateway().query(["conda-forge"], ["linux-64"], [_CPYTHON], recursive=False)
        await package_streaming.download_and_extract(
            Client(), found[0][0].url, scratch, bytes.fromhex(_CPYTHON_SHA256)
        )

    try:
        asyncio.run(fetch())
    except Exception as error:  # rattler's errors share no base class
        raise BuildError(f"could not fetch {_CPYTHON} from conda-forge: {error}") from error
    shutil.rmtree(PYTHON_HEADERS, ignore_errors=True)
    shutil.copytree(scratch / "include" / PYTHON_HEADERS.name, PYTHON_HEADERS)
    publish((scratch / "lib" / PYTHON_HEADERS.name / "LICENSE.txt").read_bytes(), PYTHON_LICENCE)
