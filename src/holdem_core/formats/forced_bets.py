"""Works out who was dealt in and what each owed, from what a history says was posted."""

from collections import Counter
from collections.abc import Iterator

from holdem_core.errors import InvalidInput
from holdem_core.formats.events import BETTING, POSTS, RUNS, Event, Heading, Seat
from holdem_core.rules.setup import Setup, require_player_count


def dealt_in(seats: list[Seat], events: list[Event]) -> list[Seat]:
    """In PHH order. A seat can be listed and get no cards, or be away and still be dealt in."""
    took_part = {event.name for event in events if event.kind != "said"}
    is_finished = any(event.kind in ("total", "end") for event in events)
    players = [s for s in seats if s.name in took_part or not (is_finished or s.is_away)]
    if is_finished and not any(e.kind in BETTING or e.cards for e in events):
        raise InvalidInput("the hand was called off before anyone played")
    require_player_count(len(players))
    big = next((event.name for event in events if event.kind == "big blind"), None)
    return players[::-1] if len(players) == 2 and players[1].name == big else players


def read_setup(heading: Heading, players: list[Seat], events: list[Event], scale: int) -> Setup:
    """A cap game is played as if nobody had more than the cap."""
    names = [seat.name for seat in players]
    stacks = [int(min(seat.stack, heading.cap or seat.stack) * scale) for seat in players]
    posted = [
        (kind, names.index(e.name), int(e.amount * scale)) for kind, e in _named_posts(events)
    ]
    is_limit = heading.structure == "fixed-limit"
    if heading.stakes:
        low, high = (int(stake * scale) for stake in heading.stakes)
    else:
        low, high = _implied_blinds(posted, stacks, events, scale)
        low, high = (high, 2 * high) if is_limit else (low, high)
    forced = _ForcedBets(stacks, *((low // 2, low) if is_limit else (low, high)))
    for post in posted:
        forced.post(*post)
    is_bomb_pot = forced.leaves_two_with_chips() and _begins_on_the_flop(events)
    if not is_bomb_pot:
        forced.add_unposted_blinds()
    min_bet = low if is_limit and forced.big != high else forced.big
    return Setup(
        heading.structure, tuple(stacks), tuple(forced.blinds), tuple(forced.posts),
        forced.antes(), forced.small, forced.big, min_bet,
        high if is_limit and min_bet == low else 2 * min_bet, is_bomb_pot=is_bomb_pot,
    )  # fmt: skip


def _named_posts(events: list[Event]) -> Iterator[tuple[str, Event]]:
    """Some rooms say of a post only that it was all in."""
    posts = [event for event in events if event.kind in POSTS]
    has_antes = any(post.kind == "ante" for post in posts)
    for at, post in enumerate(posts):
        kind = post.kind
        if kind == "all-in post":
            if has_antes and not any(e.name == post.name for e in posts[:at]):
                kind = "ante"
            elif any(e.kind in ("big blind", kind) for e in posts[at + 1 :]):
                kind = "small blind"
            else:
                kind = "big blind"
        yield kind, post


def _implied_blinds(
    posted: list[tuple[str, int, int]], stacks: list[int], events: list[Event], scale: int
) -> tuple[int, int]:
    """A big blind that is all in may be short. Then the first call, or the small blind, tells."""
    first = {kind: (player, chips) for kind, player, chips in reversed(posted)}
    small, ante = (first.get(kind, (0, 0))[1] for kind in ("small blind", "ante"))
    player, big = first.get("big blind", (0, 0))
    if not big:
        big = 2 * small or ante or 1
    elif sum([chips for _, poster, chips in posted if poster == player]) >= stacks[player]:
        entry = next((e for e in events if e.kind in BETTING and e.amount), None)
        called = int(entry.amount * scale) if entry and entry.kind.startswith("calls") else 0
        big = max(big, 2 * small, called)
    return small or big // 2, big


def _begins_on_the_flop(events: list[Event]) -> bool:
    steps = [e.kind for e in events if e.kind in (*POSTS, *BETTING, *RUNS, "deals")]
    after_antes = next((kind for kind in steps if kind != "ante"), None)
    return after_antes in (RUNS[0], "deals") and "ante" in steps


class _ForcedBets:
    def __init__(self, stacks: list[int], small: int, big: int) -> None:
        self.small, self.big = small, big
        self.blinds, self.posts = [0] * len(stacks), [0] * len(stacks)
        self._stacks, self._left = stacks, list(stacks)
        self._first_antes: dict[int, int] = {}
        self._dead = Counter[int]()
        self._posters: dict[str, int] = {}

    def post(self, kind: str, player: int, chips: int) -> None:
        # A blind who straddles tops up to the amount.
        self._left[player] -= chips - (self.blinds[player] if kind == "straddle" else 0)
        if self._left[player] < 0:
            raise InvalidInput(f"p{player + 1} posts more than their stack")
        is_in_turn = not self._posters.keys() & {kind, "big blind"}
        if kind == "ante" and player not in self._first_antes:
            self._first_antes[player] = chips
        elif kind == "small blind" and is_in_turn:
            self.blinds[player] = self.small = self._owed(player, chips, self.small)
            self._posters[kind] = player
        elif kind == "big blind" and is_in_turn:
            self.blinds[player] = self.big = self._owed(player, chips, self.big)
            self._posters[kind] = player
        elif kind == "straddle":
            self.blinds[player] = self._owed(player, chips, 2 * max(self.blinds))
            self.posts[player] = 0
        elif kind in ("big blind", "late blind"):
            self.posts[player] = min(chips, self.big)
            self._dead[player] += chips - self.posts[player]
        else:
            self._dead[player] += chips

    def leaves_two_with_chips(self) -> bool:
        return sum(map(bool, self._left)) > 1

    def add_unposted_blinds(self) -> None:
        """A player whom the ante put all in posts no blind, but the others pay it in full."""
        small, big = self._posters.get("small blind"), self._posters.get("big blind")
        is_heads_up = len(self.blinds) == 2
        if big is None:
            big = 0 if is_heads_up or (small is None and self._left[1]) else 1
            if self._left[big]:
                raise InvalidInput("nobody posts the big blind")
            self.blinds[big] = self.big
        before = 1 if is_heads_up else big - 1
        if small is None and before >= 0 and not self._left[before] and not self.blinds[before]:
            self.blinds[before] = self.small

    def antes(self) -> tuple[int, ...]:
        first, players = self._first_antes, range(len(self._stacks))
        common = 0
        if len(first) == len(players):
            in_full = [chips for player, chips in first.items() if chips < self._stacks[player]]
            common = min(in_full, default=max(first.values()))
        return tuple(max(first.get(player, 0), common) + self._dead[player] for player in players)

    def _owed(self, player: int, chips: int, usual: int) -> int:
        return chips if self._left[player] else max(chips, usual)
