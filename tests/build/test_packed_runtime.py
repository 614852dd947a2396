"""The files that a worker loads, run under Node."""

import json
import shutil
import zipfile

import pytest

from holdem_core.service import answer
from tests.core.importing import EUROS, imported
from tools.build.in_pyodide import run_in_pyodide
from tools.build.libraries import LIBRARIES
from tools.build.stdlib import STAND_INS
from tools.packed_engine import packed_engine
from tools.paths import RUNTIME
from tools.pyodide.trace_imports import exercise


@pytest.fixture(scope="module")
def packed():
    with packed_engine() as engine:
        yield engine


def test_the_packed_engine_answers_exactly_as_the_host_does(packed):
    outcomes = set()

    def both(request):
        expected = answer(request)
        if json.loads(request)["op"] != "about":
            assert packed(request) == expected, request
        outcomes.add(json.loads(expected).get("error", {"kind": "reply"})["kind"])
        return expected

    exercise(both)
    assert outcomes == {"reply", "illegal-action", "invalid-input"}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32"])
def test_the_packed_engine_decodes_files_as_the_host_does(packed, encoding):
    mark = "\ufeff" if encoding.startswith("utf-16") else ""
    data = (mark + EUROS.decode("cp1252")).encode(encoding)
    (hand,) = imported(data, engine=packed)
    assert [hand] == imported(data)
    assert "Zoé" in hand["names"]


def test_a_crash_gives_a_traceback_and_the_engine_goes_on(packed):
    traceback = json.loads(packed('{"op": "deal"}'))["exception"]
    assert "holdem_core/service/" in traceback
    assert "KeyError" in traceback
    assert json.loads(packed('{"op": "about"}'))["reply"]["kernel"] == "wasm32"


def test_every_packed_module_imports_with_the_trimmed_library(tmp_path):
    for name in ("engine.zip", "libraries.zip"):
        shutil.copy(RUNTIME / name, tmp_path)
    (tmp_path / "libraries.json").write_text(json.dumps([*LIBRARIES.values()]))
    run_in_pyodide("trace_imports.py", tmp_path, RUNTIME / "stdlib.zip")
    loaded = json.loads((tmp_path / "loaded.json").read_text())["all"]
    assert {*loaded, *STAND_INS} == set(zipfile.ZipFile(RUNTIME / "stdlib.zip").namelist())


def test_what_a_worker_starts_from_holds_nothing_that_only_files_need():
    def top_names(archive):
        names = zipfile.ZipFile(RUNTIME / archive).namelist()
        return {name.partition("/")[0].removesuffix(".pyc") for name in names}

    later = top_names("libraries.zip")
    assert {*LIBRARIES.values(), "html"} <= later
    assert not later & (top_names("engine.zip") | top_names("stdlib.zip"))


def test_the_pack_holds_no_source_and_nothing_host_only():
    names = zipfile.ZipFile(RUNTIME / "engine.zip").namelist()
    assert "holdem_core/service/__init__.pyc" in names
    assert [name for name in names if name.endswith(".py") or "/cli/" in name] == []
