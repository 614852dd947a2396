"""The libraries that reading and writing files needs, which a worker fetches on first use."""

from importlib.metadata import PackagePath, files
from pathlib import Path

# Pure Python, and pinned in pyproject.toml's "build" group. Each with a module to import.
LIBRARIES = {
    "beautifulsoup4": "bs4",
    "filetype": "filetype",
    "soupsieve": "soupsieve",
    "typing_extensions": "typing_extensions",
    "tzdata": "tzdata",
}


def library_sources() -> dict[str, Path]:
    """Their code and data as the command line has them, by their names in site-packages."""
    return {
        file.as_posix(): Path(str(file.locate()))
        for library, module in LIBRARIES.items()
        for file in _installed(library)
        if file.parts[0].removesuffix(".py") == module and file.suffix != ".pyc"
    }


def licences_of(library: str) -> list[Path]:
    return [
        Path(str(file.locate()))
        for file in sorted(_installed(library))
        if file.name.lower().startswith("licen")
    ]


def _installed(library: str) -> list[PackagePath]:
    return files(library) or []
