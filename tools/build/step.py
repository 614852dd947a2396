"""What every build step shares: it runs only when stale, one at a time, and swaps files whole."""

import hashlib
import os
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.paths import CACHE
from tools.programs import BuildError

STAMPS = CACHE / "stamps"
# What Python and file managers leave in folders.
_LITTER = {"__pycache__", ".DS_Store", "Thumbs.db", "desktop.ini"}


def files_in(path: Path) -> list[Path]:
    """The file itself, or the files under a folder in a fixed order, without litter."""
    found = [path, *sorted(path.rglob("*"))]
    return [file for file in found if file.is_file() and _LITTER.isdisjoint(file.parts)]


def digest(parts: Iterable[Path | str]) -> str:
    """A hash of some texts, and of the names and contents of some files and folders."""
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, str):
            total.update(f"{part}\0".encode())
            continue
        for file in files_in(part):
            total.update(f"{file.relative_to(part.parent).as_posix()}\0".encode())
            total.update(hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()


def step(
    name: str, inputs: Iterable[Path | str], outputs: list[Path], make: Callable[[Path], object]
) -> None:
    """Calls `make` with an empty scratch folder, unless neither inputs nor outputs have changed."""
    stamp = STAMPS / re.sub(r"\W+", "-", name)
    with locked(stamp.name):
        sources = digest(inputs)
        if stamp.exists() and stamp.read_text() == sources + digest(outputs):
            return
        print(f"Building {name} ...", end=" ", flush=True)
        began = time.perf_counter()
        with tempfile.TemporaryDirectory() as scratch:
            make(Path(scratch))
        stamp.write_text(sources + digest(outputs))
        print(f"{time.perf_counter() - began:.1f} s", flush=True)


def publish(content: bytes, target: Path) -> None:
    """Swaps a file in whole, so that a server or a process that has it loaded never sees a part."""
    if target.exists() and target.read_bytes() == content:
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    draft.write_bytes(content)
    try:
        draft.replace(target)
    except PermissionError:  # Windows cannot replace a library that is loaded
        draft.unlink()
        raise BuildError(f"cannot replace {target}: stop the program that uses it") from None


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Waits until no other process holds this lock. It must work before any library is there."""
    STAMPS.mkdir(parents=True, exist_ok=True)
    with (STAMPS / f"{name}.lock").open("a") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError:  # Windows gives up after ten seconds
                    continue
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
