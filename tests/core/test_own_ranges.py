"""What a player's own range is measured by."""

import pytest

from holdem_core.rules.hand import restore
from holdem_core.service.records import write_hand

from .spots import state_of
from .test_service import ask

TABLE = {"seats": 6, "depth": 100, "ante": False}
OPENING = TABLE | {"position": "BTN", "facing": "unopened", "rival": ""}
DEFENDING = TABLE | {"position": "BB", "facing": "raise", "rival": "BTN"}
ACES, SEVEN_DEUCE = 0, 12 * 13 + 7


def test_every_play_has_a_value_even_one_that_the_chart_never_makes():
    plays = {each["play"]: each for each in ask(op="plays", spot=OPENING)["plays"]}
    fold, limp, bet = (plays[name]["values"] for name in ("fold", "call", "raise"))
    assert not any(plays["call"]["chances"])
    assert bet[ACES] > limp[ACES] > fold[ACES] == 0
    assert max(bet[SEVEN_DEUCE], limp[SEVEN_DEUCE]) < 0
    for chances in zip(*[each["chances"] for each in plays.values()], strict=True):
        assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize(
    ("where", "actions", "table", "player", "visit"),
    [
        (OPENING, "f f f 250 f f", {}, 5, (3, "raise")),
        (OPENING, "f f f cc", {}, 5, (3, "call")),
        (OPENING, "f f f 10000", {}, 5, (3, "allIn")),
        (OPENING, "f f f f f f f", {"seats": 9}, 8, (6, "fold")),
        (OPENING, "f f f f", {"depth": 300}, 5, (3, "fold")),
        (DEFENDING, "f f f 300 f f", {}, 1, (5, "fold")),
        (OPENING, "f f cc f", {}, 5, None),
        (OPENING, "f f f f", {}, 4, None),
        (OPENING, "f f f f", {"depth": 20}, 5, None),
        (OPENING, "f f f f", {"ante": 10}, 5, None),
        (OPENING, "f f f f", {"prizes": (65, 35)}, 5, None),
        (DEFENDING, "f f 300 f f f", {}, 1, None),
        (DEFENDING, "f f f 300 cc f", {}, 1, None),
    ],
)
def test_a_hand_counts_only_where_it_met_the_same_spot(where, actions, table, player, visit):
    state = state_of(actions, **table)
    hand = restore(state.setup, [()] * len(state.stacks), (), state.actions)
    (found,) = ask(op="visits", spot=where, hands=[[write_hand(hand), player]])["visits"]
    assert (found and (found["at"], found["play"])) == visit
