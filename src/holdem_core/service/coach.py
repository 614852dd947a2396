"""The coach's requests."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from holdem_core.cards.grid import grid_cells
from holdem_core.cards.notation import HOLES
from holdem_core.coach.beliefs import Step, follow
from holdem_core.coach.choices import Choice, Purpose
from holdem_core.coach.decision import Review, review_decision, start_solving
from holdem_core.coach.explanation import explain as explain_action
from holdem_core.coach.holding import Holding
from holdem_core.coach.odds import equity_against, rivals_at_the_price
from holdem_core.coach.retry import deal_afresh
from holdem_core.coach.solving import Solved, is_solvable
from holdem_core.errors import InvalidInput
from holdem_core.kernel.rows import Numbers
from holdem_core.rules.action import Action, parse_action
from holdem_core.rules.hand import decisions_of
from holdem_core.rules.moves import move_of
from holdem_core.rules.observation import Observation
from holdem_core.rules.pots import price_of_call
from holdem_core.rules.seating import position_names
from holdem_core.rules.sizes import effective_all_in
from holdem_core.rules.state import STREETS
from holdem_core.service.long_jobs import Steps
from holdem_core.service.records import (
    read_cards,
    read_hand,
    read_observation,
    write_grid,
    write_made_hand,
    write_move,
    write_observation,
    write_weights,
)
from holdem_core.service.sentences import write_sentence
from holdem_core.service.view import write_view
from holdem_core.solver.methods import fast_method, quick_method
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.reading import Reads, read

if TYPE_CHECKING:
    from holdem_core import protocol


def decisions(request: protocol.DecisionsRequest) -> protocol.DecisionsReply:
    found: list[protocol.Decision] = [
        {"at": at, "observation": write_observation(seen), "action": str(action)}
        for at, (seen, action) in enumerate(decisions_of(read_hand(request["hand"])))
        if seen.legal.player == request["player"]
    ]
    return {"decisions": found}


def odds(request: protocol.OddsRequest) -> protocol.Odds:
    seen = read_observation(request["observation"])
    state, (player, call, _), cards = seen.state, seen.legal, seen.known_cards()
    ranges = read(shipped_model(), state).ranges
    found = equity_against(
        cards, state.board, [ranges[p] for p in rivals_at_the_price(state, player)]
    )
    price = price_of_call(state, player, call)
    return {"price": price, "equity": found.equity[0], "equityStderr": found.stderr[0]}


def review(request: protocol.ReviewRequest) -> protocol.DecisionReview:
    seen, taken, reads = _read_decision(request)
    return _write_review(seen, review_decision(shipped_model(), seen, taken, reads))


def solve(job: protocol.SolveJob) -> Steps[protocol.DecisionReview]:
    seen, taken, reads = _read_decision(job)
    method = quick_method if job.get("quick") else partial(fast_method, is_small=job["small"])
    solving = start_solving(shipped_model(), seen, taken, reads, method)
    if not solving:
        raise InvalidInput("only a decision after the flop, with two players left, can be solved")
    while solving.progress < 1:
        solving.step()
        yield solving.progress
    return _write_review(seen, review_decision(shipped_model(), seen, taken, reads, solving))


def _read_decision(request: protocol.DecisionToReview) -> tuple[Observation, Action | None, Reads]:
    taken = parse_action(request["action"]) if request["action"] else None
    return read_observation(request["observation"]), taken, _read_reads(request["reads"])


def _write_review(seen: Observation, found: Review) -> protocol.DecisionReview:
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
        "situation": found.situation,
        "sentence": write_sentence(found.phrase),
        "solvable": is_solvable(state),
        "solution": found.solution and _write_solution(found.solution, grid_cells(seen.board)),
        "ranges": [
            {"player": player, "steps": [_write_step(step, cells) for step in steps]}
            for player, steps in found.ranges.items()
        ],
    }


def explain(request: protocol.ExplainRequest) -> protocol.ExplainReply:
    seen, action = read_observation(request["observation"]), parse_action(request["action"])
    traits = shipped_model().traits(request["style"], request["difficulty"])
    sentence, strategy = explain_action(shipped_model(), seen, action, traits, request["seed"])
    moves: list[protocol.MoveChance] = [
        {"move": write_move(move_of(seen.state, a)), "chance": c} for a, c in strategy.items()
    ]
    return {"sentence": write_sentence(sentence), "strategy": moves}


def retry(request: protocol.RetryRequest) -> protocol.HandView:
    seen = read_observation(request["observation"])
    viewer = request.get("viewer", seen.legal.player)
    if viewer not in seen.state.live:
        raise InvalidInput("only a player who is still in the hand can play on")
    to_come = read_cards(request.get("toCome", []))
    hand = deal_afresh(
        shipped_model(), seen, viewer, _read_reads(request["reads"]), request["seed"], to_come
    )
    return write_view(hand, viewer)


def beliefs(request: protocol.BeliefsRequest) -> protocol.BeliefsReply:
    seen = read_observation(request["observation"])
    ranges = follow(shipped_model(), seen.state, _read_reads(request["reads"]))[0].ranges
    visible = {*seen.cards, *seen.board}
    possible = [at for at, hole in enumerate(HOLES) if visible.isdisjoint(hole)]

    def scaled(weights: Numbers) -> protocol.Weights:
        largest = max([weights[at] for at in possible])
        return write_weights({at: weights[at] / largest for at in possible if weights[at]})

    rivals = rivals_at_the_price(seen.state, seen.legal.player)
    return {"ranges": [{"player": p, "weights": scaled(ranges[p].weights)} for p in rivals]}


def _read_reads(reads: protocol.Reads) -> Reads:
    return [
        shipped_model().traits(r["style"], r["difficulty"]) if r else shipped_model().balanced
        for r in reads
    ]


def _write_holding(holding: Holding) -> protocol.Holding:
    return {
        "hand": write_made_hand(holding.made),
        "ahead": holding.ahead,
        "warning": holding.warning,
        "outs": [
            {"card": str(card), "hand": write_made_hand(made), "equity": equity, "clean": clean}
            for card, made, equity, clean in holding.outs
        ],
        "backdoors": holding.backdoors,
    }


def _write_choice(choice: Choice) -> protocol.ActionValue:
    return {
        "action": str(choice.action),
        "move": write_move(choice.move),
        "ev": choice.ev,
        "stderr": choice.stderr,
        "usual": choice.usual,
        "responses": [
            {"player": player, "folds": folds, "calls": calls, "raises": raises}
            for player, folds, calls, raises in choice.responses
        ],
        "purpose": choice.purpose and _write_purpose(choice.purpose),
    }


def _write_purpose(purpose: Purpose) -> protocol.BetPurpose:
    kind, works, all_fold, equity = purpose
    return {"kind": kind, "works": works, "allFold": all_fold, "equityWhenCalled": equity}


def _write_step(step: Step, cells: list[list[int]]) -> protocol.RangeStep:
    move = step.move and write_move(step.move)
    return {"street": STREETS[step.street], "move": move, **write_grid(step.range.weights, cells)}


def _write_solution(solution: Solved, cells: list[list[int]]) -> protocol.SolvedStrategy:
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
