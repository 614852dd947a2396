"""A hand that is dealt afresh with board cards that were chosen for it."""

import json

import pytest

from holdem_core import Hand
from holdem_core.service import answer
from holdem_core.service.records import write_observation

BOARD = ["Ah", "Kh", "Kd", "Qc", "2s"]


def retry(to_come, seed=1):
    seen = write_observation(Hand.deal([200] * 6, (1, 2), seed=1).observation())
    observation = seen | {"cards": ["As", "Qs"]}
    request = {"op": "retry", "observation": observation, "reads": [None] * 6, "seed": seed}
    return json.loads(answer(json.dumps(request | {"toCome": to_come})))


@pytest.mark.parametrize("count", [1, 3, 4, 5])
def test_chosen_cards_come_in_order_and_the_rest_are_left_to_chance(count):
    views = [retry(BOARD[:count], seed)["reply"] for seed in range(8)]
    for view in views:
        runout, holes = view["hand"]["runout"], view["hand"]["holes"]
        assert runout[:count] == BOARD[:count]
        assert len({*runout, *(card for hole in holes for card in hole)}) == 17
        assert view["frames"][-1]["board"] == []
    assert (len({tuple(view["hand"]["runout"]) for view in views}) == 1) == (count == 5)


@pytest.mark.parametrize(
    ("to_come", "cause"), [(["As"], "As"), (["2c", "2c"], "2c"), ([*BOARD, "3d"], "at most 5")]
)
def test_cards_that_cannot_come_are_refused(to_come, cause):
    assert cause in retry(to_come)["error"]["message"]
