import json
import random
from collections import Counter
from itertools import islice

import pytest

from holdem_core import Action, InvalidInput, read_hands, review_hand
from holdem_core.cards.card import parse_cards, spell_cards
from holdem_core.cards.notation import HOLES, parse_range
from holdem_core.coach.decision import review_decision
from holdem_core.coach.grades import best_sound_option, judge
from holdem_core.coach.holding import backdoors_of, outs_of
from holdem_core.coach.odds import equity_against
from holdem_core.coach.retry import deal_afresh
from holdem_core.drills.charts import CELLS, ChartSpot, chart_of, table_of
from holdem_core.rules.action import parse_action
from holdem_core.rules.hand import restore
from holdem_core.service.records import write_observation
from holdem_core.strategy import reading
from holdem_core.strategy.lookahead import ActionValue
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.ranges import Range
from holdem_core.strategy.styles import STYLES
from tools.figures.coach import BLUNDERS, caught

from .command_line import holdem
from .random_play import random_course
from .spots import spot
from .test_house_rules import CASES_FILE, HANDS
from .test_service import ask, quick_review

FLOP = "f f f 230 f cc "
RIVER = FLOP + "cc 170 cc cc cc "
BLAMED = ("mistake", "blunder")


def review(action, *where, reads=None, **table):
    return review_decision(
        shipped_model(), spot(*where, **table), action and parse_action(action), reads
    )


def against(style):
    return [
        shipped_model().balanced,
        shipped_model().traits(style, "hard"),
        *[shipped_model().balanced] * 4,
    ]


def plain(reviews):
    return [one._replace(ranges=None) for one in reviews]


def test_neither_hidden_cards_nor_the_result_change_a_review():
    hand = HANDS["36a"]
    first = plain(review_hand(hand, 4))
    assert [one.street for one in first] == ["preflop", "flop", "turn", "river"]
    holes = [(), (), (), (), hand.holes[4], parse_cards("QsQd")]
    called = [*hand.state.actions[:-1], Action.call()]
    reading._opening.cache_clear()
    assert plain(review_hand(restore(hand.state.setup, holes, hand.runout, called), 4)) == first


def test_a_closing_call_is_worth_its_equity_less_its_price():
    found = review("cc", "Kc9c", RIVER + "600", "Kh8d4d2sJc")
    fold, call = found.options[:2]
    assert found.price == 600 / 2050
    assert (fold.ev, fold.stderr) == (0, 0)
    assert call.ev == pytest.approx(found.equity * 2050 - 600, abs=4 * 2050 * found.equity_stderr)
    assert 0 < call.stderr < 0.005 * 2050


def test_the_exact_size_is_valued_beside_several_others():
    found = review("cbr 437", "AsKs", FLOP + "cc", "Kh8d4d")
    assert [str(option.action) for option in found.options] == [
        "f", "cc", "cbr 170", "cbr 310", "cbr 437", "cbr 500",
    ]  # fmt: skip
    folds = [option.responses[0].fold for option in found.options[2:]]
    assert folds == sorted(folds)
    assert {option.purpose.kind for option in found.options[2:]} == {"value"}


@pytest.mark.parametrize(
    ("action", "where", "fault", "words"),
    [
        ("f", ("AsAd", "230"), "folded", "Folding is worth about"),
        ("f", ("8s8c", RIVER + "500", "Kh8d4d4sJc"), "folded", "less than"),
        ("cbr 10000", ("7s2d", ""), "aggressive", "when called you have only"),
        (
            "cc",
            ("Jc7s", FLOP + "cc 9770", "Kh8d3d"),
            "called",
            "you need 49% to call and have",
        ),
        ("cc", ("8s8c", RIVER + "cc", "Kh8d4d2sJc"), "passive", "worse hands pay you"),
        ("f", ("AsKs", FLOP, "Kh8d4d"), "folded", "checking was free"),
    ],
)
def test_blunders_are_named_with_their_reason(action, where, fault, words):
    found = review(action, *where)
    assert (found.grade in BLAMED, found.fault) == (True, fault)
    assert words in found.sentence
    best = found.options[found.best].ev
    (taken,) = [option.ev for option in found.options if option.action == found.action]
    assert found.loss_bb == pytest.approx((best - taken) / 100)
    assert found.loss_bb > found.loss_stderr_bb


def test_against_a_raise_equity_leaves_out_those_who_are_yet_to_answer_it():
    first, last = (review("cc", "KcQc", "10000" + " f" * folds) for folds in (0, 4))
    assert first.equity == pytest.approx(last.equity, abs=0.01)


@pytest.mark.parametrize(
    ("chosen", "usual_raise", "equity", "grade", "best", "loss"),
    [
        (0, 0.02, 0.2, "best", 0, 0),
        (1, 0.02, 0.2, "inaccuracy", 0, 50),
        (0, 0.3, 0.2, "blunder", 2, 1000),
        (0, 0.02, 0.6, "blunder", 2, 1000),
        (1, 0.3, 0.6, "blunder", 2, 1050),
    ],
)
def test_grade_and_loss_come_from_one_alternative_and_never_from_a_rare_bluff(
    chosen, usual_raise, equity, grade, best, loss
):
    values = {"f": 0, "cc": -50, "cbr 900": 1000}
    options = [
        ActionValue(parse_action(a), value, 1, [], [], equity) for a, value in values.items()
    ]
    usual = [0.05, 0.6, usual_raise]
    found = judge(
        options, chosen, best_sound_option(options, usual), usual, (100, 1000), lambda: [options],
        is_check_free=False, is_first_in=False,
    )  # fmt: skip
    assert (found.grade, found.best, found.loss) == (grade, best, loss)


def test_calling_with_rags_is_costed_against_folding():
    found = review("cc", "9s2d", "300 f", reads=[shipped_model().traits("nit", "hard")] * 6)
    assert (found.options[found.best].action, found.fault) == (Action.fold(), "called")
    assert found.loss_bb == pytest.approx(-found.options[1].ev / 100)
    assert "less than folding" in found.sentence


def test_a_clear_loss_is_graded_by_its_size_though_sound_play_mixes_the_action():
    barrels = "f f f 250 f cc cc 400 cc cc 1000 cc cc 3000"
    found = review(
        "f", "KcTd", barrels, "Kh8d3s5c2h", reads=[shipped_model().traits("maniac", "medium")] * 6
    )
    assert found.options[0].usual > 0.1
    assert (found.grade, found.fault) == ("blunder", "folded")
    assert found.loss_bb > 40


@pytest.mark.parametrize("folds", range(5))
def test_first_in_a_hint_is_the_charts_play_against_any_table(folds):
    table = table_of(6, 100, has_ante=False)
    chart = chart_of(ChartSpot(table, (2 + folds) % 6, "unopened", None))
    rng = random.Random(folds)
    for square in rng.sample(range(169), 12):
        reads = [shipped_model().traits(style, "medium") for style in rng.sample(STYLES, 6)]
        seen = spot(spell_cards(HOLES[CELLS[square][0]]), "f " * folds)
        hint, mix = review_decision(shipped_model(), seen, None, reads), chart.mixes[square]
        assert (hint.action, hint.grade) == (chart.actions[mix.index(max(mix))], "best")
        assert review_decision(shipped_model(), seen, hint.action, reads).grade == "best"


def test_a_limp_that_the_chart_never_makes_is_never_called_right():
    found = review(
        "cc", "7s4s", "", reads=[shipped_model().traits(style, "medium") for style in STYLES[:6]]
    )
    assert found.grade != "best"
    assert found.options[found.best].action == Action.fold()


def test_a_sentence_gives_the_reason_that_the_numbers_show():
    maniac = [shipped_model().balanced, shipped_model().traits("maniac", "medium")]
    stab = review("cbr 100", "QdKh", "230 360 cc cc cc", "3sJs2hTd", reads=maniac, seats=2)
    assert "you are raised" in stab.sentence
    assert review("cc", "AsKs", "").sentence.startswith("Limping")
    assert "2,000,000 bb" in review("cbr 200000000", "7s2d", "", depth=2_000_000).sentence
    hopeless = review("cbr 360", "4d2s", "f 230 f cc", structure="pot-limit")
    assert "almost never wins the pot at once" in hopeless.sentence
    tight = review("f", "9s8s", RIVER + "850", "Kh8d4d2sJc", reads=against("maniac"))
    assert "you need 33% to call" in tight.sentence


@pytest.mark.parametrize(
    ("action", "where"),
    [("cbr 230", ("KhQh", "")), ("f", ("Ks2s", "")), ("cc", ("AcTs", FLOP, "7cAhTh"))],
)
def test_standard_plays_are_best_despite_lookaheads_blind_spots(action, where):
    assert review(action, *where).grade == "best"


def test_random_decisions_are_blamed_only_beyond_doubt():
    rng, grades = random.Random(1), Counter()
    for _ in range(30):
        *_, hand = random_course(rng)
        for found in review_hand(hand):
            grades[found.grade] += 1
            (taken,) = [option for option in found.options if option.action == found.action]
            assert 0 <= found.equity <= 1
            gap = found.options[found.best].ev - taken.ev
            assert found.loss_bb * hand.state.setup.big_blind == pytest.approx(max(gap, 0))
            if found.fault and (found.price or found.action != Action.fold()):
                assert found.loss_bb > found.loss_stderr_bb
            elif found.grade == "close" and found.loss_bb > found.loss_stderr_bb:
                assert found.loss_bb < 2
    assert len(grades) == 5


def test_a_hand_that_sound_play_often_folds_is_worth_about_nothing():
    assert 0 <= max(option.ev for option in review("f", "QcJh", "").options) < 20


def test_a_needless_fold_is_always_blamed():
    assert review("f", "3c2s", FLOP, "Kh8d9d").fault == "folded"


def test_equity_when_called_leaves_out_chips_that_come_back():
    found = review("cbr 9800", "Qc9c", "200 cc cc", "Kh8d4d", stacks=[1000, 10000])
    assert 0 < found.options[-1].purpose.equity_when_called < found.equity < 0.6


def test_a_known_style_changes_the_range_and_the_values():
    def bluff(style):
        return review("cbr 850", "7c6c", RIVER + "cc", "Kh8d4d2sJc", reads=against(style))

    def bluff_catch(style):
        return review("cc", "9s8s", RIVER + "600", "Kh8d4d2sJc", reads=against(style))

    assert bluff("nit").options[4].ev > 0 > bluff("calling-station").options[4].ev
    assert bluff_catch("maniac").equity > bluff_catch("nit").equity + 0.25


@pytest.mark.parametrize(
    ("cards", "board", "outs", "backdoors"),
    [
        ("9c8c", "7d6s2h", "TsThTdTc 9s9h9d 8s8h8d 5s5h5d5c", []),
        ("Ad5d", "Kd8d4c", "AsAhAc QdJdTd9d7d6d 5s5h5c 4d3d2d", ["straight"]),
        ("8s8c", "8dKh4c", "KsKdKc 8h 4s4h4d", []),
        ("QhJh", "9h4c4d", "QsQdQc JsJdJc", ["flush", "straight"]),
        ("8s2d", "8h7c7d", "8d8c", []),
        ("2c2d", "9h8c7d6s", "2s2h", []),
        ("AhKh", "9h4c4d2s3h", "", []),
    ],
)
def test_outs_and_backdoors(cards, board, outs, backdoors):
    cards, board = parse_cards(cards), parse_cards(board)
    assert tuple(outs_of(cards, board)) == parse_cards(outs)
    assert backdoors_of(cards, board) == backdoors


def test_outs_are_clean_or_dirty_against_the_range():
    outs = review("cc", "Qc9c", FLOP + "cc 400 1400 3500", "KdTd4s").holding.outs
    is_clean = {str(out.card): out.clean for out in outs}
    assert (is_clean["Js"], is_clean["9s"], is_clean["Qs"]) == (True, False, False)


def test_playing_the_board_is_warned_of():
    def warning(cards, board):
        return review("cc", cards, RIVER, board).holding.warning

    assert warning("3c2d", "KhKdQsJc9h") == "board"
    assert warning("Ac2d", "KhKdQsJc9h") == "kicker"
    assert warning("Qc2d", "KhKdQsJc9h") is None


def test_a_retry_keeps_what_was_seen_and_deals_the_rest_from_ranges():
    seen = spot("9s8s", "230 f f f f 1000 2250 cc", "Kh8d4d")
    hands = [
        deal_afresh(shipped_model(), seen, seen.legal.player, None, seed) for seed in range(60)
    ]
    for hand in hands:
        assert hand.observation() == seen
        assert len({*hand.runout, *(card for hole in hand.holes for card in hole)}) == 17
    assert len({hand.runout for hand in hands}) > 50
    assert sum(max(hand.holes[2]).rank >= 10 for hand in hands) > 45
    assert sum(max(hand.holes[3]).rank >= 10 for hand in hands) < 35


def test_the_pages_requests():
    seen = write_observation(spot("Ad5d", FLOP + "cc 300", "Kh8d4d"))
    found = quick_review(observation=seen, action=None, reads=[None] * 6)
    assert found["options"][found["chosen"]]["action"] == "cc"
    (steps,) = [one["steps"] for one in found["ranges"]]
    assert [step["move"] and step["move"]["kind"] for step in steps] == [None, "raise", "bet"]
    assert [step["share"] for step in steps] == sorted((s["share"] for s in steps), reverse=True)
    ace_king_suited, seven_deuce = steps[1]["grid"][1], steps[1]["grid"][12 * 13 + 7]
    assert (ace_king_suited > 0.9, seven_deuce < 0.05) == (True, True)
    assert ask(op="odds", observation=seen)["equity"] == found["equity"]

    bot = {"observation": seen, "style": "maniac", "difficulty": "hard", "seed": 4}
    decided = ask(op="decide", **bot)
    told = ask(op="explain", action=decided["action"], **bot)
    assert [one["chance"] for one in told["strategy"]] == list(decided["strategy"].values())
    opening, *cards, made = told["sentence"][:4]
    assert cards == [{"kind": "card", "card": card} for card in ("Ad", "5d")]
    assert (opening["text"], made["text"][:12]) == ("It held ", " (ace high, ")
    terms = [part["concept"] for part in told["sentence"] if part["kind"] == "term"]
    assert terms[:3] == ["outs", "equity", "price"]
    assert quick_review(observation=seen, action="cbr 301", reads=[None] * 6)["error"]


def test_a_verdict_crosses_the_protocol_as_typed_parts():
    seen = write_observation(spot("7s2d", ""))
    told = quick_review(observation=seen, action="cbr 4321", reads=[None] * 6)
    loss = round(told["lossBb"], 1)
    assert told["sentence"][:4] == [
        {"kind": "text", "text": "Raising to "},
        {"kind": "amount", "chips": 4321},
        {"kind": "text", "text": " is worth about "},
        {"kind": "big-blinds", "number": loss},
    ]
    plain = review("cbr 4321", "7s2d", "").sentence
    assert type(plain) is str
    assert plain.startswith(f"Raising to 43 bb is worth about {loss:g} bb less than folding: ")


@pytest.mark.parametrize(
    ("before", "board", "situation"),
    [
        ("", "", "first-in"),
        ("cc", "", "limped"),
        ("250", "", "vs-raise"),
        ("250 800", "", "vs-reraise"),
        (FLOP, "Kh8d4d", "no-bet"),
        (FLOP + "cc", "Kh8d4d", "initiative"),
        (FLOP + "cc 200", "Kh8d4d", "vs-bet"),
        (FLOP + "cc 200 700", "Kh8d4d", "vs-raise"),
    ],
)
def test_the_situation_is_a_code(before, board, situation):
    assert review("cc", "AsKs", before, board).situation == situation


def test_the_command(tmp_path):
    path = tmp_path / "example.phh"
    example = CASES_FILE.read_text(encoding="utf-8").partition("[36a]")[2]
    path.write_text(f"{example}\nplayers = ['a', 'b', 'c', 'd', 'Ann', 'f']\n")
    everyone = [json.loads(line) for line in holdem("review", "--json", path)[1].splitlines()]
    assert [line["action"] for line in everyone] == [str(a) for a in HANDS["36a"].state.actions]
    for name in ("p5", "Ann"):
        out = holdem("review", "--json", path, "--player", name)[1]
        assert list(map(json.loads, out.splitlines())) == [d for d in everyone if d["player"] == 5]
    assert holdem("review", path, "--player", "Zed")[::2] == (
        1,
        "holdem: 'Zed' is in none of these hands\n",
    )
    with pytest.raises(InvalidInput, match="p1's cards are not known"):
        review_hand(HANDS["1a"], 0)


def test_professionals_are_seldom_blamed_and_planted_blunders_are(real_hands):
    hands = list(islice(read_hands(real_hands / "pluribus.phhs"), 70))
    blamed = {True: [], False: []}
    for hand in hands:
        for found in review_hand(hand):
            blamed[found.street == "preflop"].append(found.grade in BLAMED)
    assert sum(blamed[True]) <= 0.02 * len(blamed[True])
    assert sum(blamed[False]) <= 0.1 * len(blamed[False])
    found = [is_caught for name in BLUNDERS for is_caught in caught(name, hands[:20], 1)]
    assert sum(found) >= 0.95 * len(found) > 30


def test_ranges_too_narrow_to_be_dealt_together_are_widened():
    only_aces = Range(parse_range("random:0.000001,AA"))
    found = equity_against(parse_cards("KsKd"), (), [only_aces] * 9)
    assert found.trials >= 30
    assert 0.05 < found.equity[0] < 0.3
