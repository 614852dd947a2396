"""Where things are in a checkout."""

import sys
from pathlib import Path

_ON_WINDOWS = sys.platform == "win32"

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "holdem_core"
BINDING = PACKAGE / "kernel" / "_ffi.py"
HOST_LIBRARY = PACKAGE / "kernel" / "libholdem.bin"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
KERNELS = CACHE / "kernels"
RUNTIME = CACHE / "runtime"
NODE_MODULES = ROOT / "node_modules"
ESBUILD = NODE_MODULES / ".bin" / ("esbuild.cmd" if _ON_WINDOWS else "esbuild")
PYODIDE = NODE_MODULES / "pyodide"
VENV = ROOT / ".venv"
VENV_PROGRAMS = VENV / ("Scripts" if _ON_WINDOWS else "bin")
VENV_PYTHON = VENV_PROGRAMS / ("python.exe" if _ON_WINDOWS else "python")
