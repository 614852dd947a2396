import json
import os
import subprocess
import sys

import pytest

from .command_line import holdem
from .test_house_rules import CASES_FILE
from .test_phh import DEAL, phh


def test_replay_prints_a_json_line_a_hand():
    status, out, _ = holdem("replay", "--json", CASES_FILE)
    lines = [json.loads(line) for line in out.splitlines()]
    assert (status, len(lines)) == (0, 67)
    assert lines[0] == {
        "id": "1a",
        "over": False,
        "stacks": [9950, 9900, 9700, 10000],
        "legal": {"player": 4, "call": 300, "raise_to": [500, 10000]},
    }
    stacks = [199, 198, 200, 200, 217, 186]
    assert lines[-1] == {"id": "36a", "over": True, "stacks": stacks, "legal": None}


def test_a_bad_hand_or_file_is_reported_and_the_others_go_on(tmp_path):
    path = tmp_path / "mixed.phhs"
    path.write_text(f"[bad]\n{phh([*DEAL, 'p3 cbr 3'])}\n[good]\n{phh(DEAL)}")
    status, out, _ = holdem("replay", "--json", tmp_path / "absent.phh", path)
    lines = [json.loads(line) for line in out.splitlines()]
    assert status == 1
    assert [(line["id"], "error" in line) for line in lines] == [
        ("absent.phh", True),
        ("bad", True),
        ("good", False),
    ]
    status, out, err = holdem("replay", path)
    assert (status, "good" in out) == (1, True)
    assert err.startswith("holdem: bad: action 4 'p3 cbr 3'")


def test_text_from_a_file_stays_text(tmp_path):
    path = tmp_path / "one.phh"
    path.write_text(phh(DEAL, hand='"[/red]\\u001b[2J:smile:"'))
    assert "[/red]\\x1b[2J:smile:" in holdem("replay", path)[1]


def test_equity():
    found = json.loads(holdem("equity", "AhKh", "QsQd", "--json")[1])
    assert found == {
        "equity": pytest.approx([0.462145, 0.537855], abs=1e-6),
        "stderr": [0, 0],
        "exact": True,
        "trials": 1_712_304,
    }
    assert "1,000 deals sampled" in holdem("equity", "AhKh", "QQ+", "--trials", 1000)[1]
    assert holdem("equity", "AhKh", "AhQd") == (1, "", "holdem: Ah appears twice\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["review", "\x1b[2J\n"], r"cannot read \x1b[2J\n: "),
        (["review", CASES_FILE, "--player", "[/b]"], "'[/b]' is in none of these hands"),
        (["advise", CASES_FILE, "--bot", "nit:a:b"], "'a:b' is not a difficulty"),
        (["convert", "absent", "--to", "phh"], "absent: cannot read"),
        (["convert", CASES_FILE, "--to", "[/b]"], "--to"),
        (["equity", "AA", "KK", "--trials", "-1"], "trials must be from 1 to"),
        (["equity", "AA", "KK", "--trials", "9" * 30], "trials must be from 1 to"),
        (["equity", "AA", "KK", "--seed", "nan"], "--seed"),
        (["arena", "nit:easy"], "2 to 10 players"),
        (["arena", "nit:easy", "nobody"], "'nobody' is not a player"),
        (["arena", "nit:easy", "nit:easy", "--hands", "0"], "--hands"),
        (["serve", "--port", "65536"], "--port"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    status, out, err = holdem(*arguments)
    assert (status in (1, 2), out) == (True, "")
    assert cause in err


def start(*arguments, **options):
    command = [sys.executable, "-c", "from holdem_core.cli.main import main; main()", *arguments]
    return subprocess.run(command, stderr=subprocess.PIPE, check=False, **options)


def test_a_closed_pipe_ends_the_command_in_silence():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = start("equity", "AhKh", "QsQd", "--trials", "9", stdout=pipe)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_console_that_lacks_a_character_gets_its_escape():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = start("equity", "A♥K♥", "QQ", "--trials", "9", stdout=subprocess.PIPE, env=ascii_only)
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"A\u2665K\u2665" in done.stdout


@pytest.mark.parametrize("command", ["advise", "review"])
def test_a_hand_with_nothing_to_play_for_is_refused_and_the_others_go_on(tmp_path, command):
    path, played = tmp_path / "hands.phhs", [*DEAL, "p3 cc", "p1 cc"]
    blindless = phh([*DEAL, "p1 cc"], blinds_or_straddles=[0, 0, 0])
    path.write_text(f"[empty]\n{blindless}\n[good]\n{phh(played)}")
    status, out, _ = holdem(command, "--json", path)
    bad, good = map(json.loads, out.splitlines())
    assert (status, good["id"], "error" in good) == (1, "good", False)
    assert bad == {"id": "empty", "error": "there is no blind or ante to play for"}
