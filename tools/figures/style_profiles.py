"""`python -m tools.figures.style_profiles` writes the statistics that each style plays to.

With `--check` it writes nothing, and measures the page's suggestions of a style on fresh deals.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict

from holdem_core.arena.match import Match, draw_seed
from holdem_core.arena.players import find_player, take_turn
from holdem_core.kernel.generator import shuffled_deck
from holdem_core.rules.hand import deal_from
from holdem_core.stats.statistics import SUMMARISED, StatCounts, count_stats
from holdem_core.strategy.styles import STYLES
from tools.figures.professionals import REFERENCE
from tools.figures.run import print_markdown
from tools.paths import ESBUILD, NODE_MODULES, ROOT
from tools.programs import run

PROFILES = ROOT / "web/screens/opponents/style-profiles.json"
_HANDS_BY_SEATS = {2: 10_000, 4: 8_000, 6: 12_000, 9: 6_000}
_PROFILE_SEED, _CHECK_SEED = 1, 2
_CHECK_SEATS, _CHECK_HANDS = 6, 18_000
_SAMPLE_SIZES = (50, 100, 300, 1_000)
_LIKENESS = PROFILES.with_name("likeness.ts")
_ASK = """
const [{ suggestedStyle, stylesByLikeness }, samples] = process.argv.slice(1).map(require);
console.log(JSON.stringify(samples.map((one) => [suggestedStyle(one), stylesByLikeness(one)])));
"""


class _Observed(TypedDict):
    counts: list[float]
    chances: list[float]
    hands: int
    meanPlayers: int


def play(seats: int, hands: int, seed: int) -> dict[str, list[StatCounts]]:
    """Each style's counts, hand by hand. Every seat's style is drawn afresh for every hand."""
    players = {style: find_player(f"{style}:hard") for style in STYLES}
    setup = Match(("",) * seats, hands).setup
    draw = random.Random(draw_seed("styles", seed, seats))
    played: dict[str, list[StatCounts]] = {style: [] for style in STYLES}
    for deal in range(hands):
        seated = draw.choices(STYLES, k=seats)
        hand = deal_from(setup, shuffled_deck(draw_seed("deck", seed, seats), deal))
        while hand.actor is not None:
            style = seated[hand.actor]
            hand = take_turn(style, players[style], hand, draw.getrandbits(32))
        for style, stats in zip(seated, count_stats(hand), strict=True):
            played[style].append(stats)
    return played


def write_profiles() -> None:
    """Percentages by table size and style, in the order of `SUMMARISED`."""
    profiles = {
        seats: {
            style: _percentages(_total(played))
            for style, played in play(seats, hands, _PROFILE_SEED).items()
        }
        for seats, hands in _HANDS_BY_SEATS.items()
    }
    PROFILES.write_text(json.dumps(profiles, indent=2) + "\n")
    run("node", NODE_MODULES / "@biomejs/biome/bin/biome", "format", "--write", PROFILES)


def check() -> None:
    played = play(_CHECK_SEATS, _CHECK_HANDS, _CHECK_SEED)
    for size in _SAMPLE_SIZES:
        found = {
            style: Counter(suggested for suggested, _ in _ask(list(_samples(hands, size))))
            for style, hands in played.items()
        }
        rows = [_row(style, {style: found[style]}) for style in STYLES]
        print_markdown(
            (f"{size:,} hands", "Samples", "Suggested, %", "Of those right, %", "Mistaken for"),
            [*rows, _row("all", found)],
        )
    sizes, balanced = (*_SAMPLE_SIZES, 3_000, 10_000), _total(played["balanced"])
    answers = _ask([_professionals(size, balanced) for size in sizes])
    print_markdown(
        ("The professionals, hands", "Suggested", "Nearest first"),
        (
            (f"{size:,}", suggested or "none", ", ".join(ranked))
            for size, (suggested, ranked) in zip(sizes, answers, strict=True)
        ),
    )


def _total(hands: Sequence[StatCounts]) -> StatCounts:
    total = StatCounts()
    for stats in hands:
        total.add(stats)
    return total


def _percentages(stats: StatCounts) -> list[float]:
    return [round(100 * stats.counts[name] / stats.chances[name], 1) for name in SUMMARISED]


def _samples(hands: Sequence[StatCounts], size: int) -> Iterator[_Observed]:
    """No two samples of a style share a hand."""
    for start in range(0, len(hands) - size + 1, size):
        stats = _total(hands[start : start + size])
        yield {
            "counts": [stats.counts.get(name, 0) for name in SUMMARISED],
            "chances": [stats.chances.get(name, 0) for name in SUMMARISED],
            "hands": size,
            "meanPlayers": _CHECK_SEATS,
        }


def _professionals(size: int, balanced: StatCounts) -> _Observed:
    """Only their rates are kept, so their chances come as often as a balanced bot's."""
    percent = json.loads(REFERENCE.read_text())["all"]
    chances = {
        name: size * balanced.chances[name] / balanced.chances["vpip"] for name in SUMMARISED
    }
    return {
        "counts": [chances[name] * percent[name] / 100 for name in SUMMARISED],
        "chances": [chances[name] for name in SUMMARISED],
        "hands": size,
        "meanPlayers": _CHECK_SEATS,
    }


def _ask(samples: list[_Observed]) -> list[tuple[str | None, list[str]]]:
    """The page's own suggestion and order of styles, for each sample."""
    with TemporaryDirectory() as scratch:
        module, questions = Path(scratch, "likeness.cjs"), Path(scratch, "samples.json")
        run(
            ESBUILD,
            _LIKENESS,
            "--bundle",
            "--format=cjs",
            f"--outfile={module}",
            "--log-level=error",
        )
        questions.write_text(json.dumps(samples))
        answers = json.loads(run("node", "--eval", _ASK, module, questions))
    return [(suggested, ranked) for suggested, ranked in answers]


def _row(name: str, found: dict[str, Counter[str | None]]) -> tuple[str, ...]:
    samples = sum(counts.total() for counts in found.values())
    right = sum(counts[style] for style, counts in found.items())
    wrong = Counter(
        other
        for style, counts in found.items()
        for other in counts.elements()
        if other and other != style
    )
    suggested = right + wrong.total()
    return (
        name,
        f"{samples:,}",
        f"{100 * suggested / samples:.0f}",
        f"{100 * right / suggested:.0f}" if suggested else "",
        ", ".join(f"{other} {times}" for other, times in wrong.most_common()),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.figures.style_profiles")
    parser.add_argument("--check", action="store_true", help="measure the suggestions instead")
    if parser.parse_args().check:
        check()
    else:
        write_profiles()
