import json
from types import SimpleNamespace

import pytest

from holdem_core import InvalidInput, solve

from .command_line import holdem

POLAR = {"board": "Kh9d7c3s2h", "pot": 100, "stack": 1000, "oop": "KK,54s", "ip": "QQ"}
FLOP = {"board": "KdTd6d", "pot": 2050, "stack": 9000, "oop": "TT+,AQs+,A5s", "ip": "JJ-66,AJs,KQs"}


def run(spot, *more):
    return holdem("solve", *[f"--{name}={value}" for name, value in spot.items()], *more)


def test_the_json_has_every_decision_of_the_first_street():
    status, out, _ = run(FLOP, "--bets", "33,75/75/75", "--raises", "60/60/100", "--json")
    (found,) = map(json.loads, out.splitlines())
    assert (status, list(found)) == (0, ["value", "exploitability", "method", "nodes"])
    assert sum(found["value"]) == pytest.approx(2050, abs=2)
    assert 0 < found["exploitability"] < 0.01
    assert found["method"].startswith("abstracted")
    nodes = {tuple(node["line"]): node for node in found["nodes"]}
    assert (found["nodes"][0]["line"], len(nodes)) == ([], 14)
    facing = nodes["cc", "cbr 677"]
    assert (facing["player"], facing["actions"]) == (0, ["f", "cc", "cbr 2719"])
    assert facing["ev"].keys() == facing["strategy"].keys() >= {"AhKh", "AsAh", "KsKc"}
    assert "AdKd" not in facing["ev"]
    assert {values[0] for values in facing["ev"].values()} == {0}
    assert all(sum(row) == pytest.approx(1, abs=1e-4) for row in facing["strategy"].values())
    assert found["nodes"] == [node._asdict() for node in solve(**FLOP).nodes]


def test_a_known_river_has_its_known_answer():
    found = solve(**POLAR, bets="100", raises="none")
    # Three sets bet with a bluff and a half, and each bet is worth the pot.
    assert found.value == pytest.approx([100 * 4.5 / 7, 100 * 2.5 / 7], abs=0.3)
    assert found.nodes[0].ev["KsKd"] == pytest.approx([100, 150], abs=3)
    assert found.method.startswith("full")
    assert found.exploitability <= 0.001


def test_a_full_flop_agrees_with_the_fast_one():
    small = FLOP | {"stack": 2000, "bets": "50", "raises": "none"}
    full, fast = solve(**small, full=True), solve(**small)
    assert full.exploitability <= 0.003
    assert full.value == pytest.approx(fast.value, abs=0.01 * 2050)


def test_rake_comes_off_the_values_up_to_its_cap():
    assert sum(solve(**POLAR, rake=5, rake_cap=2).value) == pytest.approx(98)
    assert sum(solve(**POLAR, bets="none", rake=5).value) == pytest.approx(95)


def test_a_bet_that_is_never_made_still_has_answers_with_values():
    found = solve(**POLAR, bets="100", raises="none", locks=["cc = any"])
    (facing,) = (node for node in found.nodes if node.line == ["cbr 100"])
    assert facing.ev["QsQd"] == pytest.approx([0, 4 / 7 * 300 - 100], abs=0.01)


def test_a_lock_gives_the_rest_of_a_range_to_calling_or_folding():
    for lock, value in (("cbr 100 > f = any", 100), ("cbr 100 > cc = any", 600 / 7)):
        found = solve(**POLAR, bets="100", raises="none", locks=[lock])
        assert found.value[0] == pytest.approx(value, abs=0.3)
    root = solve(**POLAR, bets="100", locks=["cbr 100 = KK:0.25"]).nodes[0]
    assert (root.strategy["KsKd"], root.strategy["5c4c"]) == ([0.75, 0.25], [1, 0])


@pytest.mark.parametrize(
    ("more", "actions"),
    [
        ({"bets": " 50% , allin"}, ["cc", "cbr 50", "cbr 1000"]),
        ({"bets": "50,allin", "structure": "pot-limit"}, ["cc", "cbr 50", "cbr 100"]),
        ({"structure": "fixed-limit", "big_blind": 10}, ["cc", "cbr 20"]),
        ({"bets": "5", "big_blind": 10}, ["cc", "cbr 10"]),
        ({"bets": "690,700"}, ["cc", "cbr 690", "cbr 1000"]),
    ],
)
def test_sizes_are_legal_and_a_bet_that_leaves_little_is_all_in(more, actions):
    assert solve(**POLAR, **more).nodes[0].actions == actions


def test_the_grid_shows_the_decision_asked_for():
    status, out, _ = run(POLAR, "--bets", "100", "--raises", "none", "--line", "cbr 100")
    lines = out.splitlines()
    assert (status, lines[0]) == (0, "In position on Kh9d7c3s2h, after cbr 100")
    assert "call (cc)" in out
    queens = next(at for at, line in enumerate(lines) if line.startswith("AQo"))
    assert lines[queens + 1].index("f") == lines[queens].index("QQ")
    assert lines[queens + 1].strip() in ("ffccc", "fffcc")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"board": "KdKd6d"}, "Kd"),
        ({"board": "KdTd"}, "3, 4 or 5 cards"),
        ({"oop": ""}, "out of position"),
        ({"ip": "KdQd"}, "in position has no hand that the board leaves"),
        ({"oop": "AsAh", "ip": "AsKs"}, "cannot both be dealt"),
        ({"pot": 0}, "the pot must be from 1"),
        ({"stack": -5}, "the stack must be from 1"),
        ({"bets": "33/75"}, "for 2 streets, but this board leaves 3"),
        ({"bets": "0.5"}, "percentage of the pot"),
        ({"raises": "big"}, "'big' in the raises"),
        ({"bets": ",".join(map(str, range(10, 130, 10)))}, "at most 10 sizes"),
        ({"bets": "10,20,30,40", "raises": "10,20,30", "stack": 10**6}, "use fewer or larger"),
        ({"structure": "fixed-limit"}, "needs the big blind"),
        ({"rake": 100}, "under 100"),
        ({"rake-cap": 3}, "no percentage"),
        ({"lock": "AA"}, "LINE > ACTION = RANGE"),
        ({"lock": "cbr 5 = AA"}, "which has cc, cbr 677, cbr 1538"),
        ({"line": "cc, cc"}, "nobody is to act"),
    ],
)
def test_a_bad_spot_is_refused_with_its_cause(change, cause):
    status, out, err = run(FLOP | change)
    assert (status, out) == (1, "")
    assert cause in err


def test_locks_that_add_up_to_too_much_are_refused():
    with pytest.raises(InvalidInput, match="more than 100%"):
        solve(**POLAR, bets="100", locks=["cbr 100 = KK", "cc = KK:0.5"])


def test_a_tree_too_large_for_memory_is_refused(monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=10**9))
    with pytest.raises(
        InvalidInput, match=r"needs \d+\.\d GB.*1\.0 GB is free.*not solve it in full"
    ):
        solve("As9c2d", 510, 9770, "any", "any", full=True)


@pytest.mark.parametrize("name", [*POLAR, "bets", "full", "structure", "rake", "rake_cap", "locks"])
def test_an_argument_of_the_wrong_kind_is_named(name):
    with pytest.raises(InvalidInput):
        solve(**POLAR | {name: object()})


def test_two_locks_of_one_action_both_hold():
    root = solve(**POLAR, bets="100", locks=["cbr 100 = KK", "cbr 100 = 54s:0.5"]).nodes[0]
    assert (root.strategy["KsKd"], root.strategy["5c4c"]) == ([0, 1], [0.5, 0.5])


@pytest.mark.parametrize("board", ["Kh9d7c", "Kh9d7c3s2h"])
def test_an_action_that_a_lock_rules_out_is_valued_against_a_sound_answer(board):
    found = solve(board, 100, 100, "QQ", "KK", bets="100", locks=["cc = any"])
    (facing,) = (node for node in found.nodes if node.line == ["cbr 100"])
    assert facing.strategy["KsKd"] == pytest.approx([0, 1], abs=0.001)
    assert found.nodes[0].ev["QsQd"][1] < -85


def test_a_fast_flop_is_not_refused_for_raises_that_it_leaves_out(monkeypatch):
    monkeypatch.setattr("holdem_core.solver.tree.MOST_NODES", 1500)
    deep = FLOP | {"stack": 10**6, "bets": "50", "raises": "none/50/50"}
    with pytest.raises(InvalidInput, match="over 1,500 nodes"):
        solve(**deep, full=True)
    assert solve(**deep, quick=True, locks=["cc = AA"]).nodes[0].strategy["AsAh"] == [1, 0]


@pytest.mark.parametrize(
    "spot",
    [
        {"board": "Kh9d7c", "stack": 3600, "oop": "TT+,AQs+,A5s,76s", "ip": "JJ-66,AJs,KQs"}
        | {"bets": "25,100/75/75", "raises": "60/none/none"},
        {"board": "Kh9d7c2s", "stack": 1000, "oop": "KK,AK,QJs", "ip": "KsKd,99:0.001,AA"}
        | {"bets": "75", "raises": "none", "quick": True, "locks": ["cc > cbr 75 = KK,99"]},
    ],
)
def test_a_hand_that_blocks_most_of_a_range_wins_and_loses_no_more_than_there_is(spot):
    found = solve(pot=100, **spot)
    values = [value for node in found.nodes for row in node.ev.values() for value in row]
    assert -spot["stack"] - 1 < min(values) < max(values) < 100 + 2 * spot["stack"]


def test_a_slow_solve_goes_on_until_it_has_settled():
    assert (
        solve(**FLOP, bets="33,75,150/75/75", raises="60,allin", quick=True).exploitability < 0.02
    )


def test_a_holding_that_never_gets_there_takes_its_best_action():
    found = solve(**POLAR, bets="100", raises="none", locks=["cbr 100 = KK"])
    (facing,) = (node for node in found.nodes if node.line == ["cc", "cbr 100"])
    assert facing.strategy["KsKd"] == [0, 1]


def test_a_solve_that_has_not_settled_claims_no_error():
    assert "off by about" in solve(**FLOP, bets="allin").method
    wild = solve("Kh9d7c", 100, 10**7, "TT+,AQs+,A5s,76s", "JJ-66,AJs,KQs", bets="allin")
    assert wild.exploitability > 0.03
    assert "has not settled" in wild.method
    assert "off by about" not in wild.method


def test_the_table_of_actions_counts_card_removal():
    # Aces meet only the queens, and kings meet both hands: 2 of 3 deals have kings.
    spot = POLAR | {"oop": "AsAh,KsKd", "ip": "AsQs,QhQd", "bets": "100", "raises": "none"}
    assert "66.7%" in run(spot, "--lock", "cbr 100 = KK")[1]


def test_the_grid_warns_of_a_line_that_is_not_taken():
    shown = ("--bets", "100", "--line", "cbr 100")
    assert "almost never" in run(POLAR, *shown, "--lock", "cc = any")[1]
    assert "almost never" not in run(POLAR, *shown)[1]


def test_a_pot_in_big_blinds_is_told_how_to_become_chips():
    status, _, err = run(POLAR | {"pot": 5.5})
    assert status == 2
    assert "multiply" in err


def test_a_holding_that_blocks_less_than_its_bucket_has_its_whole_value():
    # The other two pairs of aces hold the ace of diamonds.
    found = solve("AsTd9s9d", 100, 100, "AdJh", "AA", bets="none", quick=True)
    assert found.nodes[1].ev["AhAc"] == pytest.approx([100], abs=0.01)
