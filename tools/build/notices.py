"""Writes out the licence of everything that the site and the wheel carry."""

import json
import tarfile
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from tools.build.downloads import CFFI_SOURCE, PYTHON_LICENCE
from tools.build.kernel import ZIG_FOLDER
from tools.build.libraries import LIBRARIES, licences_of
from tools.paths import NODE_MODULES, PYODIDE, ROOT
from tools.programs import BuildError

# The texts that no downloaded package carries. Each file's first line is its title.
LICENCES = Path(__file__).with_name("licences")
NOTICE_SOURCES = (Path(__file__), LICENCES, ROOT / "LICENSE", PYTHON_LICENCE, CFFI_SOURCE)

_CHANGES_TO_PYTHON = """\
The standard library is shipped as bytecode, without docstrings and without the
modules that the game does not load. asyncio is replaced by an empty module.
"""
_CARRIED_BY_ZIG = {
    "musl, inside Pyodide": "lib/libc/musl/COPYRIGHT",
    "LLVM's run-time libraries, inside Pyodide": "lib/libcxx/LICENSE.TXT",
    "Zig's run-time library, inside the kernel": "LICENSE",
    "MinGW-w64, inside the kernel for Windows": "lib/libc/mingw/COPYING",
}
_RULE = "=" * 80


class Notice(NamedTuple):
    title: str
    text: str


def notices(npm_packages: Iterable[str]) -> str:
    """One text, with a list of contents. `npm_packages` are those that were bundled."""
    every = [
        Notice("Holdem", _text(ROOT / "LICENSE")),
        _kept(LICENCES / "pluribus-hands.txt"),
        *(notice for name in sorted(npm_packages) for notice in _of_npm_package(name)),
        *_of_python_runtime(),
    ]
    contents = "".join(f"  {notice.title}\n" for notice in every)
    sections = (f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in every)
    return "\n\n".join([f"Licences and credits\n\n{contents}", *sections])


def _of_npm_package(name: str) -> Iterator[Notice]:
    folder = NODE_MODULES / name
    files = [file for file in sorted(folder.iterdir()) if file.name.lower().startswith("licen")]
    if not files:
        raise BuildError(f"{name} is bundled, and has no licence file to ship with it")
    yield Notice(f"{name} {_npm_version(folder)}", "\n".join(map(_text, files)))
    if (of_its_parts := LICENCES / "npm" / f"{name}.txt").exists():
        yield _kept(of_its_parts)


def _of_python_runtime() -> Iterator[Notice]:
    pyodide = _kept(LICENCES / "pyodide.txt")
    yield Notice(*(part.replace("%VERSION%", _npm_version(PYODIDE)) for part in pyodide))

    python = json.loads(_text(PYODIDE / "pyodide-lock.json"))["info"]["python"]
    yield Notice(f"CPython {python}", f"{_CHANGES_TO_PYTHON}\n{_text(PYTHON_LICENCE)}")

    cffi = CFFI_SOURCE.name.removesuffix(".tar.gz")
    with tarfile.open(CFFI_SOURCE) as source:
        licence = source.extractfile(f"{cffi}/LICENSE")
        assert licence is not None
        yield Notice(cffi.replace("-", " "), licence.read().decode())

    for library in LIBRARIES:
        if not (files := licences_of(library)):
            raise BuildError(f"{library} is packed, and has no licence file to ship with it")
        yield Notice(f"{library} {version(library)}", "\n".join(map(_text, files)))

    yield from map(_kept, sorted((LICENCES / "linked").glob("*.txt")))
    for title, name in _CARRIED_BY_ZIG.items():
        yield Notice(title, _text(ZIG_FOLDER / name))


def _kept(file: Path) -> Notice:
    return Notice(*_text(file).split("\n", 1))


def _npm_version(folder: Path) -> str:
    return str(json.loads(_text(folder / "package.json"))["version"])


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8")
