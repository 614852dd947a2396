"""The Solve screen's requests."""

from __future__ import annotations

from array import array
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from itertools import combinations
from math import inf, prod
from typing import TYPE_CHECKING, cast, get_args

from holdem_core.cards.card import DECK
from holdem_core.cards.notation import HOLDINGS, any_two
from holdem_core.coach.work import Steps, as_part
from holdem_core.drills import charts
from holdem_core.drills.pots import chart_ranges, two_way_pot
from holdem_core.errors import InvalidInput
from holdem_core.kernel.board import range_equities
from holdem_core.kernel.rows import Numbers, zeros
from holdem_core.rules.action import parse_action
from holdem_core.rules.betting import act
from holdem_core.rules.moves import move_of
from holdem_core.rules.seating import position_names
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.rules.streets import collect, is_betting_over
from holdem_core.service.records import read_cards, write_cards, write_move
from holdem_core.service.review import read_question, read_rake, write_rake
from holdem_core.solver.methods import Method, fast_method
from holdem_core.solver.payoffs import payoff_of
from holdem_core.solver.solution import Solution
from holdem_core.solver.solve import bytes_needed
from holdem_core.solver.spot import Line, Lock, Spot, in_tournament
from holdem_core.solver.tree import Tree, tree_of
from holdem_core.strategy.hand_classes import classes_on
from holdem_core.strategy.model import shipped_model
from holdem_core.study.characters import Habit, with_habit, with_style
from holdem_core.study.from_hand import excerpt_of
from holdem_core.study.notation import full_lock
from holdem_core.study.settling import is_settled, plan, require_memory, settling, strategy_shown
from holdem_core.study.spots import require_some_hand, table_of

if TYPE_CHECKING:
    from holdem_core import protocol

_SEATS = ("out of position", "in position")
_MOST_RAISES = 4
# Each goes to the page with its rows, at about 25 KB.
_MOST_FIRST_NODES = 600
# A preset's narrower range has at least this share of all hands.
_LEAST_RANGE = 0.008


def street(job: protocol.StreetJob) -> Steps[protocol.SolvedStreet]:
    spot, method = _planned(job)
    require_memory(spot, method, job["mostBytes"])
    solution = yield from as_part(settling(spot, method), 0, 0.95)
    points = [solution] if job["isRootOnly"] else solution.points()
    return {
        "nodes": list(map(_write_node, points)),
        "kinds": [] if job["isRootOnly"] else [c and c.kind for c in classes_on(spot.state.board)],
        "exploitability": solution.exploitability(),
        "error": method.error,
        "isSettled": is_settled(solution, method),
    }


def _planned(job: protocol.StreetJob) -> tuple[Spot, Method]:
    state, effort = _read_table(job["table"]), job["effort"]
    first, last = [
        require_some_hand(seat, _read_row(row), state.board)
        for seat, row in zip(_SEATS, job["ranges"], strict=True)
    ]
    sizes = tuple(
        [(_shares(one["bets"]), *[_shares(one["raises"])] * _MOST_RAISES) for one in job["sizes"]]
    )
    payoff = payoff_of(state.setup, read_rake(job["rake"], state.setup.big_blind))
    spot = Spot(state, (first, last), sizes, _read_line(job["exact"]), payoff=payoff)
    spot, method = plan(spot, full=effort == "full", quick=effort == "quick")
    tree = tree_of(spot)
    if tree.street_count > _MOST_FIRST_NODES:
        raise InvalidInput(
            f"this street has over {_MOST_FIRST_NODES} lines of play: use fewer bets or raises"
        )
    spot = spot._replace(locks=_read_locks(job, tree))
    is_too_large = effort == "fine" and bytes_needed(spot, method) > job["mostBytes"]
    return spot, fast_method(spot, is_small=True) if is_too_large else method


def _read_locks(job: protocol.StreetJob, tree: Tree) -> dict[Line, Lock]:
    locks = {}
    for lock in job["locks"]:
        line, rows = _read_line(lock["line"]), map(_read_row, lock["strategy"])
        locks[line] = full_lock(dict(zip(tree.actions_after(line), rows, strict=True)))
    for done, given in enumerate(tree.line[: job["given"]]):
        never = dict.fromkeys(tree.actions_after(tree.line[:done]), zeros(HOLDINGS))
        locks[tree.line[:done]] = full_lock(never | {given: any_two()})
    return locks


def _shares(percentages: Sequence[float]) -> tuple[float, ...]:
    if not all(percent >= 1 for percent in percentages):
        raise InvalidInput("a size is a percentage of the pot from 1 up")
    return tuple([percent / 100 for percent in percentages])


def _write_node(point: Solution) -> protocol.StreetNode:
    state, is_decision = point.state, bool(point.actions)
    return {
        "line": list(map(str, point.line)),
        "player": point.player if is_decision else None,
        "end": None if is_decision else _end_of(state),
        "pot": state.pot if is_decision else collect(state).pot,
        "stack": min([state.stacks[player] for player in point.spot.state.live]),
        "actions": list(map(str, point.actions)),
        "moves": [write_move(move_of(state, action)) for action in point.actions],
        "strategy": list(map(_write_row, strategy_shown(point).values())) if is_decision else [],
        "values": list(map(_write_row, point.values().values())) if is_decision else [],
        "worths": [_write_row(point.worth(p)) for p in range(2) if len(state.live) > 1],
    }


def _end_of(state: State) -> protocol.StreetEnd:
    if len(state.live) == 1:
        return "fold"
    if len(state.board) == FULL_BOARD:
        return "showdown"
    return "all-in" if is_betting_over(state) else "card"


def equities(request: protocol.RangeEquitiesRequest) -> protocol.RangeEquities:
    board = read_cards(request["board"])
    first, last, by_card = range_equities(board, *map(_read_row, request["ranges"]))
    to_come = [card for card in DECK if card not in board and len(board) < FULL_BOARD]
    return {
        "equities": (_write_row(first), _write_row(last)),
        "byCard": {str(card): by_card[card] for card in to_come},
    }


def character(request: protocol.CharacterRequest) -> protocol.CharacterReply:
    state, node, name = _read_table(request["table"]), request["node"], request["character"]
    for action in _read_line(node["line"]):
        state = act(state, action)
    actions = _read_line(node["actions"])
    if name in get_args(Habit):
        solved, values = (
            dict(zip(actions, map(_read_row, rows), strict=True))
            for rows in (node["strategy"], node["values"])
        )
        ranges = list(map(_read_row, request["ranges"]))
        strategy = with_habit(cast("Habit", name), state, ranges, solved, values)
    else:
        ranges = list(map(_read_row, request["unraised"]))
        strategy = with_style(shipped_model(), name, state, ranges, actions)
    return {"strategy": list(map(_write_row, strategy.values()))}


def presets(job: protocol.PresetsJob) -> Steps[protocol.Presets]:
    setup = charts.table_of(job["seats"], job["depth"], has_ante=job["ante"])
    names, pairs = position_names(setup), list(combinations(charts.acting_order(setup), 2))
    found: list[protocol.PotPreset] = []
    for done, pair in enumerate(pairs):
        yield done / len(pairs)
        pot = two_way_pot(setup, job["pot"], pair)
        ranges = pot and chart_ranges(pot)
        if pot and ranges and min(map(charts.share_of, ranges)) >= _LEAST_RANGE:
            first, last = pot.state.live
            found.append(
                {
                    "positions": (names[first], names[last]),
                    "aggressor": int(pot.last_call.rival == last),
                    "ranges": (ranges[0], ranges[1]),
                    "pot": pot.state.pot,
                    "stack": min(pot.state.stacks[first], pot.state.stacks[last]),
                    "bigBlind": setup.big_blind,
                }
            )
    return {"presets": sorted(found, key=lambda one: -prod(map(charts.share_of, one["ranges"])))}


def excerpt(job: protocol.ExcerptJob) -> Steps[protocol.Excerpt]:
    question = read_question(job)
    found = yield from excerpt_of(question)
    (root, (first, last), sizes, *_), setup = found.spot, question.seen.state.setup
    names = position_names(setup)
    prizes = question.prizes
    return {
        "table": {
            "board": write_cards(root.board),
            "pot": found.pot,
            "stack": found.stack,
            "structure": setup.structure,
            "bigBlind": setup.min_bet,
            "standings": prizes and {"prizes": prizes.amounts, "elsewhere": found.elsewhere},
        },
        "positions": (names[root.live[0]], names[root.live[1]]),
        "ranges": (_write_row(first), _write_row(last)),
        "sizes": [
            {"bets": _percentages(one[0]), "raises": _percentages(one[min(1, len(one) - 1)])}
            for one in sizes
        ],
        "rake": write_rake(question.rake),
        "given": len(found.given),
        "line": list(map(str, found.line)),
        "exact": list(map(str, found.line + found.taken)),
    }


def _percentages(shares: Sequence[float]) -> list[float]:
    return [round(100 * share) for share in shares]


def _read_table(record: protocol.StreetTable) -> State:
    state = table_of(
        "".join(record["board"]),
        record["pot"],
        record["stack"],
        record["structure"],
        record["bigBlind"],
    )
    standings = record["standings"]
    return in_tournament(state, standings["prizes"], standings["elsewhere"]) if standings else state


def _read_line(actions: Sequence[str]) -> Line:
    return tuple(map(parse_action, actions))


def _read_row(packed: protocol.Row) -> Numbers:
    row = array("d", array("f", a2b_base64(packed)))
    if len(row) != HOLDINGS or not abs(sum(row)) < inf:
        raise InvalidInput(f"a row has {HOLDINGS} numbers")
    return row


def _write_row(row: Numbers) -> protocol.Row:
    return b2a_base64(array("f", row).tobytes(), newline=False).decode()
