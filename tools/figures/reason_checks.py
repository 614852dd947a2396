"""Checks a reason against its review, with none of the code that found the reason."""

import re
from collections.abc import Callable, Iterator
from math import prod

from holdem_core.cards.card import RANKS, Cards
from holdem_core.cards.notation import HOLDINGS, HOLES, holding_index
from holdem_core.coach.case import Case, View
from holdem_core.coach.phrases import BigBlinds, Player
from holdem_core.coach.reasons import claims
from holdem_core.coach.reasons.verdict import Reason
from holdem_core.kernel.board import EQUITY_ROW
from holdem_core.kernel.evaluator import evaluate
from holdem_core.kernel.matchup import Matchup
from holdem_core.rules.action import CALL, FOLD
from holdem_core.rules.betting import act
from holdem_core.rules.pots import winnable
from holdem_core.rules.seating import position_names
from holdem_core.rules.sizes import effective_all_in
from holdem_core.strategy.reading import read
from tools.figures.plain_classes import NO_PAIR, dominates, plain_kinds
from tools.figures.reason_support import supports

# Where in its range a hand may be said to stand, as the share that has more equity.
_PLACES = {
    "top": (0, 0.15),
    "high": (0, 0.4),
    "middle": (0.25, 0.75),
    "low": (0.6, 1.001),
    "bottom": (0.85, 1.001),
}
_Holdings = dict[int, float]


def faults_of(case: Case, reason: Reason) -> list[str]:
    false = [f"false: {claim}" for claim in reason.claims if not _is_true(case, claim)]
    return [*false, *_faults_of_side(case, reason), *_faults_of_text(case, reason)]


def _faults_of_side(case: Case, reason: Reason) -> Iterator[str]:
    verdict, compared = case.verdict, (reason.favoured, reason.other)
    is_excused = verdict.basis == "character" and verdict.advised == verdict.sound
    if verdict.grade == "best":
        is_on_side = reason.favoured == verdict.chosen != reason.other
    elif verdict.grade == "close" and is_excused:
        is_on_side = set(compared) == {verdict.advised, verdict.chosen}
    else:
        is_on_side = compared == (verdict.advised, verdict.chosen)
    if not is_on_side:
        yield "it compares the wrong actions"
    if not supports(case, reason):
        yield f"the numbers do not bear out '{reason.point}'"


def _faults_of_text(case: Case, reason: Reason) -> Iterator[str]:
    text, verdict = str(reason.phrase), case.verdict
    figures = [one.share for one in reason.claims if isinstance(one, claims.Figure)]
    if re.findall(r"(?:under |over )?\d+%", text) != list(map(_as_shown, figures)):
        yield "a percentage is not one that was claimed"
    loss = verdict.loss / case.question.seen.big_blind
    for part in reason.phrase:
        if isinstance(part, BigBlinds) and abs(part.number - loss) > max(0.051, 0.026 * loss):
            yield "the loss is misquoted"
        if isinstance(part, Player) and not (case.character and part.player in _rivals(case)):
            yield "it names someone whose style plays no part"
    if "within the error" in text and verdict.loss > verdict.error:
        yield "the loss is beyond its error"
    if re.search(r"is right|as good as", text) and verdict.grade != "best":
        yield "it praises a play that is not the best"
    is_adjusted = verdict.advised != verdict.sound
    if is_adjusted and not re.search("Usually|against", text.split(". ", maxsplit=1)[0]):
        yield "an adjustment passes for sound play"
    if len(re.findall(r"\.(?: |$)", text)) > 2:
        yield "it has more than two sentences"


def _as_shown(share: float) -> str:
    percent = int(100 * share + 0.5)
    if 0 < share < 1 and percent in (0, 100):
        return "over 99%" if percent else "under 1%"
    return f"{percent}%"


def _is_true(case: Case, claim: claims.Claim) -> bool:
    seen = case.question.seen
    match claim:
        case claims.Figure():
            return abs(claim.share - _figure(case, claim)) < 1e-6
        case claims.Hands() | claims.StartingHands():
            return all(_are_held(case, claim, name) for name in claim[0])
        case claims.Held(kind):
            return plain_kinds(seen.board)[case.question.holding] == kind
        case claims.Standing(place):
            return _PLACES[place][0] <= _rank_in_range(case) <= _PLACES[place][1]
        case claims.Seat(position):
            return position_names(seen.state.setup)[seen.legal.player] == position
        case claims.Behind(players):
            return players == _yet_to_act(case)
        case _:
            return _OTHER_CHECKS[type(claim)](case, claim)


def _figure(case: Case, figure: claims.Figure) -> float:
    view, seen = case.sound if figure.is_sound else case.view, case.question.seen
    if figure.at is not None:
        return _figure_of_bet(case, view, figure.at, figure)
    if figure.measure in ("equity", "price", "ahead"):
        shown = {"equity": view.equity, "price": case.price, "ahead": view.holding.ahead or 0}
        return shown[figure.measure]
    if figure.measure in ("bets", "plays", "checks"):
        return _sound_share(case, figure.measure, lambda _: True)
    player = seen.state.round.aggressor if figure.player is None else figure.player
    assert player is not None
    held = _range(view, player, seen.cards + seen.board)
    if figure.measure == "unpaired":
        return sum(w for h, w in held.items() if plain_kinds(seen.board)[h] in NO_PAIR)
    return sum(w for h, w in held.items() if dominates(HOLES[h], seen.cards))


def _figure_of_bet(case: Case, view: View, at: int, figure: claims.Figure) -> float:
    choice, (player, call, _) = view.choices[at], case.question.seen.legal
    state = case.question.seen.state
    assert choice.purpose
    responses = [one for one in choice.responses if figure.player in (None, one.player)]
    risk = min(choice.action.to, effective_all_in(state, player)) - state.bets[player]
    return {
        "folds": prod(one.fold for one in responses),
        "raises": 1 - prod(1 - one.raise_ for one in responses),
        "called": choice.purpose.equity_when_called,
        "needed": risk / (risk + winnable(state, player, call) - call),
    }[figure.measure]


def _are_held(case: Case, claim: claims.Hands | claims.StartingHands, name: str) -> bool:
    """Opponents have a fair amount of them, on the right side of the player's hand."""
    seen, view = case.question.seen, case.view
    own, bettor = evaluate(seen.cards + seen.board), seen.state.round.aggressor

    def fits(holding: int) -> bool:
        cards, is_better = HOLES[holding], claim.relation == "better"
        if not seen.board:
            pair = (cards, seen.cards) if is_better else (seen.cards, cards)
            return RANKS[cards[1].rank] + RANKS[cards[0].rank] == name and dominates(*pair)
        if plain_kinds(seen.board)[holding] != name:
            return False
        value = evaluate(cards + seen.board)
        return value > own if is_better else value < own

    if claim.at is None:
        players = _rivals(case) if bettor is None else [bettor]
        ranges = [_range(view, player, seen.cards + seen.board) for player in players]
        share = sum(w for held in ranges for h, w in held.items() if fits(h))
        return share > (0.03 if seen.board else 0.002)
    held = replying = 0.0
    for player, (folds, raises) in view.appraisal.options[claim.at].responses.items():
        for h, weight in _range(view, player, seen.cards + seen.board).items():
            if fits(h):
                chances = {"fold": folds[h], "raise": raises[h], "continue": 1 - folds[h]}
                held += weight
                replying += weight * chances.get(claim.reply or "", 1 - folds[h] - raises[h])
    return replying > max(held / 2, 0.005 if seen.board else 0)


def _has_advantage(case: Case, claim: claims.Advantage) -> bool:
    seen, appraisal = case.question.seen, case.view.appraisal
    (other,) = set(seen.state.live) - {claim.player}
    matchup = Matchup([appraisal.range_of(p).weights for p in (claim.player, other)], seen.board)
    more, less = [_range(case.view, player, seen.board) for player in (claim.player, other)]
    kinds = plain_kinds(seen.board)
    return matchup.estimate(matchup.sample(20_000, 1)).equity[0] > 0.52 and all(
        sum(more[h] - less[h] for h in more if kinds[h] == kind) > 0.01 for kind in claim.kinds
    )


def _blocks(case: Case, claim: claims.Blocks) -> bool:
    """The card takes away a good part of that kind, and more than it does of the whole range."""
    seen = case.question.seen
    (rival,) = _rivals(case)
    held = _range(case.view, rival, seen.board)
    of_kind = {h: w for h, w in held.items() if plain_kinds(seen.board)[h] == claim.kind}
    gone, all_gone = [
        sum(w for h, w in part.items() if claim.card in HOLES[h]) / sum(part.values())
        for part in (of_kind, held)
    ]
    return claim.card in seen.cards and gone > max(0.15, all_gone)


def _are_own_bluffs(case: Case, claim: claims.OwnBluffs) -> bool:
    kinds = plain_kinds(case.question.seen.board)
    own = sum(choice.usual for choice in case.view.choices if choice.action.to)
    return all(
        _sound_share(case, "bets", lambda h, kind=kind: kinds[h] == kind) > own + 0.2  # type: ignore[misc]
        for kind in claim.kinds
    )


def _is_weakest_played(case: Case, claim: claims.WeakestPlayed) -> bool:
    low, high = sorted(case.question.seen.cards)
    if low.rank == high.rank:
        family = {RANKS[rank] * 2: holding_index(4 * rank, 4 * rank + 1) for rank in range(13)}
    else:
        mark = "s" if low.suit == high.suit else "o"
        family = {
            RANKS[high.rank] + RANKS[rank] + mark: holding_index(high, 4 * rank + low.suit)
            for rank in range(high.rank)
        }
    options = case.sound.appraisal.options[1:]
    played = [name for name, h in family.items() if sum(o.strategy[h] for o in options) >= 0.5]
    names = list(family)
    return played == (names[names.index(claim.name) :] if claim.name else [])


def _is_placed(case: Case, claim: claims.Position) -> bool:
    state, player = case.question.seen.state, case.question.seen.legal.player
    entrants = [p for p in _rivals(case) if len(case.view.appraisal.steps[p]) > 1]
    rivals = _rivals(case) if state.board or not entrants else entrants
    return claim.acts_last == all(rival < player for rival in rivals)


def _bets_too_often(case: Case, claim: claims.BetsTooOften) -> bool:
    """By asking the policy what the player would do with their unpaired hands after a check."""
    model, seen, reads = case.question.model, case.question.seen, case.question.reads
    state = act(seen.state, CALL)
    while state.actor not in (None, claim.player):
        state = act(state, CALL)
    if state.actor is None or not reads:
        return False
    policy, kinds = read(model, state).policy, plain_kinds(seen.board)
    air = [h for h in range(0, HOLDINGS, 7) if kinds[h] in NO_PAIR]
    own, sound = [
        sum(policy.chances(traits, h).get(CALL, 0) for h in air)
        for traits in (reads[claim.player], model.balanced)
    ]
    return own < sound


_OTHER_CHECKS: dict[type, Callable[..., bool]] = {
    claims.Advantage: _has_advantage,
    claims.BetsTooOften: _bets_too_often,
    claims.Blocks: _blocks,
    claims.OwnBluffs: _are_own_bluffs,
    claims.WeakestPlayed: _is_weakest_played,
    claims.Position: _is_placed,
}


def _sound_share(case: Case, measure: str, counts: Callable[[int], bool]) -> float:
    seen = case.question.seen
    held = {h: w for h, w in _range(case.sound, seen.legal.player, seen.board).items() if counts(h)}
    rows = [
        option.strategy
        for option in case.sound.appraisal.options
        if option.action != FOLD and measure in ("plays", "bets" if option.action.to else "checks")
    ]
    return sum(w * row[h] for row in rows for h, w in held.items()) / sum(held.values())


def _rank_in_range(case: Case) -> float:
    seen, appraisal = case.question.seen, case.view.appraisal
    rows = [appraisal.range_of(player).standing(seen.board) for player in _rivals(case)]
    equities = [prod(row[EQUITY_ROW * HOLDINGS + h] for row in rows) for h in range(HOLDINGS)]
    own, held = equities[case.question.holding], _range(case.view, seen.legal.player, seen.board)
    return sum(w * ((equities[h] > own) + (equities[h] >= own)) / 2 for h, w in held.items())


def _yet_to_act(case: Case) -> int:
    """By calling round the table."""
    state, calls = act(case.question.seen.state, CALL), 0
    while state.actor is not None:
        state, calls = act(state, CALL), calls + 1
    return calls


def _rivals(case: Case) -> list[int]:
    seen = case.question.seen
    return [player for player in seen.state.live if player != seen.legal.player]


def _range(view: View, player: int, visible: Cards) -> _Holdings:
    """The possible holdings, with weights that add up to one."""
    weights, gone = view.appraisal.range_of(player).weights, set(visible)
    held = {h: weights[h] for h, hole in enumerate(HOLES) if gone.isdisjoint(hole)}
    total = sum(held.values())
    return {h: weight / total for h, weight in held.items()}
