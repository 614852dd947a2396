import json
import random
import re

from holdem_core import Bot, Hand
from holdem_core.service import Engine, answer
from holdem_core.service.records import write_hand, write_observation

from .random_play import play, random_course
from .test_house_rules import HANDS


def ask(**request):
    outcome = json.loads(answer(json.dumps(request)))
    return outcome.get("reply") or outcome


def run(**job):
    """A long job's result, or its refusal."""
    engine = Engine()
    while True:
        outcome = json.loads(engine.answer(json.dumps({"op": "step", "id": 1, "job": job})))
        if "error" in outcome or outcome["reply"]["result"]:
            return outcome if "error" in outcome else outcome["reply"]["result"]


def quick_review(**decision):
    return run(**{"kind": "solve", "quick": True, "small": False, **decision})


def view(hand, viewer=None):
    return ask(op="view", hand=write_hand(hand), viewer=viewer)


def test_frames_conserve_chips_and_hide_cards_until_they_are_shown():
    rng = random.Random(1)
    for _ in range(300):
        *_, hand = random_course(rng)
        seen = view(hand, viewer=0)
        chips = sum(hand.state.setup.stacks)
        for frame in seen["frames"]:
            players, told = frame["players"], seen["log"][: frame["told"]]
            middle = sum(pot["amount"] for pot in frame["pots"])
            assert middle + sum(player["bet"] for player in players) == frame["total"]
            assert sum(p["stack"] - p["won"] for p in players) + frame["total"] == chips
            shown = {0, *(entry["player"] for entry in told if entry["kind"] == "show")}
            allowed = {*frame["board"], *(str(card) for p in shown for card in hand.holes[p])}
            assert set(re.findall(r'"([2-9TJQKA][cdhs])"', json.dumps([frame, told]))) == allowed
        assert shown == {0, *(hand.state.live if len(hand.state.live) > 1 else ())}
        assert [player["stack"] for player in players] == seen["result"]["stacks"]


def test_the_frames_of_each_play_add_up_to_the_view():
    stakes = {"structure": "no-limit", "smallBlind": 1, "bigBlind": 2}
    stakes |= {"ante": 0, "bigBlindAnte": 0, "straddle": False}
    deck = {"seed": 1, "stream": 2}
    seen = ask(op="deal", stakes=stakes, stacks=[50, 0, 20, 90], after=2, deck=deck, viewerSeat=0)
    assert seen["seating"] == {"button": 2, "small": 3, "big": 0, "order": [3, 0, 2]}
    frames = seen["frames"]
    for action in ("cbr 20", "cc", "cc", "cbr 70", "cc"):
        seen = ask(op="play", hand=seen["hand"], action=action, viewer=1)
        frames += seen["frames"]
    assert frames == ask(op="view", hand=seen["hand"], viewer=1)["frames"]
    ending = ["action", "collect", "show", "show", "show", "board", "board", "award"]
    assert [frame["cause"] for frame in seen["frames"]] == ending


def test_the_log_tells_returned_bets_and_each_pot():
    seen = view(HANDS["27a"])
    assert {"kind": "return", "player": 1, "amount": 2000} in seen["log"]
    assert [tuple(entry.values())[1:] for entry in seen["log"] if entry["kind"] == "win"] == [
        (2, 1200, 0, {"category": "pair", "ranks": ["A"]}),
        (3, 1200, 1, {"category": "pair", "ranks": ["K"]}),
        (1, 800, 2, {"category": "pair", "ranks": ["Q"]}),
    ]
    assert seen["frames"][-1]["winning"] == ["Ah", "Ad", "Js", "9h", "7d"]


def test_presets_are_multiples_before_the_flop_and_shares_of_the_pot_after():
    def presets(hand):
        return [tuple(preset.values()) for preset in view(hand)["turn"]["presets"]]

    hand = Hand.deal([1000] * 3, (5, 10), 1)
    assert presets(hand) == [(2, "bet", 20), (2.5, "bet", 25), (3, "bet", 30), (1, "stack", 1000)]
    facing_a_bet = play(hand, 20, "cc", "cc", 20)
    assert presets(facing_a_bet) == [
        (0.5, "pot", 70),
        (0.75, "pot", 95),
        (1, "pot", 120),
        (1, "stack", 980),
    ]
    assert presets(Hand.deal([1000] * 3, (5, 10), 1, structure="pot-limit"))[-1] == (1, "pot", 35)


def test_refusals_carry_their_kind_and_cause():
    record = write_hand(Hand.deal([100] * 2, (1, 2), 1))
    assert ask(op="play", hand=record, action="cbr 3", viewer=0)["error"] == {
        "kind": "illegal-action",
        "message": "'cbr 3' is not legal: p2 may fold, call 1 or raise to 4..100",
    }
    assert ask(op="play", hand=record, action="jump", viewer=0)["error"]["kind"] == "invalid-input"


def test_a_bot_decides_the_same_alone_and_spread_over_parts():
    rng = random.Random(2)
    for seed in range(10):
        for hand in list(random_course(rng))[:-1]:
            job = {"op": "decide", "style": "balanced", "difficulty": "hard", "seed": seed}
            job["observation"] = write_observation(hand.observation())
            parts = [ask(op="tally", job=job, part=part, parts=3)["tally"] for part in range(3)]
            tally = [sum(column) for column in zip(*parts, strict=True)]
            action = Bot("balanced", "hard").act(hand.observation(), seed)
            assert ask(**job) == ask(**job, tally=tally)
            assert ask(**job)["action"] == str(action)
            hand.play(action)
