"""Compiles cffi's C half for Pyodide, since PyPI has no Wasm wheel of it."""

import json
import shutil
from importlib.metadata import version
from pathlib import Path

from tools.build.downloads import CFFI_SOURCE, PYTHON_HEADERS
from tools.build.kernel import LINK_SIDE_MODULE, WASM_CPU, ZIG, ZIG_FOLDER
from tools.build.stdlib import CONFIG_VARS
from tools.build.step import publish, step
from tools.paths import CACHE
from tools.programs import run

CFFI_BACKEND = CACHE / "wasm" / "_cffi_backend.so"

_LIBFFI_HEADERS = Path(__file__).with_name("cffi_headers")
_PYCONFIG_PREFIXES = (
    "HAVE_", "SIZEOF_", "ALIGNOF_", "DOUBLE_IS", "WITH_", "PY_", "STDC", "PTHREAD_KEY",
)  # fmt: skip


def build_cffi_backend() -> None:
    files = (CFFI_SOURCE, PYTHON_HEADERS, CONFIG_VARS, _LIBFFI_HEADERS, Path(__file__))
    compiler = (version("ziglang"), WASM_CPU)
    step("cffi for Pyodide", [*files, *compiler], [CFFI_BACKEND], _make)


def _pyconfig() -> str:
    """Pyodide ships no pyconfig.h, but remembers what was in it."""
    return "".join(
        f"#define {name} {value}\n"
        for name, value in json.loads(CONFIG_VARS.read_bytes()).items()
        if name.startswith(_PYCONFIG_PREFIXES) and isinstance(value, int) and value
    )


def _make(scratch: Path) -> None:
    shutil.copytree(PYTHON_HEADERS, scratch, dirs_exist_ok=True)
    (scratch / "pyconfig.h").write_text(_pyconfig())
    shutil.unpack_archive(CFFI_SOURCE, scratch)
    (source,) = scratch.glob("cffi-*/src/c/_cffi_backend.c")

    # Emscripten's libc is musl. Of zig's 32-bit musl headers, RISC-V's rename no functions.
    libc = ZIG_FOLDER / "lib" / "libc" / "include"
    compiled, library = scratch / "backend.o", scratch / CFFI_BACKEND.name
    run(
        *ZIG, "cc", "--target=wasm32-emscripten", WASM_CPU, "-O2", "-g0", "-fPIC", "-nostdlib",
        "-w", "-DNDEBUG", "-DFFI_BUILDING=1", "-D__DEFINED_size_t", "-include", "stddef.h",
        "-I", scratch, "-I", _LIBFFI_HEADERS,
        "-isystem", libc / "riscv32-linux-musl", "-isystem", libc / "generic-musl",
        "-c", source, "-o", compiled,
    )  # fmt: skip
    run(*LINK_SIDE_MODULE, "--unresolved-symbols=import-dynamic", "-o", library, compiled)
    publish(library.read_bytes(), CFFI_BACKEND)
