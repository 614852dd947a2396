"""Whether the lessons' answer to each style wins more from it than balanced play does.

Each answer is put as leanings on a hard bot. Both play the same deals against the style.
"""

from functools import cache
from operator import sub

from holdem_core import Bot
from holdem_core.arena.match import Match, PlayerResult
from holdem_core.arena.open_player import OpenPlayer, open_bot
from holdem_core.strategy.model import shipped_model
from tools.figures.run import Run, print_markdown, verdict

# The comments are the answers in `web/ui/terms/style-notes.ts`, in short.
_ANSWERS = {
    # They bet most flops, so check to them, bluff less, and hold on with a pair.
    "tight-aggressive": {"bet": [-2, -2, -0.5, 0], "raise": [-1, -1, 0, 0], "stay": [0, 2, 2, 1]},
    # Check good hands to them, bluff less, and call to the end with a fair pair.
    "loose-aggressive": {"bet": [-2, -2, -1.5, -1], "stay": [0, 2.5, 2.5, 2]},
    # Bet good hands large and often, and do not bluff.
    "calling-station": {"bet": [-4, -1.5, 3, 4], "raise": [-4, -3, 0, 2], "size": [0, 0, 2, 2.5]},
    # Take the small pots with small bets, and fold when they fight back.
    "nit": {
        "enter": [4, 4, 2, 0],
        "open": [3, 3, 2, 0],
        "defend": [-3, -3, -2, 0],
        "bet": [3, 1.5, 0, 0],
        "size": [-1.5, -1.5, 0, 0],
        "stay": [-2, -2, -1.5, 0],
    },
    # Let them bet a good pair for you, and hold on.
    "maniac": {"bet": [-3, -2, -1, -0.5], "raise": [-3, -2, 0, 0], "stay": [0, 3, 4, 4]},
    # Build the pot yourself when you are strong, and believe their bets.
    "pot-controller": {
        "bet": [-1, -1, 1.5, 4],
        "size": [0, 0, 0.5, 1.5],
        "raise": [-2, -2, -1, 1],
        "stay": [-1.5, -2, -1.5, 0],
    },
    # Take the free cards, and do not read a check as weakness.
    "trapper": {"bet": [-1.5, -1.5, -1.5, 0]},
}
# Times `--hands`. The nearer that a style is to balanced, the less there is to win.
_LENGTHS = {
    "tight-aggressive": 4,
    "loose-aggressive": 3,
    "nit": 2,
    "pot-controller": 2,
    "trapper": 2,
}


@cache
def __getattr__(style: str) -> OpenPlayer:
    """The arena finds the answer to a style as `tools.figures.advice.STYLE`."""
    if style not in _ANSWERS:
        raise AttributeError(style)
    stored = shipped_model().files["styles"]
    styles = stored | {"styles": stored["styles"] | {"answer": _ANSWERS[style]}}
    return open_bot(Bot("answer", model=shipped_model().with_files(styles=styles)))


def advice(run: Run) -> None:
    def row(style: str, level: str) -> tuple[str, ...]:
        hands = run.hands * _LENGTHS.get(style, 1)
        advised, plain = (
            run.sides(Match((player, f"{style}:{level}"), hands, run.seed))[player]
            for player in (f"{__name__}.{style}", "balanced:hard")
        )
        gains = list(map(sub, advised.winnings, plain.winnings))
        mean, margin = gain = PlayerResult(gains, advised.stats).win_rate()
        is_met = margin is not None and mean > margin
        return f"{style}:{level}", f"{hands:,}", str(plain.win_rate()), str(gain), verdict(is_met)

    columns = ("Against", "Hands", "Balanced play wins", "The answer wins more", "Clear of 0")
    levels = [level for level in run.levels if level in ("medium", "hard")]
    print_markdown(columns, (row(style, level) for level in levels for style in _ANSWERS))
