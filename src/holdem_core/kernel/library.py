"""Loads the compiled kernel: a shared library on the host, a Wasm side module in Pyodide."""

import os.path
from typing import Any

from holdem_core.kernel import _ffi

ffi: Any = _ffi.ffi
lib: Any = ffi.dlopen(os.path.join(os.path.dirname(__file__), "libholdem.bin"))
lib.holdem_init()
