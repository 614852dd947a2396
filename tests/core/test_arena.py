import json
import random
import sys
from itertools import combinations
from statistics import fmean

import pytest

from holdem_core import Action, Hand
from holdem_core.arena.match import Match, play_match
from holdem_core.arena.tricks import TRICKS
from holdem_core.cards.card import DECK, parse_cards
from holdem_core.rules.action import parse_action
from holdem_core.rules.hand import restore
from holdem_core.rules.setup import STRUCTURES, Stakes
from holdem_core.stats.luck import expected_winnings
from tests.core.command_line import holdem
from tools.figures.soak import fault_in_folding

GUESTS = """
import os
from holdem_core import Action

def folder(seen, seed):
    print("thinking")
    return Action.fold()

def heads(seen, seed):
    return Action.call() if seed & 1 or not seen.legal.call else Action.fold()

def tails(seen, seed):
    return heads(seen, seed ^ 1)

twin = heads
crasher = lambda seen, seed: 1 / 0
talker = lambda seen, seed: "call"
cheat = lambda seen, seed: Action.raise_to(1)
quitter = lambda seen, seed: os._exit(3)
"""


@pytest.fixture
def guests(tmp_path, monkeypatch):
    (tmp_path / "guests.py").write_text(GUESTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def rows(*arguments, jobs=1):
    status, out, err = holdem("arena", *arguments, "--json", "--jobs", jobs)
    assert status == 0, err
    return [json.loads(line) for line in out.splitlines()]


def played(stacks, holes, board, actions):
    setup = Stakes("no-limit", 1, 2).setup(stacks)
    cards = [parse_cards(hole) for hole in holes.split()]
    return restore(setup, cards, parse_cards(board), map(parse_action, actions.split(", ")))


@pytest.mark.usefixtures("guests")
def test_a_player_who_always_folds_loses_the_blinds():
    folder, raiser = rows("guests.folder", "always-min-raise", "--hands", 19)
    assert (folder["bb_per_100"], folder["ci95"], folder["hands"]) == (-75, 0, 20)
    assert (raiser["bb_per_100"], raiser["pfr"], raiser["slow_play"]) == (75, 50, None)


@pytest.mark.usefixtures("guests")
def test_cards_and_seeds_cancel_between_players_who_play_alike():
    for row in rows("guests.heads", "guests.twin", "guests.heads", "--hands", 90):
        assert (row["bb_per_100"], row["ci95"]) == pytest.approx((0, 0), abs=1e-9)
        assert 0 < row["vpip"] < 100


@pytest.mark.usefixtures("guests")
def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    match = ("guests.heads", "balanced:easy", "pot-every-street", "--hands", 45)
    alone = rows(*match)
    assert alone == rows(*match, jobs=2) != rows(*match, "--seed", 1)
    assert sum(row["bb_per_100"] for row in alone) == pytest.approx(0, abs=1e-6)


@pytest.mark.usefixtures("guests")
def test_skipping_repeated_seatings_changes_no_win_rate():
    short = rows(*["guests.heads", "fit-or-fold"] * 2, "--hands", 40)
    full = rows("guests.heads", "fit-or-fold", "guests.twin", "fit-or-fold", "--hands", 80)
    for key in ("deals", "bb_per_100", "ci95", "vpip"):
        assert [row[key] for row in short] == pytest.approx([row[key] for row in full])


@pytest.mark.usefixtures("guests")
def test_the_interval_covers_the_truth_95_times_in_100():
    # Each calls on a fair coin, so the true win rate is zero.
    matches = (Match(("guests.heads", "guests.tails"), 40, seed) for seed in range(400))
    rates = [play_match(match, jobs=1)[0].win_rate() for match in matches]
    assert 0.92 <= fmean(abs(mean) <= margin for mean, margin in rates) <= 0.98


def test_all_in_winnings_are_the_mean_over_every_runout_with_side_pots():
    spot = ([20, 60, 100, 100], "AhKh 9c9d QsJs Th3h")
    actions = "cc, cc, cc, cc, cbr 18, cbr 58, cc, f"
    hand = played(*spot, "Qh9h2s3c4d", actions)
    unseen = set(DECK) - set(parse_cards(spot[1] + "Qh9h2s"))
    ends = [played(*spot, f"Qh9h2s{a}{b}", actions).stacks for a, b in combinations(unseen, 2)]
    means = [fmean(end[player] for end in ends) - stack for player, stack in enumerate(spot[0])]
    assert expected_winnings(hand, seed=0) == pytest.approx(means)


def test_cracked_aces_keep_their_preflop_equity():
    hand = played([100, 100], "AhAd KsKc", "Kh7d2c3s9h", "cbr 100, cc")
    assert hand.stacks == (0, 200)
    assert expected_winnings(hand, seed=0) == pytest.approx([62.5, -62.5], abs=5)


def test_an_all_in_on_the_river_stands():
    hand = played([100, 100], "AhAd KsKc", "Kh7d2c3s9h", "cc, " * 6 + "cbr 98, cc")
    assert expected_winnings(hand, seed=0) == [-100, 100]


@pytest.mark.parametrize("structure", STRUCTURES)
def test_tricks_are_legal_and_never_fold_for_free(structure):
    chance = random.Random(1)
    for seed in range(150):
        stacks = [chance.randint(1, 300) for _ in range(chance.randint(2, 10))]
        seated = chance.choices(list(TRICKS.values()), k=len(stacks))
        hand = Hand.deal(stacks, (1, 2), seed, structure=structure, straddle=seed % 4 == 0)
        while not hand.is_over:
            seen = hand.observation()
            action = seated[hand.actor](seen, seed)
            assert seen.legal.call or action != Action.fold()
            hand = hand.play(action)


@pytest.mark.parametrize(
    ("trick", "rival", "statistic", "expected"),
    [
        ("always-call", "always-min-raise", "went_to_showdown", 100),
        ("always-all-in", "always-call", "pfr", 100),
        ("pot-every-street", "always-call", "bet_frequency", 100),
        ("three-bet-everything", "always-min-raise", "three_bet", 100),
        ("overbet-when-checked-to", "always-call", "mean_bet_size", pytest.approx(200, abs=30)),
        ("premiums-only", "always-min-raise", "vpip", pytest.approx(4, abs=3)),
    ],
)
def test_tricks_do_what_they_are_named_for(trick, rival, statistic, expected):
    assert rows(trick, rival, "--hands", 200)[0][statistic] == expected


@pytest.mark.usefixtures("guests")
@pytest.mark.parametrize(
    ("player", "jobs", "words"),
    [
        ("guests.crasher", 2, "guests.crasher raised ZeroDivisionError: division by zero (p1 with"),
        ("guests.talker", 1, "guests.talker: 'call' is not an Action"),
        ("guests.cheat", 1, "guests.cheat: 'cbr 1' is not legal: p1 may"),
        ("guests.quitter", 2, "a process died while guests.quitter"),
        ("guests.absent", 1, "cannot load guests.absent"),
        ("guests.os", 1, "guests.os is not a function"),
        ("balanced", 1, "'balanced' is not a player"),
        ("balanced:brutal", 1, "brutal"),
    ],
)
def test_a_bad_player_ends_the_match_with_one_line(player, jobs, words):
    status, out, err = holdem("arena", player, "always-call", "--jobs", jobs)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert words in err


@pytest.mark.parametrize("players", [1, 11])
def test_a_table_seats_two_to_ten(players):
    status, _, err = holdem("arena", *["always-call"] * players)
    assert status == 1
    assert "2 to 10 players" in err


def test_the_table_shows_a_row_for_each_seat():
    _, out, _ = holdem("arena", *["always-call"] * 3, "--hands", 5, "--jobs", 1)
    assert out.count("+0.0 ± 0.0") == 3


@pytest.mark.parametrize(
    ("hole", "river", "is_fault"),
    [("AhQh", "cbr 9", True), ("QhJh", "cbr 9", False), ("QhJh", "cc", True)],
)
def test_the_soak_knows_a_fold_that_must_never_happen(hole, river, is_fault):
    hand = played([100, 100], f"3c3d {hole}", "Kh7h2h4s9c", "cc, " * 6 + river)
    assert bool(fault_in_folding(hand.observation())) == is_fault
