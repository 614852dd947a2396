"""The requests behind charts, drills and quizzes."""

from __future__ import annotations

from array import array
from random import Random
from typing import TYPE_CHECKING

from holdem_core.cards.card import Cards
from holdem_core.cards.grid import grid_cells
from holdem_core.drills import charts, quizzes
from holdem_core.drills.puzzles import puzzle_from
from holdem_core.drills.range_reading import deal_range_quiz
from holdem_core.errors import InvalidInput
from holdem_core.rules.hand import Hand
from holdem_core.rules.moves import move_of
from holdem_core.rules.ranking import rank_hand
from holdem_core.rules.seating import position_names
from holdem_core.rules.setup import Setup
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

# Where a request names no spot that can happen, the first of these that can is given.
_USUAL_POSITION, _USUAL_FACINGS = "BTN", ("unopened", "raise", "all-in")


def chart(request: protocol.ChartRequest) -> protocol.Chart:
    return _write_chart(_read_spot(request["spot"]))


def puzzle(request: protocol.PuzzleRequest) -> protocol.HandView:
    hand = puzzle_from(read_hand(request["hand"]), request["at"], Random(request["seed"]))
    return write_view(hand, hand.actor, request["at"])


def _read_table(record: protocol.ChartSpot) -> Setup:
    return charts.table_of(record["seats"], record["depth"], has_ante=record["ante"])


def _read_spot(record: protocol.ChartSpot) -> charts.ChartSpot:
    """The nearest spot that can happen, so that any one choice can be changed alone."""
    setup = _read_table(record)
    names = position_names(setup)
    position = record["position"] if record["position"] in names else _USUAL_POSITION
    spots = charts.spots_of(setup, names.index(position))
    alike = next(
        found
        for facing in (record["facing"], *_USUAL_FACINGS)
        if (found := [spot for spot in spots if spot.facing == facing])
    )
    named = [s for s in alike if s.rival is not None and names[s.rival] == record["rival"]]
    return (named or alike)[-1]


def _write_chart(spot: charts.ChartSpot) -> protocol.Chart:
    found, names = charts.chart_of(spot), position_names(spot.setup)
    spots, share = charts.spots_of(spot.setup, spot.player), charts.share_of(found.reach)
    taken = [
        charts.share_of([reach * chance for reach, chance in zip(found.reach, column, strict=True)])
        for column in zip(*found.mixes, strict=True)
    ]
    return {
        "position": names[spot.player],
        "facing": spot.facing,
        "rival": None if spot.rival is None else names[spot.rival],
        "positions": [names[player] for player in charts.acting_order(spot.setup)],
        "facings": list(dict.fromkeys([each.facing for each in spots])),
        "rivals": [
            names[s.rival] for s in spots if s.facing == spot.facing and s.rival is not None
        ],
        "view": _view_of(found, spot.player, ()),
        "moves": [write_move(move_of(found.state, action)) for action in found.actions],
        "reach": [round(reach, 4) for reach in found.reach],
        "mixes": [[round(chance, 3) for chance in mix] for mix in found.mixes],
        "values": [[round(chips, 1) for chips in worth] for worth in found.values],
        "overall": [part / share if share else 0.0 for part in taken],
        "share": share,
        "isRare": found.is_rare,
    }


def _view_of(found: charts.Chart, player: int, cards: Cards) -> protocol.HandView:
    state = found.state
    holes = tuple([cards if each == player else () for each in range(len(state.stacks))])
    return write_view(Hand(state, holes, ()), player, len(state.actions))


def drill_quiz(request: protocol.DrillQuizRequest) -> protocol.Chart:
    record, rng = request["spot"], Random(request["seed"])
    spot = charts.drill_spot(_read_table(record), rng) if request["anySpot"] else _read_spot(record)
    found = charts.chart_of(spot)
    view = _view_of(found, spot.player, charts.drill_hand(found, rng))
    return {**_write_chart(spot), "view": view}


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
