"""A run of measurements, which keeps finished work until the code behind it changes."""

import hashlib
import pickle
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from holdem_core.arena.match import Match, PlayerResult, play_match, pooled
from holdem_core.cli.output import progress_bar
from holdem_core.strategy.styles import DIFFICULTIES
from tools.paths import CACHE, PACKAGE, ROOT

Outcome = TypeVar("Outcome")

_SOURCES = (
    *(
        PACKAGE / part
        for part in ("arena", "bots", "coach", "rules", "solver", "stats", "strategy")
    ),
    ROOT / "native",
)


def _hash_sources() -> str:
    digest = hashlib.sha256((ROOT / "tools" / "figures" / "soak.py").read_bytes())
    for path in sorted(path for folder in _SOURCES for path in folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


@dataclass(frozen=True)
class Run:
    hands: int
    seed: int
    jobs: int | None
    levels: tuple[str, ...] = DIFFICULTIES
    sources: str = field(default_factory=_hash_sources)

    def kept(self, task: object, compute: Callable[[], Outcome]) -> Outcome:
        path = CACHE / "figures" / hashlib.sha256(repr((self.sources, task)).encode()).hexdigest()
        if path.exists():
            found: Outcome = pickle.loads(path.read_bytes())
            return found
        outcome = compute()
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(outcome))
        unfinished.replace(path)
        return outcome

    def sides(self, match: Match) -> dict[str, PlayerResult]:
        """Each name's seats, pooled."""

        def play() -> dict[str, PlayerResult]:
            with progress_bar(" v ".join(dict.fromkeys(match.players))) as report:
                seats = list(zip(match.players, play_match(match, self.jobs, report), strict=True))
            distinct = seats[: match.rotations]  # the rest repeat these
            return {
                side: pooled([result for name, result in distinct if name == side])
                for side in match.players
            }

        return self.kept(match, play)


def print_markdown(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Prints each row as soon as it is measured."""
    print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def verdict(is_met: bool) -> str:
    return "yes" if is_met else "**no**"
