import io
import sys
import threading
import time
import zipfile

import pytest

from tools.build import step as steps
from tools.build.archive import contents, zipped
from tools.build.kernel import declarations
from tools.build.site import replace_site
from tools.build.step import publish, step


@pytest.fixture
def copy_step(tmp_path, monkeypatch):
    """A step that copies one file. It counts its runs."""
    monkeypatch.setattr(steps, "STAMPS", tmp_path / "stamps")

    class Copy:
        source, target, runs = tmp_path / "in" / "a.txt", tmp_path / "out.txt", 0

        def make(self, _):
            self.runs += 1
            time.sleep(0.02)
            publish(self.source.read_bytes(), self.target)

        def __call__(self):
            step("copy", [self.source.parent], [self.target], self.make)

    publish(b"one", Copy.source)
    return Copy()


@pytest.mark.parametrize(
    ("change", "runs"),
    [
        (lambda copy: copy.source.touch(), 1),
        (lambda copy: publish(b"", copy.source.parent / "__pycache__" / "a.pyc"), 1),
        (lambda copy: copy.source.with_name(".DS_Store").touch(), 1),
        (lambda copy: copy.source.write_text("two"), 2),
        (lambda copy: copy.source.with_name("new.txt").touch(), 2),
        (lambda copy: copy.target.unlink(), 2),
        (lambda copy: copy.target.write_text("damaged"), 2),
    ],
)
def test_a_step_runs_again_only_when_content_changed(copy_step, change, runs):
    copy_step()
    change(copy_step)
    copy_step()
    assert copy_step.runs == runs
    assert copy_step.target.read_text() == copy_step.source.read_text()


def test_a_step_that_failed_is_still_stale(copy_step):
    copy_step.source.unlink()
    for _ in range(2):
        with pytest.raises(FileNotFoundError):
            copy_step()


def test_builds_started_together_do_the_work_once(copy_step):
    builds = [threading.Thread(target=copy_step) for _ in range(4)]
    for build in builds:
        build.start()
    for build in builds:
        build.join()
    assert copy_step.runs == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot replace an open file")
def test_a_reader_keeps_the_file_it_opened(tmp_path):
    publish(b"old", tmp_path / "library")
    with (tmp_path / "library").open("rb") as reader:
        publish(b"new", tmp_path / "library")
        assert reader.read() == b"old"
    assert contents(tmp_path) == {"library": b"new"}


def test_a_new_site_leaves_nothing_of_the_old(tmp_path):
    replace_site({"index.html": b"1", "python-1/a.zip": b"1"}, tmp_path)
    newer = {"index.html": b"2", "python-2/a.zip": b"2"}
    replace_site(newer, tmp_path)
    assert contents(tmp_path) == newer
    assert not (tmp_path / "python-1").exists()


def test_a_zip_depends_on_neither_order_nor_system_nor_the_clock(monkeypatch):
    archive = zipped({"a": b"1", "b": b"2"})
    monkeypatch.setattr(sys, "platform", "win32")
    assert archive == zipped({"b": b"2", "a": b"1"})
    assert {entry.date_time[0] for entry in zipfile.ZipFile(io.BytesIO(archive)).filelist} == {1980}


def test_cffi_sees_declarations_and_integer_constants_only():
    header = """
#ifndef GUARD
#define GUARD
#include <stdint.h>
#define HOLDEM_API \\
  __attribute__((visibility("default")))
#define CARDS 52 /* a deck */
#define TWICE (2 * CARDS)
HOLDEM_API int32_t count(void);
#endif
"""
    assert " ".join(declarations(header).split()) == "#define CARDS 52 int32_t count(void);"
