"""How a bot thinks: sampled equity against the price."""

import json
import os.path
from collections.abc import Sequence
from dataclasses import dataclass

from holdem_core.cards.notation import any_two, only
from holdem_core.errors import InvalidInput
from holdem_core.kernel.generator import random_fractions
from holdem_core.kernel.matchup import WHOLE, Matchup, Part
from holdem_core.rules.action import Action
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call

with open(os.path.join(os.path.dirname(__file__), "traits.json"), encoding="utf-8") as _file:
    _TRAITS = json.load(_file)

_CHOICE_STREAM = 0xFFFFFFFF
_MOST_RIVALS = 2
_CALL_MARGIN = 0.08
_VALUE_MARGIN = 0.1
_BLUFF_SHARE = 0.2


@dataclass(frozen=True)
class Bot:
    style: str = "balanced"
    difficulty: str = "hard"

    def __post_init__(self) -> None:
        for what, name, known in (
            ("style", self.style, _TRAITS["styles"]),
            ("difficulty", self.difficulty, _TRAITS["trials"]),
        ):
            if name not in known:
                raise InvalidInput(f"'{name}' is not a {what}: choose from {', '.join(known)}")

    def act(self, observation: Observation, seed: int) -> Action:
        """The same observation and seed always give the same action."""
        return self.choose(observation, seed, self.tally(observation, seed))

    def tally(self, seen: Observation, seed: int, part: Part = WHOLE) -> list[int]:
        return _matchup(seen).sample(_TRAITS["trials"][self.difficulty], seed, part)

    def choose(self, seen: Observation, seed: int, tally: Sequence[int]) -> Action:
        style, matchup = _TRAITS["styles"][self.style], _matchup(seen)
        player, call, raise_to = seen.legal
        price = price_of_call(seen.state, player, call)
        strength = matchup.estimate(tally).equity[0] + style["looseness"]
        (luck,) = random_fractions(seed, _CHOICE_STREAM, 1)
        bets_faced = seen.state.round.bet_count
        is_strong = strength > 1 / matchup.players + _VALUE_MARGIN * max(bets_faced, 1)
        urge = 1 if is_strong else 0 if call else _BLUFF_SHARE
        if raise_to and luck < urge * style["aggression"]:
            size = seen.state.round.bet + (seen.pot + call) * 2 // 3
            return Action.raise_to(min(max(size, raise_to[0]), raise_to[1]))
        is_priced_in = strength > price + _CALL_MARGIN * (bets_faced - 1 + bool(seen.board))
        return Action.call() if not call or is_strong or is_priced_in else Action.fold()


def _matchup(seen: Observation) -> Matchup:
    if len(seen.cards) != 2:
        raise InvalidInput(f"p{seen.legal.player + 1}'s cards are not known")
    rivals = min(len(seen.state.live) - 1, _MOST_RIVALS)
    return Matchup([only(*seen.cards)] + [any_two()] * rivals, seen.board)
