"""Which actions a preflop tree has. With all of them, nine seats would take millions of nodes."""

from typing import NamedTuple

from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.betting import Legal, actor_of
from holdem_core.rules.sizes import entered, raise_count
from holdem_core.rules.state import NOT_ACTED, State
from holdem_core.solver.preflop.spot import PreflopSpot, RaiseSizes

# In blinds and antes: the largest call that a fourth player may make, a fifth, and so on.
_CHEAP_CALLS = (4, 2.5, 1.5, 1.5)
_MOST_RAISES, _FEW_TO_ACT = 5, 3
# Where there is one size, a raise of more than this share of the stack gives way to the all-in.
_COMMITTED = 0.27


class Crowd(NamedTuple):
    """The betting since a solve's root. Two players have every choice, and more have fewer."""

    players: frozenset[int]
    """Those who have called or raised, whether or not they are still in."""
    raisers: frozenset[int]
    raises: int
    """In the whole hand."""

    def after(self, player: int, action: Action) -> "Crowd":
        if action.to:
            return Crowd(self.players | {player}, self.raisers | {player}, self.raises + 1)
        return self if action == FOLD else Crowd(self.players | {player}, self.raisers, self.raises)

    def is_third(self, player: int) -> bool:
        return len(self.players) == 2 and player not in self.players

    def trims(self, player: int) -> bool:
        return len(self.players) - (player in self.players) > 1


def crowd_at(state: State) -> Crowd:
    """Of those already in the pot, only the last raiser counts, or else one limper.

    That leaves the other limpers little room to answer a raise, so none of them counts once the
    tree is small enough.
    """
    raiser = state.round.aggressor
    if raiser is not None:
        return Crowd(frozenset([raiser]), frozenset([raiser]), raise_count(state))
    limpers = [player for player in state.live if state.acted_at[player] != NOT_ACTED]
    has_room = len(limpers) > 1 and len(state.live) - len(limpers) <= _FEW_TO_ACT
    return Crowd(frozenset(() if has_room else limpers[-1:]), frozenset(), 0)


def choices(
    state: State, legal: Legal, spot: PreflopSpot, crowd: Crowd, first_pot: int
) -> tuple[Action, ...]:
    player, call, _ = legal
    is_new = player not in crowd.players
    if is_new and call and len(crowd.players) > 2:
        limits = _CHEAP_CALLS[len(crowd.players) - 3 :]
        may_join = bool(limits) and call <= limits[0] * first_pot and _is_last_bet(state, call)
        return (FOLD, CALL) if may_join else (FOLD,)
    bets = raises_offered(state, legal, spot.sizes, crowd)
    if not call:
        return (CALL, *bets)
    may_complete = state.bets[player] > 0 and spot.blinds_limp
    is_open_limp = not crowd.players and not may_complete and not entered(state, player)
    is_cold = crowd.is_third(player) and state.acted_at[player] == NOT_ACTED
    is_cold_call_of_reraise = is_cold and crowd.raises > 1 and call > _CHEAP_CALLS[0] * first_pot
    if bets and (is_open_limp or is_cold_call_of_reraise):
        return (FOLD, *bets)
    return (FOLD, CALL, *bets)


def is_side_line(state: State, legal: Legal, crowd: Crowd, first_pot: int) -> bool:
    """Whether the actor would be the third player in. That is rare, unless all-ins are cheap."""
    player, call, _ = legal
    if not call or not crowd.is_third(player):
        return False
    return call > _CHEAP_CALLS[0] * first_pot or any(state.stacks[p] for p in crowd.players)


def raises_offered(state: State, legal: Legal, sizes: RaiseSizes, crowd: Crowd) -> list[Action]:
    is_trimmed = crowd.trims(legal.player)
    has_only_called = legal.player in crowd.players and legal.player not in crowd.raisers
    if crowd.raises >= _MOST_RAISES or (is_trimmed and has_only_called and crowd.raises < 2):
        return []
    usual, jam = sizes(state, legal, crowd.raises)
    if usual and jam and (is_trimmed or crowd.raises > 2):
        usual, jam = (None, jam) if usual > _COMMITTED * jam or crowd.raises > 2 else (usual, None)
    return [Action("cbr", to) for to in (usual, jam) if to]


def _is_last_bet(state: State, call: int) -> bool:
    """The call is all-in, or nobody who has chips is still to match the bet."""
    player, bet = actor_of(state), state.round.bet
    return call == state.stacks[player] or all(
        state.bets[other] == bet or not state.stacks[other]
        for other in state.live
        if other != player
    )
