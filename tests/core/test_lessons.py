"""The lessons' numbers and examples are those of the engine."""

import json
import re
from itertools import combinations

import pytest

from holdem_core import equity, review_hand
from holdem_core.cards.card import DECK, parse_cards
from holdem_core.kernel.evaluator import CATEGORY_SHIFT, census, evaluate
from holdem_core.rules.prizes import price_in_prizes, prize_equities, prizes_at_stake
from holdem_core.rules.ranking import rank_hand
from holdem_core.rules.setup import Stakes
from holdem_core.service.records import write_hand, write_setup
from tools.paths import ROOT

from .spots import state_of
from .test_bots import plays
from .test_house_rules import HANDS
from .test_service import ask

LEARN = ROOT / "web" / "screens" / "learn"
EXAMPLES = json.loads((LEARN / "examples.json").read_text(encoding="utf-8"))
WORKED = json.loads((LEARN / "worked-example.json").read_text(encoding="utf-8"))
SPARE_HOLES = ["2c 2d", "3c 3d", "4c 4d", "5c 5d", "6c 6d", "7c 7d"]


def watch(actions, stacks, holes=SPARE_HOLES, board="As Ks Qs Jh 9h", structure="no-limit", **more):
    """A number among the actions is a raise."""
    setup = Stakes(structure, *EXAMPLES["blinds"], **more).setup(stacks)
    hand = {
        "setup": write_setup(setup),
        "holes": [hole.split() for hole in holes[: len(stacks)]],
        "runout": board.split(),
        "actions": [f"cbr {word}" if word.isdigit() else word for word in actions.split()],
        "mucked": [],
    }
    return ask(op="view", hand=hand, viewer=None)


def numbers_in(text):
    return {int(digits) for digits in re.findall(r"\d+", text)}


def test_hand_types_are_named_and_ranked_and_as_common_as_stated():
    types = EXAMPLES["handTypes"]
    ranked = [rank_hand(parse_cards(each["cards"]), ()) for each in types]
    values = [each.value for each in ranked]
    assert len(set(values)) == 10
    assert values == sorted(values, reverse=True)

    def kind(value):
        return "royal" if value == values[0] else value >> CATEGORY_SHIFT

    counts = census()
    for each, ranking in zip(types, ranked, strict=True):
        assert ranking.made.name.startswith(each["type"].replace("High card", "Ace high"))
        hands = sum(count for value, count in counts.items() if kind(value) == kind(ranking.value))
        assert float(f"{100 * hands / sum(counts.values()):.2g}") == each["percent"]


@pytest.mark.parametrize("name", EXAMPLES["showdowns"])
def test_showdown(name):
    board, hands, five = (EXAMPLES["showdowns"][name][key] for key in ("board", "hands", "five"))
    last = watch("100 cc", [100, 100], [hand["hole"] for hand in hands], board)["frames"][-1]
    told = [(hand["name"], hand["wins"]) for hand in hands]
    made = [rank_hand(parse_cards(hand["hole"]), parse_cards(board)).made for hand in hands]
    wins = [player["won"] > 0 for player in last["players"]]
    assert list(zip([each.name for each in made], wins, strict=True)) == told
    assert set(last["winning"]) == set(five.split())


@pytest.mark.parametrize(("name", "seats"), [("six", 6), ("two", 2)])
def test_order_of_play(name, seats):
    view = watch("cc " * 4 * seats, [1000] * seats)
    acted = [view["positions"][e["player"]] for e in view["log"] if e["kind"] in ("call", "check")]
    order = EXAMPLES["orders"][name]
    assert acted == order["preflop"] + 3 * order["later"]


@pytest.mark.parametrize("name", EXAMPLES["bets"])
def test_bet_sizes(name):
    told = EXAMPLES["bets"][name]
    table = {key: told[key] for key in ("structure", "straddle") if key in told}
    view = watch(told["actions"], told.get("stacks", [1000] * 3), **table)
    turn, frame = view["turn"], view["frames"][-1]
    least, most = turn["raiseTo"] or (None, None)
    bets = [player["bet"] for player in frame["players"]]
    facts = {"least": least, "most": most, "step": least and least - max(bets)}
    facts |= {"call": turn["call"], "potAfterCall": frame["total"] + turn["call"]}
    assert {key: told.get(key, fact) for key, fact in facts.items()} == facts
    amounts = {entry.get("amount") for entry in view["log"]} | {p["amount"] for p in frame["pots"]}
    assert numbers_in(told["situation"]) <= amounts


def test_side_pots():
    told = EXAMPLES["sidePots"]
    stacks, holes, ends = (
        [p[key] for p in told["players"]] for key in ("stack", "hole", "finishing")
    )
    view = watch(f"{max(stacks)} cc cc", stacks, holes, told["board"])
    entries = {kind: [e for e in view["log"] if e["kind"] == kind] for kind in ("win", "return")}
    winners = {win["pot"]: win["player"] for win in entries["win"]}
    assert told["pots"] == [
        {**pot, "each": pot["amount"] / len(pot["players"]), "winner": winners[index]}
        for index, pot in enumerate(view["frames"][-1]["pots"])
    ]
    assert [entry["amount"] for entry in entries["return"]] == [told["returned"]]
    assert view["result"]["stacks"] == ends


def test_prices():
    pot = EXAMPLES["prices"]["pot"]
    sizes = {"¼": 1 / 4, "⅓": 1 / 3, "½": 1 / 2, "¾": 3 / 4, "P": 1, "2": 2}
    for told in EXAMPLES["prices"]["bets"]:
        turn = watch(f"{pot // 2} cc {told['bet']}", [1000, 1000])["turn"]
        assert round(100 * turn["price"]) == told["percent"]
        assert told["bet"] == pot * sizes[told["size"][0]]


def outs_to(kinds, hole, board):
    """Cards that make one of the kinds of hand, other than by pairing the board."""
    return {
        card
        for card in set(DECK) - {*hole, *board}
        if rank_hand(hole, (*board, card)).made.name.startswith(tuple(kinds))
        and rank_hand(hole, (*board, card)).made.name != rank_hand((), (*board, card)).made.name
    }


@pytest.mark.parametrize("told", EXAMPLES["draws"], ids=lambda told: told["draw"])
def test_draw(told):
    hole, board = parse_cards(told["hole"]), parse_cards(told["board"])
    outs, unseen = outs_to(told["makes"], hole, board), set(DECK) - {*hole, *board}
    hits = [bool(outs & {*runout}) for runout in combinations(unseen, 2)]
    assert told["outs"] == len(outs)
    assert told["next"] == round(100 * len(outs) / len(unseen))
    assert told["both"] == round(100 * sum(hits) / len(hits))


def test_shorthand():
    for told in EXAMPLES["shorthand"]:
        high, low = told["cards"].split()
        suits = "" if high[0] == low[0] else "s" if high[1] == low[1] else "o"
        assert told["written"] == high[0] + low[0] + suits


def test_kinds_of_pair():
    board = parse_cards(EXAMPLES["pairs"]["board"])
    top, middle, _ = sorted((card.rank for card in board), reverse=True)
    for told in EXAMPLES["pairs"]["hands"]:
        ranks = {card.rank for card in parse_cards(told["hole"])}
        above = "Overpair" if len(ranks) == 1 else "Two overcards"
        kinds = {above: min(ranks) > top, "Top pair": top in ranks, "Middle pair": middle in ranks}
        assert [name for name, holds in kinds.items() if holds] == [told["name"]]


@pytest.mark.parametrize(("texture", "draws"), [("dry", []), ("wet", ["Flush", "Straight"])])
def test_only_the_wet_board_allows_draws(texture, draws):
    board = parse_cards(EXAMPLES["textures"][texture])
    holes = list(combinations(sorted(set(DECK) - {*board}), 2))
    made = {
        rank_hand(two, (*board, card)).made.name.split(",")[0]
        for two in holes[::7]
        for card in set(DECK) - {*board, *two}
    }
    assert sorted(made & {"Flush", "Straight"}) == draws


def test_dirty_outs():
    told = {name: parse_cards(cards) for name, cards in EXAMPLES["dirtyOuts"].items()}
    hole, rival, board = told["hole"], told["rival"], told["board"]
    outs = outs_to(["Straight"], hole, board)
    clean = {c for c in outs if evaluate((*hole, *board, c)) > evaluate((*rival, *board, c))}
    assert (clean, outs - clean) == ({*told["clean"]}, {*told["dirty"]})


def test_opening_shares_are_near_the_balanced_bots_own():
    for folds, told in enumerate(EXAMPLES["opening"]):
        assert told["position"] == EXAMPLES["orders"]["six"]["preflop"][folds]
        assert 100 * plays("f " * folds) == pytest.approx(told["percent"], abs=4)


def test_aces_against_kings():
    assert round(100 * equity(["AA", "KK"]).equity[0]) == EXAMPLES["acesAgainstKings"]


def test_domination():
    shares = [round(100 * equity([hand, "AKo"]).equity[0]) for hand in ("AJo", "76s")]
    assert shares == list(EXAMPLES["domination"].values())


def test_the_worked_example_is_the_house_rules_own_and_its_comments_quote_the_table():
    assert WORKED["hand"] == json.loads(json.dumps(write_hand(HANDS["36a"])))
    hand, hero = WORKED["hand"], WORKED["hero"]
    view = ask(op="view", hand=hand, viewer=hero)
    frames = [frame for frame in view["frames"] if frame["cause"] != "collect"]
    played = 0
    for step, frame in zip(WORKED["steps"], frames, strict=True):
        facts, prices = {frame["total"], hand["setup"]["bigBlind"]}, set()
        facts |= {player[key] for player in frame["players"] for key in ("bet", "won")}
        if frame["cause"] == "action":
            move = view["log"][frame["told"] - 1]
            assert move["kind"] in step["title"]
            assert step["title"].startswith("You") == (move["player"] == hero)
            for count in (played, played + 1):
                so_far = {**hand, "actions": hand["actions"][:count]}
                seen = ask(op="view", hand=so_far, viewer=hero)
                if turn := seen["turn"]:
                    facts |= {turn["call"], turn["raiseTo"][0]}
                    facts.add(seen["frames"][-1]["total"] + turn["call"])
                    prices.add(round(100 * turn["price"]))
            played += 1
        elif frame["cause"] == "deal":
            facts |= {*hand["setup"]["stacks"]}
        elif frame["cause"] == "award":
            won, net = frame["players"][hero]["won"], view["result"]["net"][hero]
            facts |= {net, won - net, *(e["amount"] for e in view["log"] if e["kind"] == "return")}
        text = f"{step['title']} {step['comment']}"
        assert {int(price) for price in re.findall(r"(\d+)%", text)} <= prices, text
        assert numbers_in(re.sub(r"\d+%", "", text)) <= facts, text


def test_the_coach_finds_no_mistake_in_the_worked_example():
    grades = {review.grade for review in review_hand(HANDS["36a"], WORKED["hero"])}
    assert grades <= {"best", "close", "inaccuracy"}


def test_prizes():
    places, stacks, points, call, seats = EXAMPLES["prizes"].values()
    assert [*map(round, prize_equities(places, stacks, stacks))] == points
    first, second, *others = stacks
    winning = prize_equities(places, stacks, [first - second, 2 * second, *others])[1]
    assert call == {
        "now": points[1],
        "winning": round(winning),
        "needs": round(100 * points[1] / winning),
    }
    largest, other, yours, least = seats["stacks"]
    state = state_of("f f 5000", stacks=[largest, yours, least, other], prizes=(1, 1, 1))
    needs = price_in_prizes(state, prizes_at_stake(state.setup), 1, yours - 100)
    assert round(100 * needs) == seats["needs"]
    assert round(100 * equity(["AsKd", "random"]).equity[0]) == seats["aceKing"]
    assert 100 * equity(["AsAd", "random"]).equity[0] < seats["needs"]
