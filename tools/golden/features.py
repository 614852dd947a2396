"""What happened in a hand, read from the engine's reply and not from what was meant to happen."""

from collections import Counter

from tools.json_object import Json


def features_of(seen: Json, seating: Json | None) -> set[str]:
    setup, log, last = seen["hand"]["setup"], seen["log"], seen["frames"][-1]
    wins = [entry for entry in log if entry["kind"] == "win"]
    hands = [entry["hand"] for entry in wins if entry["hand"]]
    winners = Counter(entry["pot"] for entry in wins)
    happened = {
        "tie": any(count > 1 for count in winners.values()),
        "odd chip": any(last["pots"][pot]["amount"] % count for pot, count in winners.items()),
        "side pot": len(winners) > 1,
        "wheel": any("straight" in h["category"] and h["ranks"] == ["5"] for h in hands),
        "kicker": any("kicker" in hand for hand in hands),
        "short all-in raise": _has_short_raise(log, setup["minBet"]),
        "all-in from posting": any(e.get("allIn") for e in log if "blind" in e["kind"]),
        "unknown cards": any(len(hole) < 2 for hole in seen["hand"]["holes"]),
        "unsettled": seen["result"] is None,
        "dead button": seating and seating["button"] not in seating["order"],
        "dead small blind": seating and seating["small"] not in seating["order"],
    }
    return {
        f"{setup['structure']} for {len(setup['stacks'])}",
        *(entry["kind"] for entry in log),
        *map(_kind_of, hands),
        *(feature for feature, did in happened.items() if did),
    }


def _kind_of(hand: Json) -> str:
    category, top = hand["category"], hand["ranks"][0]
    if category == "high-card":
        return f"{top} high"
    return "royal flush" if (category, top) == ("straight-flush", "A") else str(category)


def _has_short_raise(log: list[Json], least: int) -> bool:
    bet = 0
    for entry in log:
        if entry["kind"] == "board":
            bet = 0
        elif entry["kind"] in ("big blind", "straddle", "bet", "raise"):
            if entry["kind"] == "raise" and entry["allIn"] and entry["amount"] - bet < least:
                return True
            bet = entry["amount"]
    return False
