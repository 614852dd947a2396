"""The coach's requests. See `workers/coach-protocol.ts`."""

import json

from holdem_core.cards.grid import grid_cells
from holdem_core.cards.notation import HOLES
from holdem_core.coach.beliefs import Reads, Step, follow
from holdem_core.coach.choices import Choice
from holdem_core.coach.decision import Review, review_decision, start_solving
from holdem_core.coach.explanation import explain as explain_action
from holdem_core.coach.holding import Holding
from holdem_core.coach.odds import equity_against, rivals_at_the_price
from holdem_core.coach.retry import deal_afresh
from holdem_core.coach.solving import Solution, Solving, is_solvable
from holdem_core.errors import InvalidInput
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import Action, parse_action
from holdem_core.rules.hand import decisions_of
from holdem_core.rules.moves import move_of
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.seating import position_names
from holdem_core.rules.state import STREETS
from holdem_core.service.records import (
    Json,
    read_cards,
    read_hand,
    read_observation,
    write_grid,
    write_move,
    write_observation,
    write_weights,
)
from holdem_core.service.view import write_view
from holdem_core.strategy.reading import read
from holdem_core.strategy.sizing import effective_all_in
from holdem_core.strategy.styles import BALANCED, traits_of

# An iteration's time goes with the solver's size. This is about a tenth of a second.
_BYTES_IN_A_SLICE = 100 << 20
_unfinished: dict[str, Solving] = {}


def decisions(request: Json) -> Json:
    found = [
        {"at": at, "observation": write_observation(seen), "action": str(action)}
        for at, (seen, action) in enumerate(decisions_of(read_hand(request["hand"])))
        if seen.legal.player == request["player"]
    ]
    return {"decisions": found}


def odds(request: Json) -> Json:
    seen = read_observation(request["observation"])
    state, (player, call, _), cards = seen.state, seen.legal, seen.known_cards()
    ranges = read(state).ranges
    found = equity_against(
        cards, state.board, [ranges[p] for p in rivals_at_the_price(state, player)]
    )
    price = price_of_call(state, player, call)
    return {"price": price, "equity": found.equity[0], "equityStderr": found.stderr[0]}


def review(request: Json) -> Json:
    seen, taken, reads = _read_decision(request)
    return _write_review(seen, review_decision(seen, taken, reads))


def solve(request: Json) -> Json:
    """One slice of a long solve. A worker keeps only the solve that it was last asked about."""
    key, (seen, taken, reads) = json.dumps(request), _read_decision(request)
    if key not in _unfinished:
        _unfinished.clear()
        started = start_solving(seen, taken, reads, is_small=request["small"])
        if not started:
            raise InvalidInput("only a turn or river with two players left can be solved")
        _unfinished[key] = started
    solving = _unfinished[key]
    if solving.progress < 1:
        solving.work(max(_BYTES_IN_A_SLICE // solving.bytes, 1))
        return {"progress": solving.progress, "review": None}
    found = review_decision(seen, taken, reads, _unfinished.pop(key))
    return {"progress": 1, "review": _write_review(seen, found)}


def abandon(_: Json) -> Json:
    _unfinished.clear()
    return {}


def _read_decision(request: Json) -> tuple[Observation, Action | None, Reads]:
    taken = parse_action(request["action"]) if request["action"] else None
    return read_observation(request["observation"]), taken, _read_reads(request)


def _write_review(seen: Observation, found: Review) -> Json:
    state, cells = seen.state, grid_cells(seen.cards + seen.board)
    return {
        "player": found.player,
        "street": found.street,
        "position": position_names(state.setup)[found.player],
        "bigBlind": seen.big_blind,
        "pot": seen.pot,
        "effectiveStack": effective_all_in(state, found.player) - state.bets[found.player],
        "call": seen.legal.call,
        "raiseTo": seen.legal.raise_to,
        "price": found.price,
        "equity": found.equity,
        "equityStderr": found.equity_stderr,
        "holding": _write_holding(found.holding),
        "options": [_write_choice(choice) for choice in found.options],
        "chosen": [choice.action for choice in found.options].index(found.action),
        "best": found.best,
        "lossBb": found.loss_bb,
        "lossStderrBb": found.loss_stderr_bb,
        "grade": found.grade,
        "fault": found.fault,
        "spot": found.spot,
        "sentence": found.sentence,
        "solvable": is_solvable(state),
        "solution": found.solution and _write_solution(found.solution, grid_cells(seen.board)),
        "ranges": [
            {"player": player, "steps": [_write_step(step, cells) for step in steps]}
            for player, steps in found.ranges.items()
        ],
    }


def explain(request: Json) -> Json:
    seen, action = read_observation(request["observation"]), parse_action(request["action"])
    traits = traits_of(request["style"], request["difficulty"])
    sentence, strategy = explain_action(seen, action, traits, request["seed"])
    moves = [{"move": write_move(move_of(seen.state, a)), "chance": c} for a, c in strategy.items()]
    return {"sentence": sentence, "strategy": moves}


def retry(request: Json) -> Json:
    seen = read_observation(request["observation"])
    viewer = request.get("viewer", seen.legal.player)
    if viewer not in seen.state.live:
        raise InvalidInput("only a player who is still in the hand can play on")
    to_come = read_cards(request.get("toCome", []))
    hand = deal_afresh(seen, viewer, _read_reads(request), request["seed"], to_come)
    return write_view(hand, viewer)


def beliefs(request: Json) -> Json:
    seen = read_observation(request["observation"])
    ranges = follow(seen.state, _read_reads(request))[0].ranges
    visible = {*seen.cards, *seen.board}
    possible = [at for at, hole in enumerate(HOLES) if visible.isdisjoint(hole)]

    def scaled(weights: Numbers) -> Json:
        largest = max([weights[at] for at in possible])
        return write_weights({at: weights[at] / largest for at in possible if weights[at]})

    rivals = rivals_at_the_price(seen.state, seen.legal.player)
    return {"ranges": [{"player": p, "weights": scaled(ranges[p].weights)} for p in rivals]}


def _read_reads(request: Json) -> Reads:
    return [traits_of(r["style"], r["difficulty"]) if r else BALANCED for r in request["reads"]]


def _write_holding(holding: Holding) -> Json:
    outs = [{**out._asdict(), "card": str(out.card)} for out in holding.outs]
    return {**holding._asdict(), "outs": outs}


def _write_choice(choice: Choice) -> Json:
    purpose = choice.purpose
    return {
        "action": str(choice.action),
        "move": write_move(choice.move),
        "ev": choice.ev,
        "stderr": choice.stderr,
        "usual": choice.usual,
        "answers": [
            {"player": a.player, "fold": a.fold, "call": a.call, "raise": a.raise_}
            for a in choice.answers
        ],
        "purpose": purpose
        and {
            "kind": purpose.kind,
            "works": purpose.works,
            "allFold": purpose.all_fold,
            "equityWhenCalled": purpose.equity_when_called,
        },
    }


def _write_step(step: Step, cells: list[list[int]]) -> Json:
    move = step.move and write_move(step.move)
    return {"street": STREETS[step.street], "move": move, **write_grid(step.range.weights, cells)}


def _write_solution(solution: Solution, cells: list[list[int]]) -> Json:
    weights = solution.weights

    def mix_of(holdings: list[int]) -> list[float]:
        sums = [sum([weights[h] * row[h] for h in holdings]) for row in solution.strategy]
        return [round(part / sum(sums), 3) for part in sums] if any(sums) else []

    return {
        "exploitability": solution.exploitability,
        "followsStyle": solution.follows_style,
        "chances": solution.chances,
        "overall": mix_of([holding for cell in cells for holding in cell]),
        "grid": write_grid(weights, cells)["grid"],
        "mixes": [mix_of(cell) for cell in cells],
    }
