"""Charts, drills, puzzles, range reading and quizzes, through the requests that the page sends."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from phevaluator import evaluate_cards

from holdem_core.cards.card import DECK
from holdem_core.cards.classes import class_of
from holdem_core.cards.grid import grid_cells
from holdem_core.cards.notation import HOLES, holding_index
from holdem_core.coach.holding import backdoors_of
from holdem_core.drills import charts, quizzes
from holdem_core.service.records import read_hand, read_observation
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.preflop_solving import solved_play
from holdem_core.strategy.reading import readings_of

from .test_service import ask

SPOT = {"seats": 6, "depth": 100, "ante": False, "position": "", "facing": "", "rival": ""}
CELLS = grid_cells(())
SEEDS = range(25)


def chart(**changes):
    return ask(op="chart", spot=SPOT | changes)


def quiz(kind, seed, **more):
    return ask(op=f"{kind}Quiz", seed=seed, **more)


@pytest.mark.parametrize(
    ("changes", "actions"),
    [
        ({"position": "CO"}, "f f"),
        ({"position": "BTN", "facing": "limp", "rival": "HJ"}, "f cc f"),
        ({"position": "BB", "facing": "raise-call", "rival": "CO"}, "f f cbr f cc"),
        ({"position": "CO", "facing": "3-bet", "rival": "SB"}, "f f cbr f cbr f"),
        ({"position": "BB", "facing": "4-bet", "seats": 2}, "cbr cbr cbr"),
        ({"position": "BB", "facing": "all-in", "seats": 3, "depth": 10, "ante": True}, "f cbr"),
    ],
)
def test_a_chart_is_the_solved_play_in_that_line(changes, actions):
    found = chart(**changes)
    record = found["view"]["turn"]["observation"]
    assert [action.split()[0] for action in record["actions"]] == actions.split()
    state = read_observation(record).state
    play = solved_play(shipped_model(), state)
    for cell, mix, values in zip(CELLS, found["mixes"], found["values"], strict=True):
        hand = class_of(HOLES[cell[-1]])
        assert mix == pytest.approx([row[hand] for row in play.strategy.values()], abs=0.1)
        assert values == pytest.approx([row[hand] for row in play.values.values()], abs=0.06)


def test_a_chart_holds_only_the_hands_that_get_there():
    opening, reraised = chart(position="UTG"), chart(position="UTG", facing="3-bet")
    assert reraised["reach"] == pytest.approx([mix[1] for mix in opening["mixes"]], abs=0.001)
    assert reraised["share"] == pytest.approx(opening["overall"][1])
    assert sum(reraised["overall"]) == pytest.approx(1)


def test_a_spot_that_cannot_happen_gives_way_to_one_that_can():
    found = chart(seats=2, position="CO", facing="raise-call", rival="UTG")
    assert [found[name] for name in ("position", "facing", "rival")] == ["BTN", "unopened", None]
    assert "unopened" not in chart(position="BB")["facings"]
    assert chart(position="BB", facing="raise", depth=3)["facing"] == "all-in"
    assert "4-bet" not in chart(depth=8)["facings"]
    assert chart(position="CO", facing="3-bet")["rivals"] == ["BTN", "SB", "BB"]
    assert "not 1000" in chart(depth=1000)["error"]["message"]
    assert "not 11" in chart(seats=11)["error"]["message"]


@pytest.mark.parametrize("seats", [2, 3, 10])
@pytest.mark.parametrize("depth", [8, 200])
def test_the_drill_deals_only_hands_that_get_to_its_spot(seats, depth):
    for seed in range(4):
        found = quiz("drill", seed, spot=SPOT | {"seats": seats, "depth": depth}, anySpot=True)
        held = holding_index(*read_observation(found["view"]["turn"]["observation"]).cards)
        assert [r for r, cell in zip(found["reach"], CELLS, strict=True) if held in cell] > [0]
        assert not found["isRare"]


def test_the_drill_favours_close_hands():
    setup = charts.table_of(6, 100, has_ante=False)
    found, rng = charts.chart_of(charts.ChartSpot(setup, 2, "unopened", None)), Random(1)
    mixed = {
        h for cell, mix in zip(CELLS, found.mixes, strict=True) if max(mix) < 0.9 for h in cell
    }
    dealt = [holding_index(*charts.drill_hand(found, rng)) in mixed for _ in range(100)]
    assert sum(dealt) / 100 > 2.5 * len(mixed) / len(HOLES)


def test_a_puzzle_changes_every_suit_and_shows_nothing_that_was_hidden():
    setup = chart(seats=2)["view"]["hand"]["setup"]
    runout, actions = ["Qh", "7h", "2c", "3s", "4s"], ["cc", "cc", "cbr 100", "f"]
    holes = [["9s", "9d"], ["Ah", "Kd"]]
    hand = {"setup": setup, "holes": holes, "runout": runout, "actions": actions, "mucked": []}
    seen = set()
    for seed in SEEDS:
        posed = ask(op="puzzle", hand=hand, at=3, seed=seed)["hand"]
        assert (posed["holes"][0], posed["actions"]) == ([], actions[:3])
        pairs = list(zip(holes[1] + runout[:3], posed["holes"][1] + posed["runout"], strict=True))
        assert all(old[0] == new[0] and old[1] != new[1] for old, new in pairs)
        renaming = {(old[1], new[1]) for old, new in pairs}
        assert len(renaming) == len({new for _, new in renaming}) == 3
        seen.add(frozenset(renaming))
    assert len(seen) > 5
    assert "no decision" in ask(op="puzzle", hand=hand, at=4, seed=0)["error"]["message"]


@pytest.mark.parametrize(
    ("style", "street", "cards"),
    [
        ("nit", "preflop", 0),
        ("balanced", "flop", 3),
        ("maniac", "turn", 4),
        ("trapper", "river", 5),
    ],
)
def test_the_range_to_read_is_the_chance_of_playing_each_hand_that_way(style, street, cards):
    found, traits = (
        quiz("range", 1, style=style, street=street),
        shipped_model().traits(style, "hard"),
    )
    hand = read_hand(found["view"]["hand"])
    assert (len(hand.board), hand.holes[found["opponent"]]) == (cards, ())
    turns = [
        (reading.policy, action)
        for reading, action in zip(
            readings_of(shipped_model(), hand.state), hand.state.actions, strict=False
        )
        if reading.state.actor == found["opponent"]
    ]

    def likelihood(holding):
        weight = 1
        for policy, action in turns:
            weight *= policy.chances(traits, holding).get(action, 0)
        return weight

    cells = grid_cells(hand.board + hand.holes[found["you"]])
    grid = found["steps"][-1]["grid"]
    ranked = sorted(range(169), key=grid.__getitem__, reverse=True)
    squares = [*ranked[:30:3], *ranked[30::30]]
    means = [sum(map(likelihood, cells[s])) / max(len(cells[s]), 1) for s in squares]
    assert len(found["steps"]) == len(turns)
    assert [grid[s] for s in squares] == pytest.approx([m / means[0] for m in means], abs=0.002)
    assert found["holdings"] == [len(cell) for cell in cells]


def lead(question, *more):
    """Above 0 if you are ahead. The oracle's lowest value is the best."""
    yours, theirs = (evaluate_cards(*hole, *question["board"], *more) for hole in question["holes"])
    return theirs - yours


def unseen(question):
    shown = [*question["board"], *question["holes"][0], *question["holes"][1]]
    return [str(card) for card in DECK if str(card) not in shown]


def test_showdowns_agree_with_another_evaluator_and_accept_every_best_five():
    results = Counter()
    for seed in range(60):
        question = quiz("showdown", seed)
        winners = [0, 1] if lead(question) == 0 else [int(lead(question) < 0)]
        seven = question["holes"][winners[0]] + question["board"]
        fives = [
            [*f] for f in combinations(seven, 5) if evaluate_cards(*f) == evaluate_cards(*seven)
        ]
        assert (question["winners"], question["fives"]) == (winners, fives)
        results[str(winners)] += 1
    assert len(results) == 3


def test_outs_are_the_cards_that_take_the_lead():
    for seed in SEEDS:
        question = quiz("outs", seed)
        winning = {card for card in unseen(question) if lead(question, card) > 0}
        assert lead(question) < 0
        assert {out["card"] for out in question["outs"]} == winning
        assert all(lead(question, each["card"]) < 0 for each in question["dirty"])
        assert len(winning) <= question["mostOuts"]


def test_a_call_gains_when_the_exact_equity_beats_the_price():
    calls = []
    for seed in range(8):
        question = quiz("price", seed)
        runouts = combinations(unseen(question), 5 - len(question["board"]))
        leads = [lead(question, *runout) for runout in runouts]
        equity = sum((each > 0) + (each == 0) / 2 for each in leads) / len(leads)
        price = question["call"] / (question["pot"] + question["call"])
        assert (question["equity"], question["price"]) == pytest.approx((equity, price))
        assert (question["gain"] > 0) == (equity > price)
        calls.append(equity > price)
    assert set(calls) == {True, False}


def test_counting_outs_as_the_lesson_teaches_always_gives_the_right_answer():
    calls = Counter()
    for seed in range(200):
        found = quizzes.offer(Random(seed))
        yours, _, board = found.draw.deal
        outs, is_call = len(found.draw.outs), found.equity > found.price
        for count in (outs, outs + len(backdoors_of(yours, board))):
            assert (0.02 * count * (5 - len(board)) > found.price) == is_call, seed
        calls[len(board), is_call] += 1
    assert min(calls[size, is_call] for size in (3, 4) for is_call in (True, False)) > 10
