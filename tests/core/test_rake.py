"""The rake of a stake, as told by what its pots paid."""

import json
import random

import pytest

from holdem_core import Hand, read_hands, review_hand
from holdem_core.rules.rake import Rake, RakedPot, Stake, infer_rake
from holdem_core.service.records import write_observation

from .command_line import holdem
from .test_bulk import result_of
from .test_phh import ALL_IN, BOARD, DEAL, phh
from .test_stars import CASH, TOURNAMENT

DOLLAR_GAME = Stake(100, 100, "USD", is_numbered=True)
SHOWN = [*ALL_IN, *BOARD, "p1 sm AhAd", "p2 sm KhKd"]


@pytest.mark.parametrize("rounding", [int, round])
@pytest.mark.parametrize("rake", [Rake(0.05, 250), Rake(0.035, 100), Rake(0.1, 800)])
def test_a_schedule_is_found_although_some_pots_are_odd(rake, rounding):
    rng = random.Random(1)
    sizes = [int(200 * 100 ** rng.random()) for _ in range(60)]
    pots = [RakedPot(pot, rounding(min(rake.share * pot, rake.cap)), 100) for pot in sizes]
    odd = [RakedPot(4000, 0, 100), RakedPot(900, 145, 100), RakedPot(20_000, 1500, 100)]
    assert infer_rake(DOLLAR_GAME, (*odd, *pots)) == rake


@pytest.mark.parametrize(
    ("pots", "rake"),
    [
        ([], Rake(0.05, 300)),
        ([(19, 0)], Rake(0.05, 300)),
        ([(37, 1)], Rake(0.05, 300)),
        ([(1650, 66)], Rake(0.04, 300)),
        ([(19_436, 600)], Rake(0.05, 600)),
        ([(20_000, 50)], Rake(0.05, 50)),
        ([(650, 0)], None),
        ([(650, 0), (1200, 0), (3000, 1)], None),
    ],
)
def test_what_a_few_pots_leave_open_is_as_usual(pots, rake):
    assert infer_rake(DOLLAR_GAME, tuple(RakedPot(*pot, 100) for pot in pots)) == rake


def test_a_game_that_is_no_card_rooms_has_only_a_rake_that_was_paid():
    home = Stake(100, 1, "", is_numbered=True)
    assert infer_rake(home, ()) is None
    assert infer_rake(home, (RakedPot(2000, 100, 100),)) == Rake(0.05, 300)


def test_a_cash_hand_has_a_rake_and_a_tournament_none():
    assert (CASH.rake, TOURNAMENT.rake) == (Rake(0.05, 300), None)


def test_hands_of_one_stake_share_a_rake_whatever_they_paid_and_whatever_their_chips(tmp_path):
    hands = {
        "walk": phh([*DEAL, "p3 f", "p1 f"]),
        "paid": phh(SHOWN, finishing_stacks=[195.5, 0, 100]),
        "higher": phh([*DEAL, "p3 f", "p1 f"], blinds_or_straddles=[2, 4, 0], min_bet=4),
    }
    path = tmp_path / "session.phhs"
    path.write_text("".join(f"[{name}]\n{text}" for name, text in hands.items()))
    walk, paid, higher = read_hands(path)
    assert [(h.rake.share, h.in_units(h.rake.cap)) for h in (walk, paid)] == [(0.05, 4.5)] * 2
    assert higher.rake is None


def test_a_call_is_worth_less_by_its_share_of_the_rake(tmp_path):
    values, path = [], tmp_path / "hand.phh"
    for won in (200, 190):
        path.write_text(phh(SHOWN, finishing_stacks=[won, 0, 100]))
        (call,) = review_hand(next(read_hands(path)), 1)
        values.append(call.options[1].ev)
    line = json.loads(holdem("review", path, "--player", "p2", "--json")[1])
    assert (line["options"][1]["ev"], line["rake"]) == (values[1], {"share": 0.05, "cap": 10})
    assert values[0] - values[1] == pytest.approx(10 * call.equity, abs=3)
    assert "their rake: 5% up to 10." in holdem("review", path, "--player", "p2")[1]


@pytest.mark.parametrize(("paid", "rake"), [(66, {"share": 0.04, "cap": 300}), (0, None)])
def test_a_request_may_give_the_pots_in_place_of_the_rake(paid, rake):
    seen = Hand.deal([800] * 2, (50, 100), seed=1).observation()
    question = {"observation": write_observation(seen), "action": "cc", "reads": [None] * 2}
    pots = {"chipsPerUnit": 100, "currency": "USD", "isNumbered": True, "pots": [[1650, paid, 100]]}
    review = result_of({"kind": "solve", "small": False, **question, "rake": pots})
    assert review["rake"] == rake
