"""Antes and blinds."""

from typing import Literal, NamedTuple

from holdem_core.rules.betting import next_actor
from holdem_core.rules.setup import Setup
from holdem_core.rules.state import NOT_ACTED, Round, State

PostKind = Literal["ante", "small blind", "big blind", "straddle", "post"]


class Post(NamedTuple):
    kind: PostKind
    player: int
    amount: int
    dead: bool


def posts_of(setup: Setup) -> list[Post]:
    """The forced bets in the order they are taken, each cut to what the player has left."""
    common, big = setup.common_ante, setup.big_blind_player
    players = range(len(setup.stacks))
    small = 1 if len(players) == 2 and not setup.has_heads_up_straddle else big - 1
    owed = [Post("ante", player, common, dead=False) for player in players] if common else []
    for player in (1, 0) if len(players) == 2 else players:
        if blind := setup.blinds[player]:
            kind: PostKind = (
                "big blind" if player == big else "small blind" if player == small else "straddle"
            )
            owed.append(Post(kind, player, blind, dead=False))
    owed += [Post("post", p, post, dead=False) for p, post in enumerate(setup.posts) if post]
    owed += [
        Post("ante", p, a - common, dead=True) for p, a in enumerate(setup.antes) if a > common
    ]

    left, taken = list(setup.stacks), []
    for post in owed:
        if amount := min(post.amount, left[post.player]):
            left[post.player] -= amount
            taken.append(post if amount == post.amount else post._replace(amount=amount))
    return taken


def opening_state(setup: Setup) -> State:
    """The table once the forced bets are in."""
    players = len(setup.stacks)
    stacks, bets, paid, dead_money = list(setup.stacks), [0] * players, [0] * players, 0
    for kind, player, amount, dead in posts_of(setup):
        stacks[player] -= amount
        if dead:
            dead_money += amount
        else:
            paid[player] += amount
            bets[player] += 0 if kind == "ante" else amount

    # The price is the full blind even if its poster is short, and a straddle is the big blind.
    price = max(*setup.blinds, *setup.posts)
    least_raise = setup.big_blind if setup.has_small_raises else price
    betting = Round(price, max(least_raise, setup.min_bet), price, 1 if price else 0, None)
    live, acted_at = tuple(range(players)), (NOT_ACTED,) * players
    actor = next_actor(last_blind(setup), live, stacks, bets, acted_at, price)
    actor = None if setup.is_bomb_pot else actor
    return State(
        setup, (), (), tuple(stacks), tuple(bets), tuple(paid),
        dead_money, live, acted_at, betting, actor,
    )  # fmt: skip


def last_blind(setup: Setup) -> int:
    """The player who has the option."""
    if len(setup.blinds) == 2:
        return int(setup.has_heads_up_straddle)
    return len(setup.blinds) - 1 - setup.blinds[::-1].index(max(setup.blinds))
