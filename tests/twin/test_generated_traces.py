import gzip
import json
import os
from itertools import islice

from holdem_core.rules.setup import STRUCTURES
from holdem_core.stats.statistics import SUMMARISED
from holdem_core.strategy.styles import DIFFICULTIES, STYLES
from tools.golden.replay import replay_on, replay_on_twin
from tools.golden.sets import COUNTS, QUICK_COUNTS, generated
from tools.packed_engine import packed_engine

IS_WHOLE = bool(os.environ.get("HOLDEM_ALL_TRACES"))
TRACES = COUNTS if IS_WHOLE else QUICK_COUNTS
PYODIDE_TAKES_ONE_IN = 1 if IS_WHOLE else 47

# The least number of traces that must show each feature.
LEAST = {
    "deal": 10_000,
    **{f"{structure} for {seats}": 40 for structure in STRUCTURES for seats in range(2, 11)},
    **dict.fromkeys(["short all-in raise", "all-in from posting", "tie", "side pot"], 1000),
    **dict.fromkeys(["ante", "return", "illegal-action", "invalid-input", "view"], 1000),
    **dict.fromkeys(["straddle", "dead button", "dead small blind", "odd chip", "kicker"], 300),
    **dict.fromkeys(["unknown cards", "muck", "wheel", "equity", "tally"], 200),
    **dict.fromkeys(["post", "unsettled", "pair", "two-pair", "trips", "straight", "flush"], 50),
    **dict.fromkeys(["full-house", "quads", "straight-flush", "A high"], 50),
    "royal flush": 20,
    **dict.fromkeys(["joint place", "placed by stacks", "tournament won"], 20),
    "seats won": 5,
    **dict.fromkeys(["blinds about to rise", "blinds at their most"], 20),
    **dict.fromkeys(["spot with a turn", "spot with cards due", "spot with no decision"], 10),
    "spot cut short": 5,
    **dict.fromkeys([*SUMMARISED, "all-in luck"], 5),
}
LEAST_OF_BOTS = {
    **dict.fromkeys([*STYLES, *DIFFICULTIES, "bot f", "bot cc", "bot cbr", "lookahead"], 20),
    **{f"bot in {structure}": 20 for structure in STRUCTURES},
    **{f"bot among {seats}": 3 for seats in range(2, 11)},
    **{f"bot on {cards} cards": 40 for cards in (0, 3, 4, 5)},
    **dict.fromkeys(["bot multiway", "bot calling all-in"], 20),
    **dict.fromkeys(["bot with side pots", "bot in a raising war"], 10),
}
LEAST |= LEAST_OF_BOTS
# The quick set is too small to promise the rarer features.
if not IS_WHOLE:
    LEAST = {f: least // (10 if f in LEAST_OF_BOTS else 5) for f, least in LEAST.items()}
REFUSALS = (
    "is not legal", "nobody is to act", "is not an action", "no operation", "2 to 10 players",
    "a stack must", "a blind must", "an ante must", "least bet must", "first button",
    "a deck must", "a seed must", "structure must", "more than the big blind", "one entry for each",
    "two known cards", "appears twice", "is not a card", "0, 3, 4 or 5", "can muck",
    "ahead of the betting", "are not known", "is not a style", "is not a difficulty",
    "2 to 10 hands", "' is empty", "is empty once", "neither suited", "the weight in",
    "the two ends", "not a hand or a range", "50,000 characters", "at most 5 cards",
    "too few to deal", "trials must", "not of this job", "overlap so much", "no part",
    "hands in a level", "the same seats", "no player", "a spot needs",
)  # fmt: skip


def test_the_traces_are_rich_and_both_engines_match_them(tmp_path):
    """One test, so that parallel test processes do not each generate the traces."""
    folder = generated(TRACES)
    counts = json.loads((folder / "features.json").read_text())
    assert {f: counts.get(f, 0) for f, least in LEAST.items() if counts.get(f, 0) < least} == {}
    assert [words for words in REFUSALS if not any(words in seen for seen in counts)] == []

    total, traces = sum(TRACES.values()), folder / "traces.jsonl.gz"
    report = replay_on_twin(traces)
    assert report == f"{total} traces match", report

    sample = tmp_path / "sample.jsonl"
    with gzip.open(traces) as lines, sample.open("wb") as file:
        file.writelines(islice(lines, 0, None, PYODIDE_TAKES_ONE_IN))
    with packed_engine() as answer:
        report = replay_on(answer, sample)
    sample.unlink()
    assert report == f"{len(range(0, total, PYODIDE_TAKES_ONE_IN))} traces match", report
