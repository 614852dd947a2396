"""What any decent player would expect of the bots. Their strength is measured by the arena."""

import json
import random
from itertools import pairwise

import numpy as np
import pytest

from holdem_core import Action, Bot, InvalidInput
from holdem_core.bots.bot import range_strategy
from holdem_core.cards.card import DECK, parse_cards
from holdem_core.cards.notation import HOLDINGS, HOLES, holding_index
from holdem_core.kernel.matchup import WHOLE
from holdem_core.rules.hand import restore
from holdem_core.strategy import reading
from holdem_core.strategy.lookahead import Lookahead, beliefs_of
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.reading import read
from holdem_core.strategy.styles import DIFFICULTIES, STYLES
from tools.paths import PACKAGE

from .command_line import holdem
from .random_play import random_course
from .spots import spot, state_of
from .test_phh import DEAL, phh

FLOP = "f f f 230 f cc "
RIVER = FLOP + "cc 170 cc cc cc "


def chance(kind, *where, bot=("balanced", "hard"), **table):
    strategy = Bot(*bot).strategy(spot(*where, **table))
    return sum(share for action, share in strategy.items() if action.kind == kind)


def plays(actions, bot=("balanced", "hard"), **table):
    """The share of all holdings that do not fold."""
    folds = read(shipped_model(), state_of(actions, **table)).policy.choices(
        shipped_model().traits(*bot)
    )[:HOLDINGS]
    return 1 - sum(folds) / HOLDINGS


def falls(values):
    return all(a > b for a, b in pairwise(values))


def test_opening_ranges_follow_position_players_left_and_antes():
    assert falls([plays("f " * folds) for folds in (3, 2, 1, 0)] + [plays("", seats=10)])
    assert plays("", seats=9, ante=15) > plays("", seats=9) + 0.02


@pytest.mark.parametrize("seats", [2, 6])
def test_defence_tightens_as_the_raise_grows(seats):
    before, after = ("f f f ", " f") if seats == 6 else ("", "")
    sizes = (200, 250, 300, 450, 800, 2000, 10000)
    *raises, all_in = [plays(f"{before}{size}{after}", seats=seats) for size in sizes]
    assert falls(raises)
    assert all_in < 0.1


def test_calls_of_an_all_in_widen_as_stacks_shorten():
    shares = [plays(f"{depth}00", seats=2, depth=depth) for depth in (3, 5, 10, 20, 50, 250)]
    assert falls(shares)
    assert shares[2] == pytest.approx(0.37, abs=0.04)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("style", STYLES)
def test_nobody_folds_aces_or_calls_off_with_rags(style, difficulty):
    bot = (style, difficulty)
    for actions in ("", "230", "230 750 2000", "10000", "cc cc cc"):
        assert chance("f", "AsAd", actions, bot=bot) == 0
    assert chance("f", "7s2d", "230 750 10000", bot=bot) == 1
    assert chance("f", "3c2c", RIVER + "9600", "Kh8d4dQsJc", bot=bot) == 1


@pytest.mark.parametrize(
    ("kind", "least", "where", "table"),
    [
        ("cbr", 0.9, ("8s8c", RIVER + "cc", "Kh8d4d2sJc"), {}),
        ("cbr", 0.8, ("8s8c", RIVER + "500", "Kh8d4d2sJc"), {}),
        ("f", 0.95, ("9s8s", FLOP + "cc 9770", "Kh8d4d"), {}),
        ("f", 0.95, ("7c2c", "cc cc cc cc cc cc 600 cc cc", "KhQd9d"), {}),
        ("cc", 0.9, ("Kc7c", "200 cc cc 800", "Kh8d4d"), {"seats": 2, "depth": 10}),
        ("cc", 0.8, ("5s4s", "200 cc cc 100", "Kh8d4d"), {"seats": 2, "structure": "fixed-limit"}),
    ],
)
def test_plain_spots_far_from_the_data(kind, least, where, table):
    assert chance(kind, *where, **table) >= least


@pytest.mark.parametrize("difficulty", DIFFICULTIES[:3])
@pytest.mark.parametrize("style", STYLES)
def test_no_leaning_goes_so_far_as_to_be_silly(style, difficulty):
    bot = (style, difficulty)
    for cards in ("6s5d", "KsQd", "TsTd"):
        over_a_limp = Bot(*bot).strategy(spot(cards, "cc", seats=2))
        assert max(action.to for action in over_a_limp) < 1000
    assert chance("f", "Ts5d", "300 2200", bot=bot) > 0.9
    assert chance("f", "As9s", "cc " * 7, bot=bot, seats=9) < 0.1
    a_tiny_bet = "1000 cc cc cc cc cc 100 cc"
    assert chance("f", "Ks9d", a_tiny_bet, "Kh8d4d", bot=bot) == 0
    a_set = ("KsKd", "200 cc cc 100 200", "Kh8d4d")
    assert chance("f", *a_set, bot=bot, seats=3, structure="fixed-limit") == 0
    for last_word in ("cc", "500"):
        assert chance("cbr", "AsTs", RIVER + last_word, "Kh8d4dQsJc", bot=bot) == pytest.approx(1)


def range_share(kind, actions, board, bot=("balanced", "hard")):
    """How often the whole range of the player to act takes this kind of action, heads-up."""
    state = state_of(actions, board, seats=2)
    now = read(shipped_model(), state)
    held = np.array(now.ranges[state.actor].weights) * [
        set(state.board).isdisjoint(h) for h in HOLES
    ]
    rows = range_strategy(shipped_model(), state, shipped_model().traits(*bot))
    return sum(held @ np.array(row) for a, row in rows.items() if a.kind == kind) / held.sum()


@pytest.mark.parametrize("board", ["Kh8d4d2sJc", "Ah7c7d5s3c", "Ts9s6h2dQc"])
def test_a_river_bet_of_any_size_is_defended_about_as_often_as_a_solve_defends(board):
    for bet in (100, 230, 1400, 9770):
        hard, solved = (
            1 - range_share("f", f"230 cc cc cc cc cc cc {bet}", board, ("balanced", level))
            for level in ("hard", "expert")
        )
        assert 0.7 < hard / solved < 1.3


@pytest.mark.parametrize("board", ["Kh8d4d", "Ah7c7d", "Ts9s6h"])
def test_a_bet_of_one_blind_is_not_read_as_a_real_one(board):
    assert (
        range_share("f", "230 800 cc 100", board)
        < 0.05
        < range_share("f", "230 800 cc 530", board) - 0.1
    )
    assert range_share("cbr", "230 cc cc 100", board) > 0.1


@pytest.mark.parametrize("difficulty", DIFFICULTIES[:3])
def test_a_style_opens_as_its_label_says_at_any_level(difficulty):
    bands = {"nit": (6, 13), "tight-aggressive": (15, 24), "loose-aggressive": (23, 33)}
    for style, (least, most) in bands.items():
        assert least < 100 * plays("", (style, difficulty)) < most
        assert [chance("f", junk, "", bot=(style, difficulty)) for junk in ("7s4d", "Js3d")] == [
            1,
            1,
        ]


def test_weaker_levels_make_the_errors_that_people_make():
    def by_level(measure):
        return [measure(("balanced", level)) for level in DIFFICULTIES[:3]]

    def mean_bet(cards, bot):
        bets = {
            a.to: p for a, p in Bot(*bot).strategy(spot(cards, RIVER + "cc", board)).items() if a.to
        }
        return sum(to * p for to, p in bets.items()) / sum(bets.values())

    board, turn = "Kh8d4d2sJc", FLOP + "cc 170 cc cc "
    chases = by_level(lambda bot: chance("f", "Td3d", turn + "1700", board[:8], bot=bot))
    overplays = by_level(
        lambda bot: chance(
            "f", "Ks5s", FLOP + "cc 400 cc cc 1600 cc cc 4000", "Kh8d4d2dQc", bot=bot
        )
    )
    thin_value = by_level(lambda bot: chance("cbr", "Js9s", RIVER + "cc", board, bot=bot))
    for rising in (chases, overplays, thin_value):
        assert rising == sorted(rising)
        assert rising[0] < rising[2] - 0.1
    assert falls(by_level(lambda bot: mean_bet("8s8c", bot) / mean_bet("7s6s", bot)))
    assert range_share("f", "230 cc cc 230", board[:6], ("balanced", "easy")) < 0.55


def test_ranges_narrow_with_each_action_but_never_empty():
    def odds(actions, board=""):
        weights = read(shipped_model(), state_of(actions, board)).ranges[5].weights
        assert min(weights) > 0
        strong, weak = (weights[holding_index(*parse_cards(hole))] for hole in ("8s8c", "Ts6h"))
        return strong / weak

    raised_again = odds(FLOP + "cc 170 600 1500", "Kh8d4d")
    assert falls([raised_again, odds("f f f 230"), odds("f f f")])


def test_fold_equity_falls_multiway_and_rises_with_size():
    def all_fold(actions, size):
        lookahead = Lookahead(
            beliefs_of(read(shipped_model(), state_of(actions, "Kh8d4d"))),
            parse_cards("7c6c"),
            [size],
        )
        (option,) = lookahead.values(lookahead.tally(8192, 1, WHOLE))
        product = 1
        for share in option.folds:
            product *= share
        return product

    pots = {
        FLOP + "cc": 510,
        "f f f 230 cc cc cc cc": 690,
        "230 cc cc cc cc cc cc cc cc cc cc": 1380,
    }
    assert falls([all_fold(actions, Action.raise_to(pot // 2)) for actions, pot in pots.items()])
    assert falls([all_fold(FLOP + "cc", Action.raise_to(size)) for size in (1000, 400, 100)])


def test_an_all_in_call_is_worth_its_equity_against_the_range():
    state = state_of(FLOP + "cc 9770", "Kh8d4d")
    lookahead = Lookahead(
        beliefs_of(read(shipped_model(), state)), parse_cards("Ad5d"), [Action.call()]
    )
    (option,) = lookahead.values(lookahead.tally(20_000, 1, WHOLE))
    assert option.value == pytest.approx(option.equity * (state.pot + 9770) - 9770, abs=1)
    assert 50 < option.stderr < 90


def test_styles_keep_their_order_at_every_level_of_the_policy():
    order = ("maniac", "loose-aggressive", "balanced", "tight-aggressive", "nit")
    for difficulty in DIFFICULTIES[:3]:
        assert falls([plays("f f f 230 f", (style, difficulty)) for style in order])
        slow_plays = [
            chance("cc", "8s8c", FLOP + "cc", "Kh8d4c", bot=(style, difficulty))
            for style in ("trapper", "balanced")
        ]
        assert slow_plays[0] > slow_plays[1] + 0.3


def test_hidden_cards_and_the_cache_never_change_a_decision():
    rng = random.Random(1)
    for seed in range(40):
        for hand in list(random_course(rng))[:-1:2]:
            bot = Bot(rng.choice(STYLES), rng.choice(DIFFICULTIES[:3]))
            seen, state = hand.observation(), hand.state
            strategy = bot.strategy(seen, seed)
            unseen = rng.sample([card for card in DECK if card not in seen.cards + seen.board], 25)
            holes = [(unseen.pop(), unseen.pop()) for _ in hand.holes]
            holes[hand.actor] = seen.cards
            other = restore(state.setup, holes, (*seen.board, *unseen)[:5], state.actions)
            reading._opening.cache_clear()
            assert bot.strategy(other.observation(), seed) == strategy
            assert sum(strategy.values()) == pytest.approx(1)
            assert seen.legal.call or Action.fold() not in strategy
            for action in strategy:
                hand.play(action)


def test_the_nuts_are_not_folded_even_to_split_them():
    for style in STYLES:
        spot_ = ("3c2c", "cc cc cc cc cc cc " + "cc " * 12 + "9900 cc cc", "AhKdQsJcTc")
        assert chance("f", *spot_, bot=(style, "easy")) == 0


def test_an_unknown_style_or_difficulty_is_refused_with_the_choices():
    with pytest.raises(InvalidInput, match=r"'rock' is not a style: .*nit"):
        Bot("rock", "hard")
    with pytest.raises(InvalidInput, match=r"'insane' is not a difficulty: .*expert"):
        Bot("nit", "insane")


def test_the_trained_data_is_small():
    assert (
        sum(path.stat().st_size for path in (PACKAGE / "strategy" / "data").iterdir()) < 1_500_000
    )


def test_advise_gives_a_strategy_in_the_files_units(tmp_path):
    money = {"blinds_or_straddles": [0.05, 0.1, 0], "min_bet": 0.1, "starting_stacks": [10] * 3}
    path = tmp_path / "spots.phhs"
    path.write_text(f"[aces]\n{phh([*DEAL, 'p3 cbr 0.25'], **money)}\n[blind]\n{phh(DEAL)}")
    status, out, _ = holdem("advise", "--json", path, "--bot", "nit:medium")
    aces, blind = map(json.loads, out.splitlines())
    assert (status, aces["player"], blind["error"]) == (1, 1, "p3's cards are not known")
    assert max(aces["strategy"], key=aces["strategy"].get) == "cbr 1.1"
