"""The requests behind the equity lab and spots."""

import json

import pytest

from holdem_core import Action, Hand, equity
from holdem_core.cards.notation import parse_range
from holdem_core.service.records import write_observation
from tools.paths import PACKAGE

from .spots import spot
from .test_service import ask, quick_review


def inspect(*hands, board="", dead=""):
    return ask(op="inspect", hands=hands, board=board, dead=dead)


def on_the_flop():
    """The big blind is to act, after calling the button's raise."""
    return Hand.deal([200, 200], (1, 2), seed=4).play(Action.raise_to(6)).play(Action.call())


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("a k s, 10 10+", "AKs,TT+"),
        ("A K  Q J o : 50 %", "AK,QJo:0.5"),
        ("a5 s - a2 s", "A5s-A2s"),
        ("A♥️ 10♥️", "AhTh"),
        ("99 88\n77", "99-77"),
    ],
)
def test_spaces_inside_a_term_do_not_matter(typed, clean):
    assert parse_range(typed) == parse_range(clean)


@pytest.mark.parametrize(
    ("field", "marked", "cause"),
    [
        (0, "QQ+,  ak s,[AXs], JJ", "not a hand or a range"),
        (0, "AK : 0.5, A♥️ K♥️ [AK : 5] 22", "must be from 0 to 1"),
        (0, " 10 10 + ;[A5s - K2s]", "two ends"),
        (0, "AKs, [AKx]", "not a hand"),
        (0, "[AA:0]", "empty"),
        (0, "[Qh Js]", "Qh is already on the board"),
        (0, "[QQ:0,QhQs,QhQd]", "elsewhere"),
        ("board", "10♥️ 7h [2x] 3c", "not a card"),
        ("board", "2c3c4c5c6c[7c]", "at most 5"),
        ("board", "2c, 3c, [2C]", "2c is already on the board"),
        ("dead", "3d [qh]", "Qh is already on the board"),
    ],
)
def test_a_mistake_is_pointed_at_where_it_stands(field, marked, cause):
    fields = {0: "AA", "board": "Qh 7h 2c", "dead": ""}
    fields[field] = marked.replace("[", "").replace("]", "")
    (found,) = inspect(fields[0], "random", board=fields["board"], dead=fields["dead"])["mistakes"]
    assert (found["field"], found["start"]) == (field, marked.index("["))
    assert found["end"] == marked.index("]") - 1
    assert cause in found["message"]


def test_every_field_is_read_whatever_is_wrong_in_another():
    read = inspect("AhKh", "kh qh", "22:0.5,zz", "2c2d:0.5,2h2s", dead="3c")
    assert [(m["field"], m["message"][:23]) for m in read["mistakes"]] == [
        (1, "Kh is already in hand 1"),
        (2, "'zz' is not a hand or a"),
    ]
    assert read["hands"] == [{"AhKh": 1}, {}, {}, {"2d2c": 0.5, "2s2h": 1}]
    assert read["dead"] == ["3c"]


def test_an_exact_count_tells_wins_from_ties():
    # Of 42 rivers, the seven hearts give a flush and the rest split the pot.
    matchup = {"hands": ["AhKh", "AsKs"], "board": ["Qh", "7h", "2c", "3d"], "dead": ["2h", "3h"]}
    found = ask(op="exact", effort=1, **matchup)["showdowns"]
    assert found["trials"] == 42
    assert found["wins"] == pytest.approx([7 / 42, 0])
    assert found["ties"] == pytest.approx([35 / 42] * 2)
    sampled = ask(op="equity", trials=40_000, seed=1, **matchup)
    for key in ("equity", "wins", "ties"):
        assert sampled[key] == pytest.approx(found[key], abs=0.01)


def test_a_count_that_would_take_long_is_not_started():
    crowd = {"hands": ["random"] * 4, "board": [], "dead": []}
    assert ask(op="exact", effort=1e30, **crowd) == {"showdowns": None}


def test_the_ranges_given_to_the_lab_are_those_of_the_review():
    seen = write_observation(on_the_flop().play(Action.call()).observation())
    decision = {"observation": seen, "reads": [{"style": "nit", "difficulty": "hard"}, None]}
    review = quick_review(action="cc", weights=True, **decision)
    (rival,) = review["weights"]
    text = ",".join(f"{holding}:{weight:.6f}" for holding, weight in rival["weights"].items())
    found = equity(["".join(seen["cards"]), text], "".join(seen["board"]))
    assert rival["player"] == 0
    assert found.equity[0] == pytest.approx(review["equity"], abs=3 * review["equityStderr"])


def test_facing_a_raise_the_lab_leaves_out_those_yet_to_act_as_the_review_does():
    seen = write_observation(spot("AsJd", "250 cc"))
    found = quick_review(observation=seen, action="cc", reads=[None] * 6, weights=True)["weights"]
    assert [rival["player"] for rival in found] == [2, 3]


def test_a_spot_can_start_on_another_players_turn():
    hand = on_the_flop()
    seen = write_observation(hand.observation()) | {"cards": list(map(str, hand.holes[1]))}
    retry = {"op": "retry", "observation": seen, "reads": [None, None], "seed": 1}
    view = ask(**retry, viewer=1)
    assert view["turn"]["player"] == 0
    assert [player["cards"] for player in view["frames"][-1]["players"]] == [[], seen["cards"]]
    assert "still in the hand" in ask(**retry, viewer=2)["error"]["message"]


def test_the_sliders_order_is_by_equity_against_three_random_hands():
    order = json.loads((PACKAGE / "cards/data/hand-order.json").read_text(encoding="utf-8"))
    assert len(order) == 169
    assert all(parse_range(",".join(order)))
    shares = [equity([hand, *["random"] * 3], trials=40_000).equity[0] for hand in order]
    assert all(share > max(shares[place:]) - 0.012 for place, share in enumerate(shares))
