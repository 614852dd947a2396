import json
import re

import pytest

from tools.build.notices import LICENCES, notices
from tools.build.stdlib import CONFIG_VARS
from tools.paths import DIST, NODE_MODULES, ROOT
from tools.programs import BuildError


def test_the_site_carries_the_whole_licence_of_each_library_and_saves_it_for_offline():
    shipped = (DIST / "licences.txt").read_text(encoding="utf-8-sig")
    libraries = [*json.loads((ROOT / "package.json").read_bytes())["dependencies"]]
    folders = [ROOT, *(NODE_MODULES / name for name in [*libraries, "@preact/signals-core"])]
    for folder in folders:
        (licence,) = folder.glob("LICENSE*")
        assert licence.read_text(encoding="utf-8").strip() in shipped, folder
    assert "Mozilla Public License Version 2.0" in shipped
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in shipped
    assert "Leonard Richardson" in shipped
    assert "vitest" not in shipped
    assert "licences.txt" in (DIST / "service-worker.js").read_text(encoding="utf-8")


def test_every_library_that_pyodides_python_links_has_a_notice():
    linked = json.loads(CONFIG_VARS.read_bytes())["MODLIBS"]
    names = {name.lower() for name in re.findall(r"(?:\s-l|/lib|-sUSE_)(\w{2,})", linked)}
    assert {"bz2", "expat", "zlib"} <= names
    assert names - {file.stem for file in (LICENCES / "linked").iterdir()} == set()


def test_a_bundled_package_without_a_licence_stops_the_build():
    with pytest.raises(BuildError, match="pyodide is bundled, and has no licence file"):
        notices(["pyodide"])
