"""The requests behind the charts, their drills, and a player's own ranges."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from holdem_core.cards.card import Cards
from holdem_core.drills import charts, own_ranges
from holdem_core.drills.bubble import deal_bubble
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.hand import Hand
from holdem_core.rules.moves import move_of
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.prizes import price_in_prizes, prize_equities, prizes_at_stake
from holdem_core.rules.seating import position_names
from holdem_core.rules.setup import Setup
from holdem_core.service.records import read_hand, write_move
from holdem_core.service.view import write_view

if TYPE_CHECKING:
    from holdem_core import protocol

# Where a request names no spot that can happen, the first of these that can is given.
_USUAL_POSITION, _USUAL_FACINGS = "BTN", ("unopened", "raise", "all-in")


def chart(request: protocol.ChartRequest) -> protocol.Chart:
    return _write_chart(_read_spot(request["spot"]))


def drill_quiz(request: protocol.DrillQuizRequest) -> protocol.Chart:
    record, rng = request["spot"], Random(request["seed"])
    spot = charts.drill_spot(_read_table(record), rng) if request["anySpot"] else _read_spot(record)
    return _write_chart(spot, charts.drill_hand(charts.chart_of(spot), rng))


def bubble_quiz(request: protocol.BubbleQuizRequest) -> protocol.BubbleQuiz:
    found, chips_won, for_chips, cards = deal_bubble(request["payouts"], Random(request["seed"]))
    state, (player, call, _) = found.state, legal_actions(found.state)
    setup, prizes = state.setup, prizes_at_stake(state.setup)
    assert prizes
    return {
        **_write_figures(found, cards),
        "perChip": prizes.per_chip,
        "equities": prize_equities(setup.prizes, setup.stacks, setup.stacks),
        "chipValues": _write_values(chips_won),
        "chipOverall": _overall(for_chips),
        "price": price_of_call(state, player, call),
        "priceInPrizes": price_in_prizes(state, prizes, player, call),
    }


def plays(request: protocol.PlaysRequest) -> protocol.PlaysReply:
    spot = _read_spot(request["spot"])
    found = charts.chart_of(spot)
    columns = dict(zip(found.actions, zip(*found.mixes, strict=True), strict=True))
    return {
        "chart": _write_chart(spot),
        "plays": [
            {
                "play": play,
                "move": write_move(move_of(found.state, action)),
                "chances": columns.get(action, [0.0] * len(found.mixes)),
                "values": own_ranges.values_of(spot, action),
            }
            for play, action in own_ranges.actions_of(found.state).items()
        ],
    }


def visits(request: protocol.VisitsRequest) -> protocol.VisitsReply:
    hands = [(read_hand(record), player) for record, player in request["hands"]]
    found = own_ranges.visits_to(_read_spot(request["spot"]), hands)
    return {"visits": [visit and {"at": visit[0], "play": visit[1]} for visit in found]}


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


def _write_chart(spot: charts.ChartSpot, cards: Cards = ()) -> protocol.Chart:
    found, names = charts.chart_of(spot), position_names(spot.setup)
    spots = charts.spots_of(spot.setup, spot.player)
    return {
        **_write_figures(found, cards),
        "position": names[spot.player],
        "facing": spot.facing,
        "rival": None if spot.rival is None else names[spot.rival],
        "positions": [names[player] for player in charts.acting_order(spot.setup)],
        "facings": list(dict.fromkeys([each.facing for each in spots])),
        "rivals": [
            names[s.rival] for s in spots if s.facing == spot.facing and s.rival is not None
        ],
        "share": charts.share_of(found.reach),
        "isRare": found.is_rare,
    }


def _write_figures(found: charts.Chart, cards: Cards) -> protocol.ChartFigures:
    state = found.state
    holes = tuple([cards if each == state.actor else () for each in range(len(state.stacks))])
    return {
        "view": write_view(Hand(state, holes, ()), state.actor, len(state.actions)),
        "moves": [write_move(move_of(state, action)) for action in found.actions],
        "reach": [round(reach, 4) for reach in found.reach],
        "mixes": [[round(chance, 3) for chance in mix] for mix in found.mixes],
        "values": _write_values(found.values),
        "overall": _overall(found),
    }


def _write_values(by_square: list[list[float]]) -> list[list[float]]:
    return [[round(chips, 1) for chips in worth] for worth in by_square]


def _overall(found: charts.Chart) -> list[float]:
    share = charts.share_of(found.reach)
    taken = [
        charts.share_of([reach * chance for reach, chance in zip(found.reach, column, strict=True)])
        for column in zip(*found.mixes, strict=True)
    ]
    return [part / share if share else 0.0 for part in taken]
