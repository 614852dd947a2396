"""Adds up the money that a history says was paid, kept and added by the room."""

from collections.abc import Sequence

from holdem_core.cards.card import Cards
from holdem_core.formats.recorded import Payout

_CASH_OUT_SIGNS = {"cashed out": 1, "Receives Cashout": 1, "Pays Cashout Risk": -1}
_INSURANCE_SIGNS = {"compensation": 1, "premium": -1}


class Accounts:
    def __init__(self, players: int) -> None:
        self.collected = [0] * players
        self.drop = 0
        self.fees: list[int] = []
        """The rake, and then whatever else the summary lists."""
        self._from_pot = 0
        self._cashed_out: set[int] = set()
        self._cash_out_fees = [0] * players
        self._insurance = [0] * players

    def enter(self, kind: str, player: int, chips: int, fee: int) -> None:
        if kind == "collected":
            self.collected[player] += chips
            self._from_pot += chips
        elif kind in _CASH_OUT_SIGNS:
            self.collected[player] += _CASH_OUT_SIGNS[kind] * chips
            self._cash_out_fees[player] += fee
            self._cashed_out.add(player)
        elif kind in _INSURANCE_SIGNS:
            self._insurance[player] += _INSURANCE_SIGNS[kind] * chips

    def take_out(self, uncalled: Sequence[int], pot: int, *, is_usual: bool) -> None:
        """Takes bets that came back out of the winnings, where those include them.

        Even a room that does not usually count them so may do it when all fold to the big blind.
        """
        owners = [player for player, chips in enumerate(uncalled) if chips]
        is_possible = all(
            self.collected[p] >= uncalled[p] and p not in self._cashed_out for p in owners
        )
        if is_possible and (is_usual or self._from_pot + sum(self.fees[:1]) > pot + self.drop):
            for player in owners:
                self.enter("collected", player, -uncalled[player], 0)

    def payout(self, pot: int, reruns: tuple[Cards, ...]) -> Payout:
        return Payout(
            tuple(self.collected),
            self._rake(pot + self.drop - self._from_pot),
            reruns,
            tuple(sorted(self._cashed_out)),
            tuple(self._cash_out_fees) if any(self._cash_out_fees) else (),
            tuple(self._insurance) if any(self._insurance) else (),
            self.drop,
        )

    def _rake(self, unpaid: int) -> int:
        """Beside the rake, a summary may list fees that did not come out of the pot."""
        if not self.fees:
            return max(unpaid, 0)
        totals = {self.fees[0]}
        for fee in self.fees[1:]:
            totals |= {total + fee for total in totals}
        return unpaid if unpaid in totals else sum(self.fees)
