"""Compiles native/ for this machine and for Pyodide, and binds its header for cffi."""

import platform
import re
import sys
from importlib.metadata import version
from pathlib import Path

from tools.build.step import publish, step
from tools.paths import CACHE, PACKAGE, ROOT
from tools.programs import run

NATIVE = ROOT / "native"
BINDING = PACKAGE / "kernel" / "_ffi.py"
HOST_LIBRARY = PACKAGE / "kernel" / "libholdem.bin"
WASM_LIBRARY = CACHE / "wasm" / HOST_LIBRARY.name

ZIG = (sys.executable, "-m", "ziglang")
# Named one by one: zig's default Wasm CPU emits constant expressions that Node 20 refuses.
WASM_CPU = "-mcpu=mvp+mutable_globals+sign_ext+bulk_memory+nontrapping_fptoint"
LINK_SIDE_MODULE = (*ZIG, "wasm-ld", "--experimental-pic", "-shared", "--strip-all")
# A fused multiply-add rounds differently, and every engine must give the same bits.
_EXACT_FLOATS = ("-ffp-contract=off", "-fno-math-errno")
WARNINGS = ("-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror")
_COMPILE = (*ZIG, "cc", "-O3", "-std=c11", "-fPIC", "-fvisibility=hidden")
_FLAGS = (*_COMPILE, *_EXACT_FLOATS, *WARNINGS)


def declarations(header: str) -> str:
    """The header as cffi reads it: no export marks, and no directives but integer constants."""
    code = re.sub(r"/\*.*?\*/|//[^\n]*|\\\n", " ", header, flags=re.DOTALL)
    constant = r"#define \w+ +-?(0x[0-9a-fA-F]+|\d+)[uUlL]* *$"
    return re.sub(rf"^(?!{constant}) *#.*|\bHOLDEM_API\b", "", code, flags=re.MULTILINE)


def build_host_kernel() -> None:
    step("the kernel", _inputs(), [BINDING, HOST_LIBRARY], _make_host)


def build_wasm_kernel() -> None:
    step("the Wasm kernel", _inputs(), [WASM_LIBRARY], _make_wasm)


def _inputs() -> list[Path | str]:
    return [NATIVE, Path(__file__), version("ziglang"), version("cffi"), platform.machine()]


def _make_host(scratch: Path) -> None:
    import cffi

    # The library may be shipped in a wheel, so it is built for the family and not for this CPU.
    cpu = "x86_64_v2" if platform.machine().lower() in {"x86_64", "amd64"} else "baseline"
    library = scratch / HOST_LIBRARY.name
    run(*_FLAGS, f"-mcpu={cpu}", "-shared", "-s", "-o", library, *sorted(NATIVE.glob("*.c")))

    ffi = cffi.FFI()
    ffi.cdef(declarations((NATIVE / "holdem.h").read_text(encoding="utf-8")))
    ffi.set_source("holdem_core.kernel._ffi", None)
    binding = Path(ffi.compile(str(scratch)))
    publish(library.read_bytes(), HOST_LIBRARY)
    publish(binding.read_bytes(), BINDING)


def _make_wasm(scratch: Path) -> None:
    target = ("--target=wasm32-freestanding", f"{WASM_CPU}+simd128", "-nostdlib")
    objects = {source: scratch / f"{source.stem}.o" for source in sorted(NATIVE.glob("*.c"))}
    for source, compiled in objects.items():
        run(*_FLAGS, *target, "-c", source, "-o", compiled)
    library = scratch / WASM_LIBRARY.name
    run(*LINK_SIDE_MODULE, "-o", library, *objects.values())
    publish(library.read_bytes(), WASM_LIBRARY)
