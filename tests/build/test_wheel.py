"""What `pip install .` gives, used away from the checkout with no program on PATH."""

import os
import re
import subprocess
import sys
import sysconfig
from importlib.metadata import distributions, packages_distributions
from urllib.request import ProxyHandler, build_opener

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.tags import parse_tag, sys_tags
from packaging.utils import canonicalize_name

from holdem_core.cli.main import app
from tools.build.archive import contents
from tools.paths import DIST, ROOT

HAND = """
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [200, 200]
actions = ['d dh p1 AsAh', 'd dh p2 7c2d', 'p2 cbr 6']
"""
# For each command: its arguments, and a part of what it prints.
COMMANDS = {
    "replay": (["hand.phh", "--json"], '"stacks": [198, 194]'),
    "convert": (["hand.phh", "--to", "pokerstars"], "raises 4 to 6"),
    "equity": (["AhKh", "QsQd", "--json"], "0.46214"),
    "advise": (["hand.phh", "--json"], '"strategy": {"c'),
    "review": (["hand.phh", "--json"], '"action": "cbr 6"'),
    "solve": (
        [
            "--board",
            "Kh8d4d2sJc",
            "--oop",
            "AA,QQ",
            "--ip",
            "KQs",
            "--pot",
            "10",
            "--stack",
            "20",
            "--json",
        ],
        '"exploitability"',
    ),
    "arena": (["nit:easy", "always-call", "--hands", "40", "--jobs", "2"], "nit:easy"),
}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    options = ["-q", "--no-deps", "--no-build-isolation", "--target", folder]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, "."], cwd=ROOT, check=True)
    (folder / "hand.phh").write_text(HAND)
    return folder


@pytest.fixture(scope="module")
def distribution(installed):
    (found,) = distributions(path=[str(installed)])
    return found


def start(installed, *arguments):
    # Without `site`, the checkout's own editable install is out of sight.
    libraries = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    (program,) = (installed / "bin").iterdir()
    return subprocess.Popen(
        [sys.executable, "-S", program, *arguments],
        cwd=installed,
        env=os.environ | {"PATH": "", "PYTHONPATH": libraries},
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )


def test_every_command_works(installed):
    assert {command.callback.__name__ for command in app.registered_commands} == {
        "serve",
        *COMMANDS,
    }
    for name, (arguments, expected) in COMMANDS.items():
        with start(installed, name, *arguments) as command:
            assert expected in command.communicate()[0]
        assert command.returncode == 0


def test_it_serves_its_own_copy_of_the_site(installed):
    site = installed / "holdem_core" / "cli" / "site"
    assert contents(site) == contents(DIST)
    (site / "index.html").write_text("from the wheel")
    with start(installed, "serve", "--port", "0") as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            assert build_opener(ProxyHandler({})).open(address).read() == b"from the wheel"
        finally:
            server.terminate()


def test_the_tag_asks_for_all_that_the_kernel_needs(installed, distribution):
    (tag,) = parse_tag(re.search(r"Tag: (.*)", distribution.read_text("WHEEL"))[1])
    assert tag in set(sys_tags())
    assert tag.platform != "any"
    if promised := re.match(r"manylinux_2_(\d+)", tag.platform):
        kernel = (installed / "holdem_core" / "kernel" / "libholdem.bin").read_bytes()
        assert max(map(int, re.findall(rb"GLIBC_2\.(\d+)", kernel))) <= int(promised[1])


def test_it_requires_what_it_imports_and_no_more(distribution):
    graph = grimp.build_graph("holdem_core", include_external_packages=True, cache_dir=None)
    imported = {name.partition(".")[0] for name in graph.modules} - sys.stdlib_module_names
    providers = packages_distributions()
    needed = {canonicalize_name(providers[name][0]) for name in imported - {"holdem_core"}}
    assert needed == {Requirement(line).name for line in distribution.requires}
