"""Every example in the README runs."""

import doctest
import re
import shlex
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from tools.paths import ROOT

from .command_line import holdem

README = ROOT / "README.md"


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)


def start(command, *options):
    program, *arguments = command
    assert program == "python"
    return subprocess.Popen(
        [sys.executable, *arguments, *options], cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8"
    )


def test_the_python_example():
    failed, attempted = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_commands_print_what_is_shown():
    sessions = re.split(r"^\$ holdem ", "".join(examples("console")), flags=re.MULTILINE)
    assert sessions.pop(0) == ""
    assert sessions
    for session in sessions:
        arguments, *shown = session.splitlines()
        status, output, _ = holdem(*shlex.split(arguments))
        assert (status, [line.rstrip() for line in output.splitlines()]) == (0, shown)


def test_the_shell_examples():
    lines = "".join(examples("sh")).splitlines()
    serve, test, install = (shlex.split(line, comments=True) for line in lines)

    with start(serve, "--port", "0") as server:
        try:
            address = next(
                re.search(r"http\S+", line)[0] for line in server.stdout if "http" in line
            )
            assert b"<title>Holdem" in build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()

    with start(test, "imports") as one_check:  # all of them would include this one
        assert one_check.communicate()[0].endswith("All checks passed.\n")

    assert install == ["pip", "install", "."]  # which tests/build/test_wheel.py runs
