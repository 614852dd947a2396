"""Where things are in a checkout."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "holdem_core"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
RUNTIME = CACHE / "runtime"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
VENV = ROOT / ".venv"
VENV_PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
VENV_PYTHON = VENV_PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
