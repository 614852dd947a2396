"""Bundles the page and its worker into dist/, beside the packed Python runtime."""

import json
from collections.abc import Mapping
from pathlib import Path

from tools.build.archive import contents
from tools.build.step import digest, files_in, publish, step
from tools.paths import DIST, ROOT, RUNTIME
from tools.programs import run

WEB = ROOT / "web"

_BUNDLER = Path(__file__).with_name("bundle.mjs")
_HASH_LENGTH = 10


def build_site() -> None:
    sources = [WEB, ROOT / "workers", ROOT / "ts_fallback"]
    recipe = [Path(__file__), _BUNDLER, ROOT / "package-lock.json", ROOT / "tsconfig.json"]
    step("the site", [*sources, *recipe, RUNTIME], [DIST], _make)


def replace_site(files: Mapping[str, bytes], folder: Path) -> None:
    """Swaps index.html in only once all that it names is there, then clears the old version."""
    for name in sorted(files, key=lambda name: name == "index.html"):
        publish(files[name], folder / name)
    for file in files_in(folder):
        if file.relative_to(folder).as_posix() not in files:
            file.unlink()
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def _make(scratch: Path) -> None:
    runtime = f"python-{digest([RUNTIME])[:_HASH_LENGTH]}/"
    bundled = json.loads(run("node", _BUNDLER, scratch, runtime))
    page = (WEB / "index.html").read_text(encoding="utf-8")
    page = page.replace("%SCRIPT%", bundled["script"]).replace("%STYLE%", bundled["style"])
    files = contents(WEB / "public") | contents(scratch) | {"index.html": page.encode()}
    files |= {runtime + name: content for name, content in contents(RUNTIME).items()}
    replace_site(files, DIST)
