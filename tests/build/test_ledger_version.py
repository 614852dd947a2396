import shutil
from importlib.util import find_spec
from pathlib import Path

import grimp
import pytest

from tools.build.ledger import ledger_sources, ledger_version
from tools.paths import DIST, ROOT


@pytest.fixture
def copy(tmp_path):
    for file in ledger_sources():
        target = tmp_path / file.relative_to(ROOT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
    return tmp_path


@pytest.mark.parametrize(
    ("changed", "counts"),
    [
        ("native/solver.c", True),
        ("src/holdem_core/coach/grades.py", True),
        ("src/holdem_core/strategy/data/weights.bin", True),
        ("src/holdem_core/a_new_package/part.py", True),
        ("web/data/ledger/blocks.ts", True),
        ("src/holdem_core/cli/main.py", False),
        ("src/holdem_core/formats/stars.py", False),
        ("src/holdem_core/kernel/libholdem.bin", False),
        ("src/holdem_core/coach/__pycache__/grades.pyc", False),
        ("web/screens/play/dock.tsx", False),
    ],
)
def test_the_version_changes_with_what_grades_depend_on(copy, changed, counts):
    (copy / changed).parent.mkdir(parents=True, exist_ok=True)
    (copy / changed).write_text("changed")
    assert (ledger_version(copy) != ledger_version()) == counts


def test_a_source_that_was_moved_stops_the_build(copy):
    (copy / "web/data/ledger").rename(copy / "web/data/books")
    with pytest.raises(FileNotFoundError, match="web/data/ledger"):
        ledger_version(copy)


def test_all_that_the_coach_and_the_statistics_import_is_counted():
    graph = grimp.build_graph("holdem_core", cache_dir=None)
    modules = {
        module
        for package in ("holdem_core.coach", "holdem_core.stats")
        for module in graph.find_upstream_modules(package, as_package=True)
    }
    files = {Path(find_spec(module).origin) for module in modules}
    assert {file.name for file in files - set(ledger_sources())} == {"_ffi.py"}


def test_the_page_carries_the_version():
    assert any(ledger_version() in script.read_text("utf-8") for script in DIST.glob("*.js"))
