import json
import random
from collections import Counter
from itertools import islice

import pytest

from holdem_core import Action, InvalidInput, read_hands, review_hand
from holdem_core.cards.card import parse_cards
from holdem_core.cards.notation import parse_range
from holdem_core.coach import heads_up
from holdem_core.coach.decision import questions_of, review_decision
from holdem_core.coach.holding import backdoors_of, outs_of
from holdem_core.coach.odds import equity_against
from holdem_core.coach.retry import deal_afresh
from holdem_core.rules.hand import restore
from holdem_core.service.records import write_observation
from holdem_core.strategy import reading
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.ranges import Range
from tools.figures.coach import BLUNDERS, caught

from .command_line import holdem
from .random_play import random_course
from .reviews import BOARD, FLOP, RIVER, SERIOUS, review
from .spots import spot
from .test_house_rules import CASES_FILE, HANDS
from .test_service import ask, quick_review


def plain(reviews):
    return [one._replace(case=None) for one in reviews]


def test_neither_hidden_cards_nor_the_result_change_a_review():
    hand = HANDS["36a"]
    first = plain(review_hand(hand, 4))
    assert [one.street for one in first] == ["preflop", "flop", "turn", "river"]
    holes = [(), (), (), (), hand.holes[4], parse_cards("QsQd")]
    called = [*hand.state.actions[:-1], Action.call()]
    reading._opening.cache_clear()
    heads_up._solved_streets.clear()
    assert plain(review_hand(restore(hand.state.setup, holes, hand.runout, called), 4)) == first


def test_a_closing_call_is_worth_its_equity_less_its_price():
    found = review("cc", "Kc9c", RIVER + "770", BOARD)
    fold, call = found.options[:2]
    assert found.price == 770 / 2050
    assert (fold.ev, fold.stderr) == (0, 0)
    assert call.ev == pytest.approx(
        found.equity * 2050 - 770, abs=4 * 2050 * found.case.view.equity_stderr
    )
    assert 0 < call.stderr < 0.005 * 2050


def test_the_exact_size_is_valued_beside_several_others():
    found = review("cbr 437", "AsKs", FLOP + "cc", "Kh8d4d")
    assert [str(option.action) for option in found.options] == [
        "f", "cc", "cbr 170", "cbr 380", "cbr 437",
    ]  # fmt: skip
    folds = [option.responses[0].fold for option in found.options[2:]]
    assert folds == sorted(folds)
    assert {option.purpose.kind for option in found.options[2:]} == {"value"}


def test_against_a_raise_equity_leaves_out_those_who_are_yet_to_answer_it():
    first, last = (review("cc", "KcQc", "10000" + " f" * folds) for folds in (0, 4))
    assert first.equity == pytest.approx(last.equity, abs=0.01)


def test_random_decisions_are_blamed_only_beyond_doubt():
    rng, grades = random.Random(1), Counter()
    for _ in range(8):
        *_, hand = random_course(rng)
        for question in questions_of(hand, None)[-6:]:
            found = review_decision(question._replace(sharpens=False))
            grades[found.grade] += 1
            (taken,) = [option for option in found.options if option.action == found.action]
            assert 0 <= found.equity <= 1
            gap = found.case.advised.ev - taken.ev
            assert found.loss_bb * hand.state.setup.big_blind == pytest.approx(max(gap, 0))
            if found.fault and (found.price or found.action != Action.fold()):
                assert found.loss_bb > found.loss_stderr_bb
            elif found.grade == "close" and found.loss_bb > found.loss_stderr_bb:
                assert found.loss_bb < 2
    assert len(grades) == 5


def test_equity_when_called_leaves_out_chips_that_come_back():
    found = review("cbr 9800", "Qc9c", "200 cc cc", "Kh8d4d", stacks=[1000, 10000])
    assert 0 < found.options[-1].purpose.equity_when_called < found.equity < 0.6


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
    outs = review("cc", "Qc9c", FLOP + "cc 400 1400 3500", "KdTd4s").case.view.holding.outs
    is_clean = {str(out.card): out.clean for out in outs}
    assert (is_clean["Js"], is_clean["9s"], is_clean["Qs"]) == (True, False, False)


def test_playing_the_board_is_warned_of():
    def warning(cards, board):
        return review("cc", cards, RIVER, board).case.view.holding.warning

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
    assert found["options"][found["chosen"]]["action"] != "f"
    assert found["chosen"] == found["best"]
    (steps,) = [one["steps"] for one in found["ranges"]]
    assert [step["move"] and step["move"]["kind"] for step in steps] == [None, "raise", "bet"]
    assert [step["share"] for step in steps] == sorted((s["share"] for s in steps), reverse=True)
    ace_king_suited, seven_deuce = steps[1]["grid"][1], steps[1]["grid"][12 * 13 + 7]
    assert (ace_king_suited > 0.9, seven_deuce < 0.05) == (True, True)
    assert ask(op="odds", observation=seen)["equity"] == pytest.approx(found["equity"], abs=0.05)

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
        {"kind": "text", "text": "With 72o, raising to "},
        {"kind": "amount", "chips": 4321},
        {"kind": "text", "text": " is worth about "},
        {"kind": "big-blinds", "number": loss},
    ]
    plain = review("cbr 4321", "7s2d", "").sentence
    assert type(plain) is str
    assert plain.startswith(f"With 72o, raising to 43 bb is worth about {loss:g} bb less than fold")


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
    hands = list(islice(read_hands(real_hands / "pluribus.phhs"), 14))
    blamed = {True: [], False: []}
    for hand in hands:
        for found in review_hand(hand):
            blamed[found.street == "preflop"].append(found.grade in SERIOUS)
    assert sum(blamed[True]) <= 0.02 * len(blamed[True])
    assert sum(blamed[False]) <= 0.1 * len(blamed[False])
    found = [is_caught for name in BLUNDERS for is_caught in caught(name, hands[:8], 1)]
    assert sum(found) >= 0.95 * len(found) > 12


def test_ranges_too_narrow_to_be_dealt_together_are_widened():
    only_aces = Range(parse_range("random:0.000001,AA"))
    found = equity_against(parse_cards("KsKd"), (), [only_aces] * 9)
    assert found.trials >= 30
    assert 0.05 < found.equity[0] < 0.3
