"""The coach's and the expert's answers, frozen. The twin has neither, so no trace holds them."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

from holdem_core import Action, Bot, Hand
from holdem_core.cards.card import parse_cards
from holdem_core.coach.appraisal import Question
from holdem_core.coach.decision import review_decision
from holdem_core.coach.explanation import explain
from holdem_core.rules.action import parse_action
from holdem_core.rules.betting import legal_actions
from holdem_core.rules.observation import Observation
from holdem_core.rules.setup import STRUCTURES, Stakes
from holdem_core.rules.streets import replay
from holdem_core.service.records import read_observation, write_observation
from holdem_core.solver.methods import fast_method, quick_method
from holdem_core.strategy.model import shipped_model
from holdem_core.strategy.styles import STYLES
from tools.paths import ROOT

FROZEN_JUDGEMENT = ROOT / "tests/core/data/judgement.jsonl"
_HANDS, _KEPT = 22, 5
# A flop or turn is solved finely in one case of this many.
_SOLVED = 5

Json = dict[str, Any]


def freeze_judgement() -> None:
    """Solves are slow, so it keeps a sample of the cases, and each that shows something new."""
    lines, shown = [], set[object]()
    for number, case in enumerate(_cases()):
        judgement = judgement_of(case)
        method, grade, fault, *_ = judgement["verdict"]
        shows = {grade, fault, (method, len(case["observation"]["board"]), case["solve"])}
        if not shows <= shown or number % _KEPT == 0:
            lines.append(json.dumps({"case": case, "judgement": judgement}))
        shown |= shows
    FROZEN_JUDGEMENT.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def judgement_of(case: Json) -> Json:
    seen, action = read_observation(case["observation"]), parse_action(case["action"])
    reads = [
        shipped_model().traits(*read) if read else shipped_model().balanced
        for read in case["reads"]
    ]
    method_for = fast_method if case["solve"] else quick_method
    question = Question(shipped_model(), seen, action, reads, method_for=method_for)
    # Sharpening the flops would double the time.
    review = review_decision(question._replace(sharpens=len(seen.board) > 3))
    expert = Bot(case["style"], "expert")
    strategy = expert.strategy(seen)
    traits = shipped_model().traits(expert.style, expert.difficulty)
    return {
        "values": {str(option.action): round(option.ev, 4) for option in review.options},
        "loss": {"bb": round(review.loss_bb, 6), "error": round(review.loss_stderr_bb, 6)},
        "verdict": [
            review.method,
            review.grade,
            review.fault,
            review.case.verdict.advised,
            review.sentence,
        ],
        "expert": {str(one): round(chance, 6) for one, chance in strategy.items()},
        "explanation": str(explain(shipped_model(), seen, expert.act(seen, 0), traits, 0)[0]),
    }


def _cases() -> Iterator[Json]:
    yield _tiny_bet_with_the_nuts()
    for number in range(_HANDS):
        rng = Random(number)
        seats, depth = rng.choice([2, 2, 3, 6]), rng.choice([15, 40, 100, 100])
        structure = STRUCTURES[number % 5 % 3 if number % 2 else 0]
        hand = Hand.deal([100 * depth] * seats, (50, 100), number, structure=structure)
        reads = [rng.choice([None, [rng.choice(STYLES), "medium"]]) for _ in range(seats)]
        while not hand.is_over:
            seen = hand.observation()
            action = _lively_action(rng, seen)
            if rng.random() < (0.7 if seen.board else 0.3):
                yield {
                    "observation": write_observation(seen),
                    "action": str(action),
                    "reads": reads,
                    "style": rng.choice(STYLES),
                    "solve": len(seen.board) in (3, 4) and not rng.randrange(_SOLVED),
                }
            hand = hand.play(action)


def _tiny_bet_with_the_nuts() -> Json:
    """Random play seldom errs by size alone."""
    actions = map(
        parse_action, ("cbr 300", "cc", "cc", "cbr 450", "cc", "cc", "cbr 1100", "cc", "cc")
    )
    state = replay(
        Stakes("no-limit", 50, 100).setup([10_000] * 2), parse_cards("Kh8d4d2sJc"), actions
    )
    seen = write_observation(Observation(parse_cards("KsKc"), state, legal_actions(state)))
    return {
        "observation": seen,
        "action": "cbr 100",
        "reads": [None] * 2,
        "style": "balanced",
        "solve": False,
    }


def _lively_action(rng: Random, seen: Observation) -> Action:
    """Owes nothing to the bots, so that the cases stay the same when they change."""
    _, call, raise_to = seen.legal
    roll = rng.random()
    if raise_to and roll < (0.15 if call and seen.board else 0.35):
        to = seen.state.round.bet + int(rng.choice([0.33, 0.7, 1.2, 0.1, 4]) * (seen.pot + call))
        return Action.raise_to(min(max(to, raise_to[0]), raise_to[1]))
    folds = 0.5 if len(seen.state.live) > 2 else 0.1
    return Action.fold() if call and roll > 1 - folds else Action.call()
