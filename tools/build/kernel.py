"""Compiles native/ for a platform and for Pyodide, and binds its header for cffi."""

import re
import sys
from functools import partial
from importlib.metadata import distribution, version
from pathlib import Path

from tools.build.platforms import HOST, target_flags
from tools.build.step import publish, step
from tools.paths import BINDING, CACHE, HOST_LIBRARY, KERNELS, ROOT
from tools.programs import run

NATIVE = ROOT / "native"
_HEADER = NATIVE / "holdem.h"
WASM_LIBRARY = CACHE / "wasm" / HOST_LIBRARY.name

ZIG = (sys.executable, "-m", "ziglang")
ZIG_FOLDER = Path(str(distribution("ziglang").locate_file("ziglang")))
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


def build_kernel(platform: str) -> None:
    """This machine's kernel also goes into the package."""
    library = KERNELS / platform / HOST_LIBRARY.name
    target = target_flags(platform)
    make = partial(compile_library, NATIVE, target, library)
    step(f"the kernel for {platform}", [*_inputs(), *target], [library], make)
    make = partial(bind, _HEADER, "holdem_core.kernel._ffi", BINDING)
    step("the kernel's binding", [_HEADER, Path(__file__), version("cffi")], [BINDING], make)
    if platform == HOST:
        publish(library.read_bytes(), HOST_LIBRARY)


def build_wasm_kernel() -> None:
    step("the Wasm kernel", _inputs(), [WASM_LIBRARY], _make_wasm)


def _inputs() -> list[Path | str]:
    return [NATIVE, Path(__file__), version("ziglang")]


def compile_library(sources: Path, target: tuple[str, ...], library: Path, scratch: Path) -> None:
    compiled = scratch / library.name
    run(*_FLAGS, *target, "-shared", "-s", "-o", compiled, *sorted(sources.glob("*.c")))
    publish(compiled.read_bytes(), library)


def bind(header: Path, module: str, binding: Path, scratch: Path) -> None:
    import cffi

    ffi = cffi.FFI()
    ffi.cdef(declarations(header.read_text(encoding="utf-8")))
    ffi.set_source(module, None)
    publish(Path(ffi.compile(str(scratch))).read_bytes(), binding)


def _make_wasm(scratch: Path) -> None:
    target = ("--target=wasm32-freestanding", f"{WASM_CPU}+simd128", "-nostdlib")
    objects = {source: scratch / f"{source.stem}.o" for source in sorted(NATIVE.glob("*.c"))}
    for source, compiled in objects.items():
        run(*_FLAGS, *target, "-c", source, "-o", compiled)
    library = scratch / WASM_LIBRARY.name
    run(*LINK_SIDE_MODULE, "-o", library, *objects.values())
    publish(library.read_bytes(), WASM_LIBRARY)
