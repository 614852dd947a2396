"""The rules and stacks that a hand starts from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from holdem_core.arguments import shown
from holdem_core.errors import InvalidInput

Structure = Literal["no-limit", "pot-limit", "fixed-limit"]
STRUCTURES: tuple[Structure, ...] = get_args(Structure)
MAX_SEATS = 10
# Keeps every sum of chips exact in JavaScript too.
MAX_CHIPS = 10**13


@dataclass(frozen=True, slots=True)
class Setup:
    """Players are in PHH order: the first sits left of the button."""

    structure: Structure
    stacks: tuple[int, ...]
    blinds: tuple[int, ...]
    """Blinds and straddles owed, whether or not the stack covers them."""
    posts: tuple[int, ...]
    """Live bets posted to enter out of turn. They do not change who acts first."""
    antes: tuple[int, ...]
    small_blind: int
    big_blind: int
    min_bet: int
    """Also the small bet in fixed-limit."""
    big_bet: int
    prizes: tuple[float, ...] = ()
    """In a tournament: those still to be won, from first place down."""
    is_bomb_pot: bool = False
    """Everyone antes, and the betting begins on the flop."""
    has_small_raises: bool = False
    """A straddle leaves the least raise at one big blind."""

    def __post_init__(self) -> None:
        if not isinstance(self.structure, str) or self.structure not in STRUCTURES:
            raise InvalidInput(f"the structure must be one of {', '.join(STRUCTURES)}")
        players = len(self.stacks)
        require_player_count(players)
        if not len(self.blinds) == len(self.posts) == len(self.antes) == players:
            raise InvalidInput("blinds, posts and antes need one entry for each player")
        require_chips("a stack", self.stacks, 1)
        require_chips("a blind", (*self.blinds, *self.posts, self.small_blind), 0)
        require_chips("an ante", self.antes, 0)
        require_chips("the big blind or least bet", (self.big_blind, self.min_bet, self.big_bet), 1)
        require_prizes(self.prizes)
        if self.is_bomb_pot and any((*self.blinds, *self.posts)):
            raise InvalidInput("a bomb pot has antes, and no blinds")

    @property
    def big_blind_player(self) -> int:
        """The second player, unless it is heads-up or nobody sits in the small blind."""
        first, second = self.blinds[:2]
        return 0 if len(self.stacks) == 2 or first == self.big_blind != second else 1

    @property
    def has_heads_up_straddle(self) -> bool:
        first, second, *others = self.blinds
        return not others and self.small_blind < self.big_blind == first < second

    @property
    def common_ante(self) -> int:
        """The ante that everyone owes. What anyone owes beyond it is dead money."""
        return min(self.antes)


class Stakes(NamedTuple):
    """What a table plays for, whoever sits at it."""

    structure: Structure
    small_blind: int
    big_blind: int
    ante: int = 0
    big_blind_ante: int = 0
    straddle: bool = False

    def setup(self, stacks: Sequence[int], *, dead_small_blind: bool = False) -> Setup:
        players, small, big = len(stacks), self.small_blind, self.big_blind
        require_player_count(players)
        require_chips("a blind", (small, big), 0)
        require_chips("an ante", (self.ante, self.big_blind_ante), 0)
        if small > big:
            raise InvalidInput(f"the small blind ({small}) is more than the big blind ({big})")
        if players == 2:
            blinds = [big, small]
        else:
            blinds = [big] if dead_small_blind else [small, big]
            blinds += [2 * big] if self.straddle else []
        antes = [self.ante] * players
        antes[0 if players == 2 or dead_small_blind else 1] += self.big_blind_ante
        owed = tuple(blinds + [0] * (players - len(blinds)))
        no_posts = (0,) * players
        return Setup(
            self.structure, tuple(stacks), owed, no_posts, tuple(antes), small, big, big, 2 * big
        )


def require_player_count(players: int) -> None:
    if not 2 <= players <= MAX_SEATS:
        raise InvalidInput(f"a hand needs 2 to {MAX_SEATS} players, not {players}")


def require_chips(what: str, amounts: Sequence[int], least: int) -> None:
    for amount in amounts:
        if type(amount) is not int or not least <= amount <= MAX_CHIPS:
            raise InvalidInput(
                f"{what} must be a whole number from {least} to {MAX_CHIPS}, not {shown(amount)}"
            )


def require_prizes(prizes: Sequence[float]) -> None:
    higher: float = MAX_CHIPS
    for prize in prizes:
        if type(prize) not in (int, float) or not 0 <= prize <= higher:
            raise InvalidInput(
                f"prizes are numbers from 0 to {MAX_CHIPS}, from first place down, "
                "and none is above the one before"
            )
        higher = prize
