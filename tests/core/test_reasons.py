"""The coach's reasons are true, support their verdicts, and say what a coach would."""

from random import Random

import pytest

from holdem_core.cards.card import DECK, parse_cards
from holdem_core.cards.notation import HOLES
from holdem_core.coach.appraisal import Question
from holdem_core.coach.decision import review_decision
from holdem_core.coach.phrases import Phrase, Player, Term
from holdem_core.coach.reasons import claims
from holdem_core.coach.reasons.names import own_name
from holdem_core.coach.reasons.verdict import reason_for
from holdem_core.rules.action import parse_action
from holdem_core.service.sentences import write_sentence
from holdem_core.strategy.hand_classes import classes_on, hand_class
from holdem_core.strategy.model import shipped_model
from tools.figures.plain_classes import plain_kind
from tools.figures.reason_checks import faults_of
from tools.figures.reasons import with_variants

from .spots import spot

BOARD = "Kh8h4d2sJc"
FLOP = "f f f 250 f cc "
TURN = FLOP + "cc 200 cc "
RIVER = TURN + "cc cc "


def question(action, cards, actions, board="", style=None):
    model = shipped_model()
    reads = style and [model.traits(style, "hard")] * 6
    seen = spot(cards, actions, board, depth=30)
    return Question(model, seen, action and parse_action(action), reads, sharpens=False)


def review(*where, **who):
    return review_decision(question(*where, **who))


@pytest.mark.parametrize(
    ("cards", "board", "name"),
    [
        ("AsKd", "Kh8h4d", "top pair, top kicker"),
        ("AsKd", "Ah8h4d", "top pair, top kicker"),
        ("Ks5d", "Kh8h4d", "top pair, weak kicker"),
        ("Ah5h", "Kh8h4d", "the nut flush draw and an overcard"),
        ("Qh2h", "AhKh4d", "the nut flush draw"),
        ("QsJd", "9h8h2d", "a gutshot and two overcards"),
        ("7h6h", "9h8h2d", "a flush draw and a straight draw"),
        ("As2d", "5h4h9d", "ace-high and a gutshot"),
        ("2s2d", "9h8h7d6c", "pocket twos"),
        ("7s2d", "KhKd7c2s", "second pair"),
        ("3s3d", "KhKd7c7s2d", "three-high"),
        ("KsKd", "Kh8h4d", "top set"),
        ("7h6h", BOARD, "a missed draw"),
        ("2c2d", "9h8h7d6c5s", "only the board's hand"),
    ],
)
def test_a_hand_is_named_as_players_name_it(cards, board, name):
    cards, board = parse_cards(cards), parse_cards(board)
    assert own_name(cards, board, hand_class(cards, board)) == name


def test_hand_classes_agree_with_the_best_five_cards():
    rng = Random(1)
    odd = ["7h7d7c", "KhKd7c7s", "9h9d9c9sAh", "Ah9h7h4h2h", "5h4h3d2c", "AhAdAcKsKd"]
    for board in [*map(parse_cards, odd), *[tuple(rng.sample(DECK, n)) for n in (3, 4, 5, 5)]]:
        for cards, found in rng.sample(list(zip(HOLES, classes_on(board), strict=True)), 150):
            is_possible = set(cards).isdisjoint(board)
            assert (found and found.kind) == (plain_kind(cards, board) if is_possible else None)


@pytest.mark.parametrize(
    ("where", "lesson", "words"),
    [
        (("cc", "AsKs", ""), "starting-hands", "A limp cannot win"),
        (("cbr 230", "Ks5d", ""), None, "under the gun"),
        (("cc", "As8d", "230 f f"), "starting-hands", "dominated"),
        (("cbr 3000", "7s2d", ""), "sizing", "risks 30 bb to win 1.5 bb"),
        (("cc", "KsKd", RIVER + "cc", BOARD), "value-and-bluffs", "top set"),
        (("cbr 950", "4s3s", RIVER + "cc", BOARD), "value-and-bluffs", "showdown"),
        (("f", "AsKd", RIVER + "cc", BOARD), "actions", "Never fold when you can check"),
        (("cc", "7h6h", RIVER + "950", BOARD), "odds", "a missed draw"),
    ],
)
def test_textbook_errors_get_the_textbooks_reason(where, lesson, words):
    found = review(*where)
    assert words in found.sentence
    assert lesson in (None, found.lesson)


def test_an_adjustment_says_so_and_names_the_player_and_the_habit():
    where = ("9s8s", RIVER + "950", BOARD)
    hint, missed = review(None, *where, style="nit"), review("cc", *where, style="nit")
    assert hint.sentence.startswith("Usually a call with third pair, but fold here. BB bluffs")
    assert {"kind": "player", "player": 1} in write_sentence(hint.phrase)
    assert "calling is sound, but against BB folding earns" in missed.sentence
    assert hint.lesson == missed.lesson == "styles"
    assert not any(isinstance(part, Player) for part in review(None, *where).phrase)


def test_jargon_opens_the_glossary():
    assert Term("domination", "dominated") in list(review("cc", "As8d", "230 f f").phrase)


def test_every_reason_is_true_and_supports_its_verdict():
    rng, points = Random(1), set()
    for where, style in [
        (("AsKs", ""), None),
        (("AsKs", "230 f f"), None),
        (("AsKs", FLOP + "cc", BOARD[:6]), None),
        (("AsKs", TURN, BOARD[:8]), None),
        (("AsKs", RIVER + "cc", BOARD), "calling-station"),
        (("AsKs", RIVER + "950", BOARD), "maniac"),
        (("AsKs", "f f 250 cc f cc cc", BOARD[:6]), None),
    ]:
        for case in with_variants(question(None, *where, style=style), rng, 8):
            reason = reason_for(case)
            assert faults_of(case, reason) == [], reason.phrase
            points.add(reason.point)
    assert len(points) >= 15


def test_the_check_catches_false_reasons():
    case = review("cc", "KsKd", RIVER + "cc", BOARD).case
    reason = reason_for(case)
    assert faults_of(case, reason) == []
    false = [
        claims.Held("top-pair"),
        claims.Standing("middle"),
        claims.Position(acts_last=False),
        claims.Hands(("flush",), "worse", reason.favoured, "continue"),
        claims.Hands(("top-pair",), "better"),
        claims.Hands(("air",), "worse", reason.favoured, "call"),
        claims.Blocks(parse_cards("Ks")[0], "low-pair"),
    ]
    for wrong in [
        *[reason._replace(claims=(*reason.claims, claim)) for claim in false],
        reason._replace(point="bluff"),
        reason._replace(favoured=reason.other, other=reason.favoured),
        reason._replace(phrase=Phrase(reason.phrase, " 12%")),
    ]:
        assert faults_of(case, wrong), wrong
