import os
import subprocess
import sys

import pytest

from tools.paths import ROOT


def build_with_path(folder):
    env = {**os.environ, "PATH": str(folder)}
    return subprocess.run(
        [sys.executable, ROOT / "build.py"], env=env, capture_output=True, text=True, check=False
    )


def test_a_missing_node_is_named_in_one_line(tmp_path):
    done = build_with_path(tmp_path)
    assert done.returncode == 1
    assert done.stderr == "error: Node 20 or newer is needed, and `node` is not on PATH\n"


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Node is a shell script")
def test_an_old_node_is_named_in_one_line(tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n")
    (tmp_path / "node").chmod(0o755)
    done = build_with_path(tmp_path)
    assert done.returncode == 1
    assert done.stderr == "error: Node 20 or newer is needed, and this is v18.19.0\n"
