"""What each of the coach's arguments needs of the numbers that are shown beside it."""

from collections.abc import Callable

from holdem_core.coach.case import Case
from holdem_core.coach.phrases import Player
from holdem_core.coach.reasons import claims
from holdem_core.coach.reasons.verdict import Reason
from holdem_core.rules.sizes import effective_all_in


class _Shown:
    """Shares are in whole percent. The bet is the favoured action, or failing that the other."""

    def __init__(self, case: Case, reason: Reason) -> None:
        seen, choices = case.question.seen, case.view.choices
        self.case, self.reason, (player, call, _) = case, reason, seen.legal
        self.favoured, self.other = choices[reason.favoured], choices[reason.other]
        self.sides = " over ".join(
            "bet" if one.action.to else "call" if one.action.kind == "cc" else "fold"
            for one in (self.favoured, self.other)
        )
        if self.sides == "bet over bet":
            self.sides = "larger" if reason.favoured > reason.other else "smaller"
        self.margin = _percent(case.view.equity) - _percent(case.price)
        self.ahead = _percent(case.view.holding.ahead or 0)
        self.is_river, self.is_free = len(seen.board) == 5, not call
        is_all_in = effective_all_in(seen.state, player) <= seen.state.round.bet
        self.has_more_betting = not (self.is_river or is_all_in)
        self.is_bolder = reason.favoured > reason.other
        self.purpose, self.folds, self.called = "", 0, 0
        self.other_folds = self.other_called = 0
        if bet := self.favoured.purpose or self.other.purpose:
            self.purpose = bet.kind if seen.board else ""
            self.folds, self.called = _percent(bet.all_fold), _percent(bet.equity_when_called)
        if bet := self.other.purpose:
            self.other_folds = _percent(bet.all_fold)
            self.other_called = _percent(bet.equity_when_called)

    def figures(self, measure: str) -> list[int]:
        found = [one for one in self.reason.claims if isinstance(one, claims.Figure)]
        return [_percent(one.share) for one in found if one.measure == measure]

    def has(self, kind: type) -> bool:
        return any(isinstance(one, kind) for one in self.reason.claims)

    def is_within_error(self) -> bool:
        call = self.case.view.choices[1]
        return abs(call.ev) <= max(call.stderr, 0.01 * self.case.question.pot)

    def is_rarely_played(self) -> bool:
        return self.case.view.choices[0].usual > 0.1 or self.case.verdict.basis == "character"

    def differs(self, measure: str, sign: int) -> bool:
        """The character's figure from a sound player's, by enough to matter."""
        own, sound = self.figures(measure)
        is_named = any(isinstance(part, Player) for part in self.reason.phrase)
        return is_named and sign * (own - sound) >= 2

    def wants_action(self) -> bool:
        """Whether calls and raises make the favoured action the better one."""
        at = next(one.at for one in self.reason.claims if isinstance(one, claims.Figure))
        purpose = self.case.view.choices[at or 0].purpose
        is_ahead = bool(purpose and _percent(purpose.equity_when_called) >= 50)
        return is_ahead == (at == self.reason.favoured)


_CALL, _FOLD = ("call over fold",), ("fold over call",)
_BET, _CHECK = ("bet over call", "bet over fold"), ("call over bet",)
_NO_BET = (*_CHECK, "fold over bet")
_ANY = (*_CALL, *_FOLD, *_BET, *_NO_BET, "larger", "smaller")

# For each argument, the comparisons that it can settle, and what must then hold.
_NEEDS: dict[str, tuple[tuple[str, ...], Callable[[_Shown], bool]]] = {
    "free check": (("call over fold", "bet over fold"), lambda s: s.is_free),
    "right price": (_CALL, lambda s: s.margin >= 0),
    "blind's discount": (_CALL, lambda s: s.margin >= 0),
    "completing": (("call over fold", "call over bet"), lambda s: s.case.price < 0.4),
    "limp to be raised": (("call over fold", "call over bet"), lambda s: s.case.price >= 0.3),
    "beats value": (_CALL, lambda s: s.margin > 10),
    "ahead of enough": (_CALL, lambda s: s.margin >= 0 and s.ahead >= _percent(s.case.price)),
    "enough bluffs": (_CALL, lambda s: s.is_river and s.margin > 0),
    "cheap draw": (_CALL, lambda s: s.margin >= 0 and bool(s.case.view.holding.outs)),
    "implied odds": (_CALL, lambda s: s.has_more_betting),
    "others may fold": (_CALL, lambda s: s.has(claims.Behind)),
    "even call": (_CALL + _FOLD, lambda s: abs(s.margin) <= 1 or s.is_within_error()),
    "wrong price": (_FOLD, lambda s: s.margin < 0),
    "behind": (_FOLD, lambda s: s.margin < 0 and s.ahead <= 50),
    "too few bluffs": (_FOLD, lambda s: s.is_river and s.margin < 0),
    "dear draw": (_FOLD, lambda s: s.margin < 0 and bool(s.case.view.holding.outs)),
    "cannot realise": (_FOLD, lambda s: s.margin >= 0 and s.has_more_betting),
    "players behind": (_FOLD, lambda s: s.has(claims.Behind)),
    "rake": (_FOLD, lambda s: s.case.question.rake.share > 0),
    "dominated": (_FOLD + _NO_BET, lambda s: s.has(claims.StartingHands)),
    "outside the range": ((*_FOLD, "fold over bet"), _Shown.is_rarely_played),
    "fold, not limp": (_FOLD, _Shown.is_rarely_played),
    "opening range": (("bet over fold",), lambda s: s.case.view.choices[0].usual < 0.9),
    "raise, not limp": (("bet over call",), lambda s: s.folds > 0),
    "dominates": (_BET, lambda s: s.called > 50),
    "value": (_BET, lambda s: s.called >= 50 and s.purpose in ("", "value", "protection")),
    "strong draw": (_BET, lambda s: s.called >= 50 and not s.is_river),
    "thin value": (_BET, lambda s: s.purpose == "value" and s.ahead >= 50),
    "blocking bet": (_BET, lambda s: s.purpose == "value" and s.is_river and s.is_free),
    "protection": (_BET, lambda s: s.purpose == "protection"),
    "range bet": (_BET, lambda s: s.has(claims.Advantage) and s.figures("bets")[0] > 50),
    "semi-bluff": (_BET, lambda s: s.purpose in ("", "semi-bluff") and s.folds >= 10),
    "building a pot": (_BET, lambda s: s.purpose == "semi-bluff" and s.folds < 25),
    "dead money": (_BET, lambda s: s.folds < 25 and s.called >= 25),
    "folds out better": (_BET, lambda s: s.folds >= 10),
    "ace blocker": (_BET, lambda s: max(s.case.question.seen.cards).rank == 12 and s.folds >= 10),
    "shuts others out": (("bet over call",), lambda s: s.folds >= 10),
    "bluff": (_BET, lambda s: s.purpose == "bluff" and s.folds >= s.figures("needed")[0]),
    "blocker bluff": (_BET, lambda s: s.purpose == "bluff" and s.has(claims.Blocks)),
    "nothing to lose": (_BET, lambda s: s.purpose == "bluff" and s.ahead < 25),
    "both ways": (_BET, lambda s: s.folds > 0 and s.called >= 10),
    "first barrel": (_BET, lambda s: s.purpose == "bluff" and s.has_more_betting),
    "range check": (_CHECK, lambda s: s.has(claims.Advantage) and s.figures("checks")[0] > 60),
    "trap": (_CHECK, lambda s: s.is_free and s.case.view.equity > 0.6),
    "keep them in": (_CHECK, lambda s: s.called >= 50 and s.folds >= 15),
    "reopens the betting": (_NO_BET, lambda s: s.figures("raises")[0] >= 5),
    "blocks the callers": (_CHECK, lambda s: s.called >= 50 and s.has(claims.Blocks)),
    "no hurry": (_CHECK, lambda s: s.case.view.equity > 0.6 and not s.is_river),
    "pot control": (_CHECK, lambda s: s.called < 80),
    "too thin": (_NO_BET, lambda s: s.called < 75 or s.folds > 50 or bool(s.figures("raises"))),
    "wrong hands fold": (_NO_BET, lambda s: s.called < 60 and s.ahead >= 20),
    "keep the draw": (_CHECK, lambda s: bool(s.case.view.holding.outs)),
    "too few folds": (_NO_BET, lambda s: s.folds < s.figures("needed")[0] and s.called < 50),
    "even bluff": (_NO_BET, lambda s: s.folds <= s.figures("needed")[0] + 3),
    "better bluffs": (_NO_BET, lambda s: s.called < 50 and s.has(claims.OwnBluffs)),
    "some showdown value": (_CHECK, lambda s: s.is_river and s.ahead > 0),
    "poor when called": (_NO_BET, lambda s: s.called < 50),
    "risks too much": ((*_NO_BET, "smaller"), lambda s: s.other_called < 50),
    "charge more": (("larger",), lambda s: s.called >= 50),
    "more folds": (("larger",), lambda s: s.folds > s.other_folds),
    "larger pot": (("larger",), lambda s: s.called >= 30),
    "drives out worse": (("smaller",), lambda s: s.called >= 50 and s.folds < s.other_folds),
    "leaves room": (("smaller",), lambda s: s.called >= 50),
    "stronger callers": (("smaller",), lambda s: s.other_called < s.called),
    "risks more": (("smaller",), lambda s: s.other_called < 55),
    "wide": (_ANY, lambda s: s.is_bolder and s.differs("equity", 1)),
    "narrow": (_ANY, lambda s: not s.is_bolder and s.differs("equity", -1)),
    "bluffs more": (_ANY, lambda s: s.is_bolder and s.differs("unpaired", 1)),
    "bluffs less": (_ANY, lambda s: not s.is_bolder and s.differs("unpaired", -1)),
    "folds more": (_ANY, lambda s: s.differs("folds", 1) and not s.wants_action()),
    "folds less": (_ANY, lambda s: s.differs("folds", -1) and s.wants_action()),
    "raises more": (_ANY, lambda s: s.differs("raises", 1) and s.wants_action()),
    "bets when checked to": (_CHECK, lambda s: s.is_free and s.has(claims.BetsTooOften)),
    "unexplained": (_ANY, lambda _: False),
}


def supports(case: Case, reason: Reason) -> bool:
    shown, (sides, holds) = _Shown(case, reason), _NEEDS[reason.point]
    return shown.sides in sides and holds(shown)


def _percent(share: float) -> int:
    return int(100 * share + 0.5)
