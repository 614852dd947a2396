"""Bundles the page and its workers into dist/, beside the packed Python runtime."""

import base64
import hashlib
import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tools.build.archive import contents
from tools.build.ledger import ledger_version
from tools.build.notices import NOTICE_SOURCES, notices
from tools.build.step import digest, files_in, publish, step
from tools.paths import DIST, PACKAGE, ROOT, RUNTIME
from tools.programs import run

WEB = ROOT / "web"

_BUNDLER = Path(__file__).with_name("bundle.mjs")
_HASH_LENGTH = 10
_PAGE = "index.html"
_SERVICE_WORKER = "service-worker.js"


def build_site() -> None:
    sources = [WEB, ROOT / "workers", ROOT / "ts_fallback", *sorted(PACKAGE.glob("*/data"))]
    recipe = [Path(__file__), _BUNDLER, ROOT / "package-lock.json", ROOT / "tsconfig.json"]
    step("the site", [*sources, *recipe, *NOTICE_SOURCES, RUNTIME, ledger_version()], [DIST], _make)


def replace_site(files: Mapping[str, bytes], folder: Path) -> None:
    """Swaps index.html in only once all that it names is there, then clears the old version."""
    for name in sorted(files, key=lambda name: (name == _SERVICE_WORKER, name == _PAGE)):
        publish(files[name], folder / name)
    for file in files_in(folder):
        if file.relative_to(folder).as_posix() not in files:
            file.unlink()
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def with_service_worker(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Stamps the page with a version made from all the files, and adds their service worker."""
    version = digest(f"{name} {_integrity(files[name])}" for name in sorted(files))[:_HASH_LENGTH]
    stamped = {**files, _PAGE: files[_PAGE].replace(b"%VERSION%", version.encode())}
    # Some hosts redirect index.html to its folder, and a saved redirect cannot open a page.
    listed = {"./" if name == _PAGE else name: _integrity(stamped[name]) for name in sorted(files)}
    with tempfile.TemporaryDirectory() as scratch:
        release = Path(scratch) / "release.json"
        release.write_text(json.dumps({"version": version, "files": listed}))
        run("node", _BUNDLER, "service-worker", scratch, release)
        return stamped | {_SERVICE_WORKER: (Path(scratch) / _SERVICE_WORKER).read_bytes()}


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _make(scratch: Path) -> None:
    runtime = f"python-{digest([RUNTIME])[:_HASH_LENGTH]}/"
    bundled = json.loads(run("node", _BUNDLER, "site", scratch, runtime, ledger_version()))
    preloads = "".join(f'<link rel="modulepreload" href="{name}">' for name in bundled["chunks"])
    page = (WEB / _PAGE).read_text(encoding="utf-8").replace("<!-- %CHUNKS% -->", preloads)
    page = page.replace("%SCRIPT%", bundled["script"]).replace("%STYLE%", bundled["style"])
    files = contents(WEB / "public") | contents(scratch) | {_PAGE: page.encode()}
    files |= {runtime + name: content for name, content in contents(RUNTIME).items()}
    # With a byte-order mark, a browser reads it as UTF-8 whatever the host says.
    files["licences.txt"] = notices(bundled["packages"]).encode("utf-8-sig")
    replace_site(with_service_worker(files), DIST)
