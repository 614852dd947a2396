"""The requests behind the Solve screen."""

from array import array
from base64 import b64decode, b64encode
from operator import mul

import pytest

from holdem_core import equity, solve
from holdem_core.cards.card import parse_cards
from holdem_core.cards.notation import HOLDINGS, holding_index, parse_range
from holdem_core.service.records import write_observation

from .reviews import BOARD, FLOP, RIVER, THREE_WAYS, review
from .spots import spot
from .test_service import ask, run

# The first player has the nuts or nothing, and the second a hand between them.
POLAR, CATCHER, DRY = "AA,76s", "QQ", "Kh8d2s2cJc"
SIZES, NO_BETS = {"bets": [100], "raises": []}, {"bets": [], "raises": []}


def packed(row):
    return b64encode(array("f", parse_range(row) if isinstance(row, str) else row)).decode()


def unpacked(text):
    return array("f", b64decode(text))


def at(row, cards):
    return unpacked(row)[holding_index(*parse_cards(cards))]


def table(board, **more):
    cards = list(map(str, parse_cards(board)))
    plain = {"pot": 100, "stack": 100, "structure": "no-limit", "bigBlind": 2, "standings": None}
    return {"board": cards, **plain, **more}


def street(board=DRY, ranges=(POLAR, CATCHER), **more):
    job = {
        "kind": "street",
        "table": table(board),
        "ranges": list(map(packed, ranges)),
        "sizes": [SIZES] * (6 - len(board) // 2),
        "exact": [],
        "given": 0,
        "rake": {"share": 0, "cap": None},
        "locks": [],
        "effort": "fine",
        "mostBytes": 10**9,
        "isRootOnly": False,
    }
    return run(**job | more)


def node(solved, *line):
    return next(each for each in solved["nodes"] if each["line"] == list(line))


def as_character(name, *line):
    point, ranges = node(street(), *line), [packed(POLAR), packed(CATCHER)]
    request = {"table": table(DRY), "node": point, "ranges": ranges, "unraised": ranges}
    return ask(op="character", character=name, **request)["strategy"]


def test_a_polar_river_has_the_textbook_answer():
    solved = street()
    bets, calls = node(solved)["strategy"][1], node(solved, "cbr 100")["strategy"][1]
    bluffs = sum(map(mul, parse_range("76s"), unpacked(bets)))
    assert at(bets, "AsAd") == pytest.approx(1, abs=0.01)
    assert bluffs == pytest.approx(3, abs=0.1)
    assert at(calls, "QsQd") == pytest.approx(0.5, abs=0.03)
    assert at(node(solved)["worths"][0], "AsAd") == pytest.approx(150, abs=3)
    assert solved["exploitability"] <= 0.001
    assert node(solved, "cbr 100", "f")["end"] == "fold"
    assert node(solved, "cbr 100", "cc")["end"] == "showdown"


def test_a_raked_turn_is_worth_what_the_library_says():
    board, ranges = DRY[:-2], ("AA,KQs,76s,T9s", "QQ,KJs,A8s")
    root = node(street(board, ranges, rake={"share": 0.05, "cap": 8}))
    same = solve(board, 100, 100, *ranges, bets="100", raises="100", rake=5, rake_cap=8)
    assert root["actions"] == same.nodes[0].actions
    for cards, values in same.nodes[0].ev.items():
        assert [at(row, cards) for row in root["values"]] == pytest.approx(values, abs=0.5)


def test_the_answer_to_a_player_who_never_bluffs_is_to_fold():
    lock = {"line": [], "strategy": as_character("never-bluffs")}
    solved = street(locks=[lock])
    bets = node(solved)["strategy"][1]
    assert [at(bets, "7s6s"), at(bets, "AsAd")] == pytest.approx([0, 1], abs=0.001)
    assert at(node(solved, "cbr 100")["strategy"][0], "QsQd") > 0.99
    assert at(node(solved)["worths"][0], "7s6s") == pytest.approx(0, abs=0.1)


def test_the_answer_to_a_player_who_calls_too_much_is_never_to_bluff():
    lock = {"line": ["cbr 100"], "strategy": as_character("calls-too-much", "cbr 100")}
    root = node(street(locks=[lock]))
    assert at(root["strategy"][1], "7s6s") < 0.01
    assert at(root["worths"][0], "AsAd") == pytest.approx(200, abs=1)


@pytest.mark.parametrize(
    ("habit", "nuts", "air"),
    [("always-bluffs", 1, 1), ("always-bets", 1, 1), ("never-bets", 0, 0)],
)
def test_a_habit_sets_what_it_names(habit, nuts, air):
    checks, bets = as_character(habit)
    for cards, chance in (("AsAd", nuts), ("7s6s", air)):
        assert at(bets, cards) == pytest.approx(chance, abs=0.01)
        assert at(bets, cards) + at(checks, cards) == pytest.approx(1)


def test_a_station_calls_more_than_a_nit():
    station, nit = (as_character(style, "cbr 100")[1] for style in ("calling-station", "nit"))
    assert at(station, "QsQd") > at(nit, "QsQd")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"effort": "full", "mostBytes": 10**4}, "use fewer sizes or narrower ranges"),
        ({"ranges": ("KhKs", CATCHER)}, "out of position"),
        ({"ranges": ([1.0] * 5, CATCHER)}, "1326 numbers"),
        ({"ranges": ([float("nan")] * HOLDINGS, CATCHER)}, "1326 numbers"),
        ({"sizes": [{"bets": [0], "raises": []}] * 3}, "from 1 up"),
        (
            {
                "table": table("Kh8d2s", stack=10**6),
                "sizes": [{"bets": [10, 20, 30], "raises": [30, 40, 50]}, *[NO_BETS] * 2],
            },
            "use fewer bets or raises",
        ),
    ],
)
def test_a_refusal_says_what_to_change(change, cause):
    assert cause in street("Kh8d2s", **change)["error"]["message"]


def test_range_equities_are_exact_for_each_holding_and_each_next_card():
    board, ours, theirs = "Kh8d4d", "AdQd,88,KJs", "KQ,JJ:0.5,A4s"
    request = {"board": table(board)["board"], "ranges": [packed(ours), packed(theirs)]}
    found = ask(op="rangeEquities", **request)

    def exact(*hands, more=""):
        return pytest.approx(equity(hands, board + more).equity[0], abs=1e-5)

    assert at(found["equities"][0], "AdQd") == exact("AdQd", theirs)
    assert at(found["equities"][1], "KsQc") == exact("KsQc", ours)
    assert len(found["byCard"]) == 49
    for card in ("2d", "Ks", "Jc"):
        assert found["byCard"][card] == exact(ours, theirs, more=card)


def test_presets_have_the_charts_ranges_and_the_pot_that_they_build():
    presets = run(kind="presets", seats=6, depth=100, ante=False, pot="raised")["presets"]
    (usual,) = [preset for preset in presets if preset["positions"] == ["BB", "BTN"]]
    where = {"seats": 6, "depth": 100, "ante": False, "facing": "unopened", "rival": ""}
    opens = ask(op="chart", spot=where | {"position": "BTN"})
    assert usual["ranges"][1] == pytest.approx([mix[1] for mix in opens["mixes"]], abs=0.02)
    assert usual["aggressor"] == 1
    assert usual["pot"] == 2 * (10_000 - usual["stack"]) + 50


def excerpt(action, *where, **more):
    seen = write_observation(spot(*where, **more))
    return run(kind="excerpt", observation=seen, action=action, reads=[None] * 6)


@pytest.mark.parametrize(
    "where", [("KsQc", RIVER + "340", BOARD), ("KsQc", THREE_WAYS + "cc " * 6 + "400 f", BOARD)]
)
def test_a_reviewed_decision_is_worth_about_as_much_in_solve(where):
    """The coach's opponent sometimes strays from sound play, and Solve's never does."""
    found = excerpt("cc", *where)
    given = {name: found[name] for name in ("table", "sizes", "rake", "given", "exact")}
    solved = street(BOARD, list(map(unpacked, found["ranges"])), **given)
    call = review("cc", *where).options[1]
    point = node(solved, *found["line"])
    assert at(point["values"][1], "KsQc") == pytest.approx(call.ev, abs=0.05 * point["pot"])


@pytest.mark.parametrize("where", [("KsQc", "f f f"), ("KsQc", THREE_WAYS, "Kh8d4d")])
def test_only_a_decision_between_two_players_on_a_board_opens(where):
    assert "two players left" in excerpt("cc", *where)["error"]["message"]


def test_an_excerpt_of_a_tournament_keeps_the_standings():
    stacks, prizes = [900, 3000, 700, 800, 600, 2000], [50, 30, 20]
    found = excerpt("cc", "KsQc", FLOP + "cc " * 4, BOARD, stacks=stacks, prizes=(*prizes,))
    pot, stack, standings = map(found["table"].get, ("pot", "stack", "standings"))
    assert standings["prizes"] == prizes
    assert pot + 2 * stack + sum(standings["elsewhere"]) == sum(stacks)
