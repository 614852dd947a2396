"""Hands, observations, set-ups and ranges to and from the protocol's JSON."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from holdem_core.cards.card import RANKS, Cards, parse_card, require_distinct
from holdem_core.cards.notation import HOLES
from holdem_core.errors import InvalidInput
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import parse_action
from holdem_core.rules.hand import Hand, require_board_size, restore
from holdem_core.rules.moves import Move
from holdem_core.rules.observation import Observation, observe
from holdem_core.rules.ranking import CATEGORIES, MadeHand, Ranking, deciding_kicker
from holdem_core.rules.setup import Setup, Stakes
from holdem_core.rules.streets import replay

if TYPE_CHECKING:
    from holdem_core import protocol


def read_cards(names: Sequence[str]) -> Cards:
    return tuple([parse_card(name) for name in names])


def write_cards(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def write_weights(holdings: dict[int, float]) -> protocol.Weights:
    return {f"{HOLES[at][1]}{HOLES[at][0]}": weight for at, weight in holdings.items()}


def write_grid(weights: Numbers, cells: list[list[int]]) -> protocol.RangeGrid:
    sums = [sum([weights[holding] for holding in cell]) for cell in cells]
    means = [total / len(cell) if cell else 0.0 for total, cell in zip(sums, cells, strict=True)]
    largest = max(means)
    return {
        "grid": [round(mean / largest, 3) for mean in means],
        "share": sum(sums) / largest / sum(map(len, cells)),
    }


def write_move(move: Move) -> protocol.Move:
    return {"kind": move.kind, "player": move.player, "amount": move.amount, "allIn": move.all_in}


def write_made_hand(made: MadeHand) -> protocol.MadeHand:
    return {"category": CATEGORIES[made.category], "ranks": [RANKS[rank] for rank in made.ranks]}


def write_winning_hand(winner: Ranking, rivals: Iterable[Ranking]) -> protocol.MadeHand:
    hand, kicker = write_made_hand(winner.made), deciding_kicker(winner, rivals)
    return hand if kicker is None else {**hand, "kicker": RANKS[kicker]}


def read_stakes(record: protocol.Stakes) -> Stakes:
    return Stakes(
        record["structure"],
        record["smallBlind"],
        record["bigBlind"],
        record["ante"],
        record["bigBlindAnte"],
        record["straddle"],
    )


def write_stakes(stakes: Stakes) -> protocol.Stakes:
    return {
        "structure": stakes.structure,
        "smallBlind": stakes.small_blind,
        "bigBlind": stakes.big_blind,
        "ante": stakes.ante,
        "bigBlindAnte": stakes.big_blind_ante,
        "straddle": stakes.straddle,
    }


def read_setup(record: protocol.Setup) -> Setup:
    return Setup(
        record["structure"],
        tuple(record["stacks"]),
        tuple(record["blinds"]),
        tuple(record["posts"]),
        tuple(record["antes"]),
        record["smallBlind"],
        record["bigBlind"],
        record["minBet"],
        record["bigBet"],
        tuple(record.get("prizes", ())),
        bool(record.get("isBombPot")),
        bool(record.get("hasSmallRaises")),
    )


def write_setup(setup: Setup) -> protocol.Setup:
    record: protocol.Setup = {
        "structure": setup.structure,
        "stacks": setup.stacks,
        "blinds": setup.blinds,
        "posts": setup.posts,
        "antes": setup.antes,
        "smallBlind": setup.small_blind,
        "bigBlind": setup.big_blind,
        "minBet": setup.min_bet,
        "bigBet": setup.big_bet,
    }
    if setup.prizes:
        record["prizes"] = setup.prizes
    if setup.is_bomb_pot:
        record["isBombPot"] = True
    if setup.has_small_raises:
        record["hasSmallRaises"] = True
    return record


def read_hand(record: protocol.HandRecord) -> Hand:
    return restore(
        read_setup(record["setup"]),
        [read_cards(hole) for hole in record["holes"]],
        read_cards(record["runout"]),
        [parse_action(action) for action in record["actions"]],
        record["mucked"],
    )


def write_hand(hand: Hand) -> protocol.HandRecord:
    return {
        "setup": write_setup(hand.state.setup),
        "holes": [write_cards(hole) for hole in hand.holes],
        "runout": write_cards(hand.runout),
        "actions": [str(action) for action in hand.state.actions],
        "mucked": hand.mucked,
    }


def read_observation(record: protocol.Observation) -> Observation:
    setup = read_setup(record["setup"])
    cards, board = read_cards(record["cards"]), read_cards(record["board"])
    require_board_size(board)
    require_distinct(cards + board)
    state = replay(setup, board, [parse_action(action) for action in record["actions"]])
    if state.board != board:
        raise InvalidInput("the board is ahead of the betting")
    return observe(cards, state)


def write_observation(seen: Observation) -> protocol.Observation:
    return {
        "setup": write_setup(seen.state.setup),
        "board": write_cards(seen.board),
        "actions": [str(action) for action in seen.state.actions],
        "cards": write_cards(seen.cards),
    }
