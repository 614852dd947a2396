"""The coach's poker: what it blames, what it lets go, and what it advises."""

import random
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from holdem_core import Action, read_hands
from holdem_core.cards.card import spell_cards
from holdem_core.cards.notation import HOLES
from holdem_core.coach.appraisal import Question
from holdem_core.coach.judging import judging
from holdem_core.coach.work import finished
from holdem_core.drills.charts import CELLS, ChartSpot, chart_of, table_of
from holdem_core.rules.hand import decisions_of
from holdem_core.solver.payoffs import Rake
from holdem_core.strategy.model import shipped_model

from .reviews import BOARD, FLOP, RIVER, SERIOUS, THREE_WAYS, against, review

TEXTBOOK = Path(__file__).parent / "data/textbook.phhs"


def test_textbook_errors_are_blamed_and_standard_plays_are_not():
    """They are model-labelled. Solves disagree with three. One loss is within its error."""
    labels, blamed = tomllib.loads(TEXTBOOK.read_text(encoding="utf-8")), Counter()
    for hand in read_hands(TEXTBOOK):
        *_, (seen, action) = decisions_of(hand)
        verdict = finished(judging(Question(shipped_model(), seen, action))).verdict
        blamed[labels[hand.id]["_expect"]] += bool(verdict.fault)
    assert blamed["blamed"] >= 32
    assert blamed["fine"] <= 1


@pytest.mark.parametrize("reads", [None, against("balanced", "medium")])
@pytest.mark.parametrize("cards", ["7s2d", "Js7d", "Qs8d", "Ks6d", "Ts8d", "6s5d"])
def test_a_weak_offsuit_open_under_the_gun_is_blamed(cards, reads):
    found = review("cbr 230", cards, "", reads=reads)
    assert (found.fault, found.advice) == ("aggressive", Action.fold())


@pytest.mark.parametrize(
    ("action", "where", "fault"),
    [
        ("f", ("AsAd", "230"), "folded"),
        ("cbr 10000", ("7s2d", ""), "aggressive"),
        ("cbr 1200", ("7s2d", ""), "aggressive"),
        ("cbr 10000", ("AsQs", ""), "size"),
        ("f", ("8s8c", RIVER + "500", BOARD), "folded"),
        ("cc", ("8s8c", RIVER + "cc", BOARD), "passive"),
        ("cc", ("Jc7s", FLOP + "cc 9770", BOARD[:6]), "called"),
        ("cc", ("Jc7s", THREE_WAYS + "700 2500", BOARD[:6]), "called"),
        ("f", ("8s8c", THREE_WAYS + "400 cc", BOARD[:6]), "folded"),
    ],
)
def test_gross_errors_are_mistakes_or_worse(action, where, fault):
    found = review(action, *where)
    assert (found.grade in SERIOUS, found.fault) == (True, fault)
    assert found.loss_bb == pytest.approx((found.case.advised.ev - found.case.chosen.ev) / 100)
    assert found.loss_bb > found.loss_stderr_bb


@pytest.mark.parametrize("size", [200, 230, 250, 300])
@pytest.mark.parametrize("cards", ["AsAd", "AsQs", "8s8d"])
def test_any_ordinary_size_is_right_for_a_good_open(cards, size):
    assert review(f"cbr {size}", cards, "").grade == "best"


@pytest.mark.parametrize("cards", ["AsQs", "7s4s", "KsJd"])
def test_an_open_limp_is_blamed(cards):
    assert review("cc", cards, "").fault


def test_a_needless_fold_is_always_blamed():
    assert review("f", "3c2s", FLOP + "cc cc cc cc", "Kh8d9dTsJc").fault == "folded"


@pytest.mark.parametrize("folds", range(5))
def test_first_in_a_hint_is_the_charts_play_in_the_charts_size(folds):
    chart = chart_of(ChartSpot(table_of(6, 100, has_ante=False), (2 + folds) % 6, "unopened", None))
    for square in random.Random(folds).sample(range(169), 12):
        cards, mix = spell_cards(HOLES[CELLS[square][0]]), chart.mixes[square]
        hint = review(None, cards, "f " * folds)
        assert hint.action == chart.actions[mix.index(max(mix))]
        assert review(str(hint.action), cards, "f " * folds).grade == "best"


@pytest.mark.parametrize("style", ["nit", "calling-station", "maniac"])
def test_no_character_makes_a_hint_limp_or_size_by_strength(style):
    hands = ("AsAd", "AsKd", "9s9d", "7s6s", "Ks9d", "7s2d")
    hints = {review(None, cards, "f", reads=against(style, "medium")).action for cards in hands}
    assert hints == {Action.fold(), Action.raise_to(230)}


def test_junk_is_not_reraised_against_a_loose_opener():
    hint = review(None, "7s4d", "230 f", reads=against("tight-aggressive", "medium"))
    assert hint.action == Action.fold()


def test_a_bluff_catcher_calls_a_maniac_and_folds_to_a_nit():
    where = ("9s8s", FLOP + "cc 170 cc cc cc cc 850", BOARD)
    maniac, nit = (review("f", *where, reads=against(style)) for style in ("maniac", "nit"))
    assert maniac.case.sound.equity == nit.case.sound.equity
    assert maniac.case.character.equity > nit.case.character.equity + 0.25
    assert (maniac.advice.kind != "f", maniac.grade in SERIOUS) == (True, True)
    assert (nit.advice, nit.grade) == (Action.fold(), "best")


def test_a_bluff_gains_against_a_nit_and_loses_to_a_station():
    nit, station = (
        review("cbr 850", "6s5s", FLOP + "cc 170 cc cc cc cc", BOARD, reads=against(style)).case
        for style in ("nit", "calling-station")
    )
    bluff = nit.verdict.chosen
    assert nit.character.choices[bluff].ev > 0 > station.character.choices[bluff].ev


@pytest.mark.parametrize("reads", [None, against("nit", "easy"), against("balanced", "medium")])
@pytest.mark.parametrize("preflop", ["f f f 4000 f cc ", "f f f 3000 cc cc "])
@pytest.mark.parametrize("cards", [6, 8, 10])
def test_no_value_rests_on_folds_to_a_tiny_bet(preflop, cards, reads):
    checks = "cc " * (preflop.count("cc") + 1) * (cards // 2 - 3)
    case = review("cbr 100", "6s5s", preflop + checks, BOARD[:cards], reads=reads).case
    for view in filter(None, (case.sound, case.character)):
        assert view.choices[case.verdict.chosen].purpose.all_fold < 0.05


@pytest.mark.parametrize(
    "where",
    [
        ("AsKs", "230 f f f f"),
        ("AsKs", RIVER + "500", BOARD),
        ("AsKs", THREE_WAYS + "400 cc", BOARD[:6]),
    ],
)
def test_a_rake_comes_off_the_values(where):
    free, raked = (review("cc", *where, rake=Rake(share)).options[1].ev for share in (0, 0.1))
    assert 0.6 * free < raked < 0.97 * free


def test_a_preflop_error_grows_with_the_pot_that_may_see_a_flop():
    def call_error(actions):
        found = review("cc", "AsJs", actions)
        return found.options[1].stderr / found.case.question.pot

    assert call_error("10000") < 0.01 < call_error("f f f 230 f") < call_error("f f f 230 f 1000")


def test_a_read_must_gain_far_more_before_it_stakes_a_deep_stack():
    hint = review(None, "Qs9s", "cc 380 f f 1250 f f", reads=against("loose-aggressive", "medium"))
    assert hint.action.to < 10_000
