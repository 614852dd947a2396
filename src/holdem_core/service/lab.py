"""The equity lab's requests."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

from holdem_core.cards.card import Card, Cards, card_names, parse_card
from holdem_core.cards.notation import HOLES, Misspelt, parse_range, pointing_at
from holdem_core.errors import InvalidInput
from holdem_core.kernel.equity import MOST_EXACT_EVALUATIONS, parse_matchup
from holdem_core.kernel.matchup import MAX_PLAYERS, Equity, Matchup
from holdem_core.rules.state import FULL_BOARD
from holdem_core.service.records import write_cards, write_weights

if TYPE_CHECKING:
    from holdem_core import protocol

# The lab asks about the same ranges for each next card, and a long one is slow to read.
_read_range = lru_cache(maxsize=MAX_PLAYERS)(parse_range)


def read_matchup(request: protocol.Matchup) -> Matchup:
    board, dead = " ".join(request["board"]), " ".join(request["dead"])
    return parse_matchup(request["hands"], board, dead, _read_range)


def equity(request: protocol.EquityRequest) -> protocol.Showdowns:
    matchup = read_matchup(request)
    tally = request.get("tally") or matchup.sample(request["trials"], request["seed"])
    return _write_showdowns(matchup, matchup.estimate(tally), tally)


def exact(request: protocol.ExactRequest) -> protocol.ExactReply:
    matchup = read_matchup(request)
    if matchup.exact_cost() > min(request["effort"], 1) * MOST_EXACT_EVALUATIONS:
        return {"showdowns": None}
    return {"showdowns": _write_showdowns(matchup, *matchup.count())}


def _write_showdowns(matchup: Matchup, found: Equity, tally: Sequence[float]) -> protocol.Showdowns:
    wins, ties = matchup.chances(tally)
    return {
        "equity": found.equity,
        "stderr": found.stderr,
        "wins": wins,
        "ties": ties,
        "trials": found.trials,
    }


def inspect(request: protocol.InspectRequest) -> protocol.InspectReply:
    reader, texts = _Reader(), request["hands"]
    board = reader.cards("board", request["board"], "on the board")
    dead = reader.cards("dead", request["dead"], "among the dead cards")
    ranges = [reader.hand(player, text) for player, text in enumerate(texts)]
    for player, holdings in enumerate(ranges):
        reader.require_some_left(player, texts[player], holdings)
    return {
        "hands": [write_weights(one) for one in ranges],
        "board": write_cards(board),
        "dead": write_cards(dead),
        "mistakes": reader.mistakes,
    }


class _Reader:
    """Reads field after field, and remembers where each certain card lies."""

    def __init__(self) -> None:
        self.mistakes: list[protocol.TypingMistake] = []
        self._places: dict[Card, str] = {}

    def cards(self, field: protocol.LabField, text: str, place: str) -> Cards:
        found: list[Card] = []
        with self._noting(field):
            for name in card_names(text):
                with pointing_at(*name.span()):
                    if field == "board" and len(found) == FULL_BOARD:
                        raise InvalidInput(f"a board has at most {FULL_BOARD} cards")
                    found.append(self._take(parse_card(name[0]), place))
        return tuple(found)

    def hand(self, player: int, text: str) -> dict[int, float]:
        with self._noting(player), pointing_at(0, len(text)):
            holdings = {at: weight for at, weight in enumerate(_read_range(text)) if weight}
            if len(holdings) == 1:
                for card in HOLES[next(iter(holdings))]:
                    self._take(card, f"in hand {player + 1}")
            return holdings
        return {}

    def require_some_left(self, player: int, text: str, holdings: dict[int, float]) -> None:
        with self._noting(player), pointing_at(0, len(text)):
            taken = self._places.keys()
            if len(holdings) > 1 and not any(taken.isdisjoint(HOLES[at]) for at in holdings):
                raise InvalidInput("every hand in this range needs a card that is elsewhere")

    def _take(self, card: Card, place: str) -> Card:
        if card in self._places:
            raise InvalidInput(f"{card} is already {self._places[card]}")
        self._places[card] = place
        return card

    @contextmanager
    def _noting(self, field: protocol.LabField) -> Iterator[None]:
        try:
            yield
        except Misspelt as error:
            self.mistakes.append(
                {"field": field, "start": error.start, "end": error.end, "message": str(error)}
            )
