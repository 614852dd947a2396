import json
import random
import subprocess
import sys
import tomllib
from dataclasses import replace

import pytest
from pokerkit import HandHistory

from holdem_core import Action, Hand, InvalidInput, read_hands
from holdem_core.formats.export import export_hand
from holdem_core.formats.phh_writer import write_phh
from holdem_core.formats.recorded import RecordedHand
from holdem_core.formats.stars_writer import write_stars
from holdem_core.formats.text import parse_text
from holdem_core.kernel.generator import shuffled_deck
from holdem_core.rules.hand import deal_from
from holdem_core.rules.setup import Stakes
from holdem_core.service import answer
from holdem_core.service.records import write_hand
from tests.core.importing import imported
from tests.core.random_play import play, random_action, random_hand
from tests.core.test_against_pokerkit import CHIP, ordinary_raise
from tests.core.test_phh import DEAL, phh
from tests.core.test_stars import ROOMS, TEXT

WRITERS = {"phh": write_phh, "pokerstars": write_stars}
either_format = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
NAMES = (
    "Al", "Al: folds", 'a "b" \'c\' \\', "*** SUMMARY ***x", "Seat 1: x (5 in chips)",
    "Al collected 5 from pot", "Dealt to Al [Ah Kh]", "[1]", 'variant = "NT"', "Zoë ♠ 🂡",
)  # fmt: skip


def recorded(hand, **details):
    return RecordedHand(hand.state, hand.holes, hand.board, hand.mucked, **details)


def read_back(text):
    (hand,) = parse_text(text, "export")
    assert isinstance(hand, RecordedHand), f"{hand}\n{text}"
    return hand


def essence(hand):
    state = hand.state
    played = (state.setup.structure, state.setup.stacks, state[1:], hand.holes, hand.mucked)
    said = (hand.players, hand.hero, hand.time, hand.currency, hand.chips_per_unit)
    return played, said, hand.finishing_stacks, hand.identity


def random_record(rng):
    hand = random_hand(rng)
    setup, players = hand.state.setup, len(hand.holes)
    if players > 2 and rng.random() < 0.2:
        stakes = Stakes(setup.structure, setup.small_blind, setup.big_blind, setup.common_ante)
        stakes = stakes._replace(straddle=rng.random() < 0.3)
        setup = stakes.setup(setup.stacks, dead_small_blind=True)
    if players > 3 and rng.random() < 0.2:
        antes = (*setup.antes[:-1], setup.antes[-1] + rng.choice([0, setup.small_blind]))
        setup = replace(setup, posts=(*setup.posts[:-1], setup.big_blind), antes=antes)
    hand = deal_from(setup, shuffled_deck(rng.getrandbits(32)))
    while not hand.is_over:
        hand = hand.play(random_action(rng, hand.observation().legal))
    return recorded(
        hand,
        players=tuple(rng.sample(NAMES, players)),
        hero=rng.choice([None, rng.randrange(players)]),
        time=1000 * rng.randrange(1, 2**31),
        **rng.choice([{}, {"chips_per_unit": 100}, {"chips_per_unit": 100, "currency": "GBP"}]),
    )


@either_format
def test_random_hands_round_trip(write):
    rng = random.Random(1)
    for _ in range(250):
        hand = random_record(rng)
        assert essence(read_back(write(hand))) == essence(hand), write(hand)


@either_format
def test_rake_reruns_and_cash_outs_round_trip(write):
    for hand in read_hands(ROOMS):
        again = read_back(write(hand))
        assert (essence(again), again.payout) == (essence(hand), hand.payout)
        assert again.is_tournament == hand.is_tournament
        assert again.event == hand.event or write is write_stars


@either_format
def test_public_histories_round_trip(write, real_hands):
    for path in (real_hands / "pokerstars").iterdir():
        for hand in read_hands(path, lambda *_: None):
            assert essence(read_back(write(hand))) == essence(hand)
    for path in (real_hands / "televised").glob("*.phh"):
        (hand,) = read_hands(path)
        again = read_back(write(hand))
        assert [*map(again.in_units, again.stacks)] == [*map(hand.in_units, hand.stacks)]


def test_names_that_text_cannot_hold_are_made_plain_and_phh_keeps_them():
    names = ("a\nb: folds", "a b: folds", "", "PokerStars Hand #1", "\x7f\x00")
    hand = recorded(play(Hand.deal([50] * 5, (1, 2), 1), *"ffff"), players=names)
    assert read_back(write_phh(hand)).players == names
    plain = ("a b: folds", "a b: folds 2", "Player 3", "PokerStars Hand no. 1", "Player 5")
    assert read_back(write_stars(hand)).players == plain


def test_phh_escapes_whatever_could_drive_a_terminal_or_be_lost():
    names = ("\x1b[2J\x9b", "\ufeff\u202e\U000e0001")
    text = write_phh(recorded(play(Hand.deal([50] * 2, (1, 2), 1), "f"), players=names))
    assert text.replace("\n", "").isprintable()
    assert read_back(text).players == names


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (phh(DEAL, blinds_or_straddles=[0, 0, 0]), "no way to tell"),
        (phh(DEAL, players=["A" * 60_000, "B", "C"]), "more than a hand's 100,000 characters"),
    ],
    ids=["odd blinds", "long name"],
)
def test_a_hand_that_would_not_read_back_is_not_written(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        export_hand(read_back(text), "pokerstars")


def ask(op, **fields):
    return json.loads(answer(json.dumps({"op": op, **fields})))["reply"]


def export(hand, to, *, reveal=False, **more):
    names = list("ABCDEFGHIJ"[: len(hand.holes)])
    stored = {"id": "ab" * 12, "time": 1500, "record": write_hand(hand), "you": 0, "names": names}
    return ask("export", format=to, hands=[stored | more], reveal=reveal, firstPlace=None)["text"]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pokerkit_reads_our_no_limit_phh_to_the_same_stacks():
    rng = random.Random(2)
    for seed in range(150):
        stacks = [CHIP * rng.randint(20, 200) for _ in range(rng.randint(2, 9))]
        extra = rng.choice([{}, {"ante": CHIP}, {"big_blind_ante": 2 * CHIP}, {"straddle": True}])
        hand = Hand.deal(stacks, (CHIP, 2 * CHIP), seed, **extra)
        while not hand.is_over:
            to, roll = ordinary_raise(rng, hand), rng.random()
            passive = Action.fold() if roll > 0.7 else Action.call()
            hand = hand.play(Action.raise_to(to) if to and roll < 0.3 else passive)
        *_, state = HandHistory.loads(export(hand, "phh", reveal=seed % 2))
        assert (state.status, tuple(state.stacks)) == (False, hand.stacks)


@pytest.mark.parametrize("to", WRITERS)
def test_unseen_cards_are_written_only_on_request_and_the_id_is_kept(to):
    hand = play(Hand.deal([50] * 3, (1, 2), 1), "f", "cc", "cc", 2, "f")
    text = export(hand, to)
    assert not any(str(card) in text for card in (*hand.holes[1], *hand.holes[2], *hand.runout[3:]))
    (again,) = imported(text.encode())
    assert (again["id"], again["you"]) == ("ab" * 12, 0)
    assert read_back(export(hand, to, reveal=True)).holes == hand.holes


@pytest.mark.parametrize("to", WRITERS)
def test_a_hand_played_here_names_its_tournament(to):
    hand = Hand.deal([500, 500], (15, 30), 1).play(Action.fold())
    event = "Tournament #97, Freeroll - Level II"
    assert read_back(export(hand, to, event=event)).event == event


@pytest.mark.parametrize("to", WRITERS)
def test_slices_of_any_size_give_the_same_hands(to):
    whole = imported(TEXT.encode())
    text = ask("export", format=to, hands=whole, reveal=False, firstPlace=1)["text"]
    for size in (7, 300, 5000):
        hands = imported(("A title\r\n" + text.replace("\n", "\r\n")).encode(), size)
        assert [(h["id"], h["result"]) for h in hands] == [(h["id"], h["result"]) for h in whole]


def test_an_endless_hand_is_not_carried_from_slice_to_slice():
    text = "preface\n" * 50_000 + TEXT.replace("Back: mucks hand", "chat\n" * 100_000)
    found = imported(text.encode())
    assert len(found) == 4
    assert {"id": "1001", "error": "a hand may have at most 100,000 characters"} in found


def test_convert_prints_one_file_and_names_what_it_could_not_read():
    command = [sys.executable, "-c", "from holdem_core.cli.main import main; main()", "convert"]
    arguments = [ROOMS, "missing.txt", ROOMS, "--to", "phh"]
    done = subprocess.run([*command, *arguments], capture_output=True, check=False)
    hands = tomllib.loads(done.stdout.decode())
    assert (done.returncode, list(hands)) == (1, list("12345678"))
    assert hands["1"]["finishing_stacks"] == [11.95, 9.9, 9.5, 9.05]
    assert b"missing.txt: cannot read" in done.stderr


def test_a_worker_starts_without_the_formats():
    probe = "import sys, holdem_core.service; sys.exit('holdem_core.formats' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0
