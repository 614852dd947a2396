"""The review of a decision, to and from the protocol's JSON."""

from __future__ import annotations

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from holdem_core.cards.grid import grid_cells
from holdem_core.cards.notation import HOLES
from holdem_core.coach.appraisal import Question
from holdem_core.coach.beliefs import Step
from holdem_core.coach.case import View
from holdem_core.coach.choices import Choice, Purpose
from holdem_core.coach.decision import Review, reviewing
from holdem_core.coach.heads_up import is_heads_up
from holdem_core.coach.holding import Holding
from holdem_core.coach.odds import rivals_at_the_price
from holdem_core.coach.work import Steps, as_part
from holdem_core.errors import InvalidInput
from holdem_core.rules.action import parse_action
from holdem_core.rules.observation import Observation
from holdem_core.rules.rake import Rake, RakedPot, Stake, infer_rake
from holdem_core.rules.seating import position_names
from holdem_core.rules.sizes import effective_all_in
from holdem_core.rules.state import FULL_BOARD, STREETS
from holdem_core.service.coach import read_reads
from holdem_core.service.records import (
    read_observation,
    write_grid,
    write_made_hand,
    write_move,
    write_weights,
)
from holdem_core.service.sentences import write_sentence
from holdem_core.solver.methods import fast_method
from holdem_core.solver.payoffs import CHIPS
from holdem_core.strategy.model import shipped_model

if TYPE_CHECKING:
    from holdem_core import protocol


def solve(job: protocol.SolveJob) -> Steps[protocol.DecisionReview]:
    question = read_question(job)
    if job.get("quick"):
        question = question._replace(sharpens=False)
    else:
        question = question._replace(method_for=partial(fast_method, is_small=job["small"]))
    found = yield from reviewing(question)
    review = _write_review(found)
    if job.get("weights"):
        review["weights"] = _write_weights(question.seen, found.case.view)
    return review


def verdicts(job: protocol.VerdictsJob) -> Steps[protocol.Verdicts]:
    seen, reads = read_observation(job["observation"]), read_reads(job["reads"])
    question, reviews = Question(shipped_model(), seen, None, reads), []
    for done, action in enumerate(map(parse_action, job["actions"])):
        steps = reviewing(question._replace(taken=action, sharpens=not job["small"]))
        share = 1 / len(job["actions"])
        reviews.append(_write_review((yield from as_part(steps, done * share, (done + 1) * share))))
        yield (done + 1) * share
    return {"reviews": reviews}


def read_question(request: protocol.DecisionToReview) -> Question:
    taken = parse_action(request["action"]) if request["action"] else None
    seen, reads = read_observation(request["observation"]), read_reads(request["reads"])
    rake = read_rake(request["rake"], seen.big_blind) if "rake" in request else CHIPS
    return Question(shipped_model(), seen, taken, reads, rake)


def read_rake(record: protocol.Rake | protocol.StakePots, big_blind: int) -> Rake:
    if "pots" in record:
        stake = Stake(big_blind, record["chipsPerUnit"], record["currency"], record["isNumbered"])
        return infer_rake(stake, tuple([RakedPot(*pot) for pot in record["pots"]])) or CHIPS
    rake = Rake(record["share"], inf if record["cap"] is None else record["cap"])
    if not (0 <= rake.share < 1 and rake.cap >= 0):
        raise InvalidInput(
            "a rake is less than the whole pot, and neither it nor its cap is negative"
        )
    return rake


def _write_review(found: Review) -> protocol.DecisionReview:
    question, verdict, sound, character = found.case
    seen, view, prizes = question.seen, found.case.view, question.prizes
    state, other = seen.state, character if view is sound else sound
    return {
        "basis": verdict.basis,
        "other": other and _write_other_view(seen, other),
        "player": found.player,
        "street": found.street,
        "position": position_names(state.setup)[found.player],
        "bigBlind": seen.big_blind,
        "pot": seen.pot,
        "effectiveStack": effective_all_in(state, found.player) - state.bets[found.player],
        "call": seen.legal.call,
        "raiseTo": seen.legal.raise_to,
        "rake": write_rake(question.rake) if question.rake.share else None,
        "prizes": prizes and {"perChip": prizes.per_chip, "price": found.case.price_in_prizes},
        "price": found.price,
        "equity": view.equity,
        "equityStderr": view.equity_stderr,
        "holding": _write_holding(view.holding),
        "options": [_write_choice(choice) for choice in view.choices],
        "chosen": verdict.chosen,
        "best": verdict.advised,
        "sound": verdict.sound,
        "lossBb": found.loss_bb,
        "lossStderrBb": found.loss_stderr_bb,
        "grade": found.grade,
        "fault": found.fault,
        "situation": found.situation,
        "sentence": write_sentence(found.phrase),
        "lesson": found.lesson,
        "method": found.method,
        "solvable": is_heads_up(state) and len(state.board) < FULL_BOARD,
        "solution": _write_solution(seen, sound),
        "ranges": _write_ranges(seen, view),
    }


def write_rake(rake: Rake) -> protocol.Rake:
    return {"share": rake.share, "cap": None if rake.cap == inf else rake.cap}


def _write_other_view(seen: Observation, view: View) -> protocol.OtherView:
    return {
        "equity": view.equity,
        "equityStderr": view.equity_stderr,
        "evs": [choice.ev for choice in view.choices],
        "stderrs": [choice.stderr for choice in view.choices],
        "ranges": _write_ranges(seen, view),
    }


def _write_ranges(seen: Observation, view: View) -> list[protocol.RangeHistory]:
    cells = grid_cells(seen.cards + seen.board)
    return [
        {"player": player, "steps": [_write_step(step, cells) for step in steps]}
        for player, steps in view.appraisal.steps.items()
        if player != seen.legal.player
    ]


def _write_weights(seen: Observation, view: View) -> list[protocol.BelievedRange]:
    visible = {*seen.cards, *seen.board}
    possible = [at for at, hole in enumerate(HOLES) if visible.isdisjoint(hole)]

    def scaled(player: int) -> protocol.Weights:
        weights = view.appraisal.range_of(player).weights
        largest = max([weights[at] for at in possible])
        return write_weights({at: weights[at] / largest for at in possible if weights[at]})

    rivals = rivals_at_the_price(seen.state, seen.legal.player)
    return [{"player": player, "weights": scaled(player)} for player in rivals]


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
        "chipEv": choice.chip_ev,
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


def _write_solution(seen: Observation, sound: View) -> protocol.SolvedStrategy | None:
    appraisal, cells = sound.appraisal, grid_cells(seen.board)
    if appraisal.exploitability is None:
        return None
    weights = appraisal.range_of(seen.legal.player).weights

    def mix_of(holdings: list[int]) -> list[float]:
        sums = [sum([weights[h] * one.strategy[h] for h in holdings]) for one in appraisal.options]
        return [round(part / sum(sums), 3) for part in sums] if any(sums) else []

    return {
        "exploitability": appraisal.exploitability,
        "chances": [choice.usual for choice in sound.choices],
        "overall": mix_of([holding for cell in cells for holding in cell]),
        "grid": write_grid(weights, cells)["grid"],
        "mixes": [mix_of(cell) for cell in cells],
    }
