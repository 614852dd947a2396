"""The requests behind puzzles and quizzes."""

from __future__ import annotations

from array import array
from random import Random
from typing import TYPE_CHECKING

from holdem_core.cards.card import Cards
from holdem_core.cards.grid import grid_cells
from holdem_core.drills import quizzes
from holdem_core.drills.puzzles import puzzle_from
from holdem_core.drills.range_reading import deal_range_quiz
from holdem_core.errors import InvalidInput
from holdem_core.rules.ranking import rank_hand
from holdem_core.rules.state import STREETS
from holdem_core.service.records import (
    read_hand,
    write_cards,
    write_grid,
    write_made_hand,
    write_move,
    write_winning_hand,
)
from holdem_core.service.view import write_view
from holdem_core.strategy.model import shipped_model

if TYPE_CHECKING:
    from holdem_core import protocol


def puzzle(request: protocol.PuzzleRequest) -> protocol.HandView:
    hand = puzzle_from(read_hand(request["hand"]), request["at"], Random(request["seed"]))
    return write_view(hand, hand.actor, request["at"])


def range_quiz(request: protocol.RangeQuizRequest) -> protocol.RangeQuiz:
    if request["street"] not in STREETS:
        raise InvalidInput(f"the street must be one of {', '.join(STREETS)}")
    traits, rng = shipped_model().traits(request["style"], "hard"), Random(request["seed"])
    hand, you, opponent, steps = deal_range_quiz(traits, STREETS.index(request["street"]), rng)
    cells = grid_cells(hand.holes[you] + hand.board)
    return {
        "view": write_view(hand, you, len(hand.state.actions)),
        "you": you,
        "opponent": opponent,
        "holdings": [len(cell) for cell in cells],
        "steps": [
            {
                "street": STREETS[street],
                "move": write_move(move),
                **write_grid(array("d", weights), cells),
            }
            for street, move, weights in steps
        ],
    }


def _write_made(hole: Cards, board: Cards) -> protocol.MadeHand:
    return write_made_hand(rank_hand(hole, board).made)


def _write_deal(deal: quizzes.Deal) -> protocol.Deal:
    yours, theirs, board = deal
    return {
        "holes": (write_cards(yours), write_cards(theirs)),
        "board": write_cards(board),
        "hands": (_write_made(yours, board), _write_made(theirs, board)),
    }


def showdown_quiz(request: protocol.ShowdownQuizRequest) -> protocol.Showdown:
    deal = quizzes.showdown(Random(request["seed"]))
    holes = (deal.yours, deal.theirs)
    rankings = [rank_hand(hole, deal.board) for hole in holes]
    best = max(rankings)
    winners = [player for player, each in enumerate(rankings) if each.value == best.value]
    fives = quizzes.best_fives(holes[winners[0]], deal.board)
    return {
        **_write_deal(deal),
        "winners": winners,
        "winningHand": write_winning_hand(best, rankings),
        "best": (write_cards(rankings[0].cards), write_cards(rankings[1].cards)),
        "fives": [write_cards(five) for five in fives],
    }


def _write_draw(draw: quizzes.Draw) -> protocol.Draw:
    yours, theirs, board = draw.deal
    return {
        **_write_deal(draw.deal),
        "outs": [{"card": str(c), "hand": _write_made(yours, (*board, c))} for c in draw.outs],
        "dirty": [{"card": str(c), "hand": _write_made(theirs, (*board, c))} for c in draw.dirty],
        "unseen": draw.unseen,
    }


def outs_quiz(request: protocol.OutsQuizRequest) -> protocol.OutsQuiz:
    draw = quizzes.draw(Random(request["seed"]))
    return {**_write_draw(draw), "mostOuts": quizzes.MOST_OUTS}


def price_quiz(request: protocol.PriceQuizRequest) -> protocol.Offer:
    draw, seen, price, equity = quizzes.offer(Random(request["seed"]))
    call = seen.legal.call
    return {
        **_write_draw(draw),
        "pot": seen.pot,
        "call": call,
        "price": price,
        "equity": equity,
        "gain": equity * (seen.pot + call) - call,
    }
