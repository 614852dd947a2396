"""Zip files that depend on their contents alone, so that equal builds get equal names."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tools.build.step import files_in

_UNIX = 3


def contents(folder: Path) -> dict[str, bytes]:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files_in(folder)}


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX
            archive.writestr(entry, files[name], method)
    return buffer.getvalue()
