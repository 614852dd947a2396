"""The kernel, built with the address and undefined-behaviour sanitizers."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.build.kernel import NATIVE, ZIG
from tools.paths import ROOT
from tools.programs import run

# zig drops a plain -fsanitize=address, having no runtime for it, so GCC's is loaded instead.
SANITIZE = ("-Xclang", "-fsanitize=address", "-fsanitize=undefined", "-fsanitize-trap=undefined")


@pytest.fixture(scope="module")
def run_sanitized(tmp_path_factory):
    runtime = run("gcc", "-print-file-name=libasan.so").strip() if shutil.which("gcc") else ""
    if not Path(runtime).is_absolute():
        pytest.skip("the address sanitizer needs GCC's libasan")
    library = tmp_path_factory.mktemp("sanitized") / "libholdem.so"
    run(
        *ZIG,
        "cc",
        "-O1",
        "-gline-tables-only",
        "-std=c11",
        *SANITIZE,
        "-shared",
        "-o",
        library,
        *NATIVE.glob("*.c"),
    )
    settings = {
        "LD_PRELOAD": runtime,
        "ASAN_OPTIONS": "detect_leaks=0:handle_sigill=1",
        # Python's own allocator would hide where the buffers end.
        "PYTHONMALLOC": "malloc",
    }

    def run_paces(*paces):
        command = [sys.executable, "-m", "tests.core.kernel_paces", library, *paces]
        env = os.environ | settings
        return subprocess.run(
            command, cwd=ROOT, env=env, capture_output=True, text=True, check=False
        )

    return run_paces


def test_every_entry_point_runs_clean(run_sanitized):
    done = run_sanitized("cards", "equities", "decisions", "solves", "preflop", "extremes")
    assert (done.returncode, done.stderr) == (0, "")
    entry_points = re.findall(r"HOLDEM_API \w+ \*?(holdem_\w+)", (NATIVE / "holdem.h").read_text())
    assert entry_points
    assert set(entry_points) - set(done.stdout.split()) == set(), "add these to kernel_paces.py"


@pytest.mark.parametrize(
    ("fault", "report"), [("overrun", "heap-buffer-overflow"), ("misalignment", "ILL")]
)
def test_a_planted_fault_is_caught(run_sanitized, fault, report):
    assert f"AddressSanitizer: {report}" in run_sanitized(fault).stderr
