"""What happened in a hand, read from the engine's reply and not from what was meant to happen."""

from collections import Counter

from tools.json_object import Json


def features_of(seen: Json, seating: Json | None) -> set[str]:
    setup, log, last = seen["hand"]["setup"], seen["log"], seen["frames"][-1]
    wins = [entry for entry in log if entry["kind"] == "win"]
    names = [entry["hand"] for entry in wins if entry["hand"]]
    winners = Counter(entry["pot"] for entry in wins)
    happened = {
        "tie": any(count > 1 for count in winners.values()),
        "odd chip": any(last["pots"][pot]["amount"] % count for pot, count in winners.items()),
        "side pot": len(winners) > 1,
        "wheel": any("five high" in name for name in names),
        "kicker": any("kicker" in name for name in names),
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
        *(name.split(",")[0].split(" of ")[0] for name in names),
        *(feature for feature, did in happened.items() if did),
    }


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
