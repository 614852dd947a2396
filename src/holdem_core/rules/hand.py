"""A hand: the public state, and the cards that are hidden from it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from holdem_core.arguments import listed, require_kind, shown, whole_number
from holdem_core.cards.card import DECK, Cards, require_cards, require_distinct
from holdem_core.errors import IllegalAction, InvalidInput
from holdem_core.kernel.generator import shuffled_deck
from holdem_core.rules.action import Action
from holdem_core.rules.betting import act, actor_of, legal_actions
from holdem_core.rules.observation import Observation, observe
from holdem_core.rules.posting import opening_state
from holdem_core.rules.rake import Rake
from holdem_core.rules.setup import Setup, Stakes, Structure
from holdem_core.rules.showdown import Award, awards_of
from holdem_core.rules.state import FULL_BOARD, State
from holdem_core.rules.streets import advance, replay, require_reachable


@dataclass(frozen=True, slots=True)
class Hand:
    """One hand of Hold'em. It never changes: `play` returns a new one."""

    state: State
    holes: tuple[Cards, ...] = field(repr=False)
    """Each player's cards, as far as they are known."""
    runout: Cards = field(repr=False)
    """The board as far as it is known, including cards still to come."""
    mucked: tuple[int, ...] = ()
    """Players who gave up at showdown, in order."""

    def __post_init__(self) -> None:
        require_reachable(self.state)
        require_kind("the hole cards", self.holes, tuple, "a tuple")
        for hole in self.holes:
            require_cards("a player's cards", hole, 2)
        require_cards("the runout", self.runout, FULL_BOARD)
        _require_one_deck(self.state.setup, self.holes, self.runout)
        if self.runout[: len(self.board)] != self.board:
            raise InvalidInput("the runout must begin with the board")
        require_kind("the players who mucked", self.mucked, tuple, "a tuple")
        _require_showdown(self.state, [whole_number("a player", p) for p in self.mucked])

    @staticmethod
    def deal(
        stacks: Sequence[int],
        blinds: tuple[int, int],
        seed: int | None = None,
        *,
        structure: Structure = "no-limit",
        ante: int = 0,
        big_blind_ante: int = 0,
        straddle: bool = False,
    ) -> "Hand":
        """Shuffles and deals. The first stack sits left of the button and the last has it."""
        chips = [whole_number("a stack", stack) for stack in listed("the stacks", stacks)]
        owed = [whole_number("a blind", blind) for blind in listed("the blinds", blinds)]
        if len(owed) != 2:
            raise InvalidInput("blinds must be the small blind and the big blind, such as (1, 2)")
        antes = whole_number("an ante", ante), whole_number("an ante", big_blind_ante)
        require_kind("straddle", straddle, bool, "True or False")
        stakes = Stakes(structure, owed[0], owed[1], *antes, straddle)
        if seed is None:
            deck = tuple(sorted(DECK, key=lambda _: os.urandom(8)))
        else:
            deck = shuffled_deck(seed)
        return deal_from(stakes.setup(chips), deck)

    @property
    def has_two_boards(self) -> bool:
        """Whether the players saw a second board as they bet. Only a hand from a file can."""
        return False

    @property
    def rake(self) -> Rake | None:
        """What the table takes of a pot. Only a hand from a file can have one."""
        return None

    @property
    def actor(self) -> int | None:
        """The index of the player to act."""
        return self.state.actor

    @property
    def board(self) -> Cards:
        return self.state.board

    @property
    def is_over(self) -> bool:
        return self.state.actor is None and self.awards is not None

    @property
    def awards(self) -> list[Award] | None:
        return awards_of(self.state, self.holes, self.mucked)

    @property
    def stacks(self) -> tuple[int, ...]:
        """The chips that each player has behind, with their winnings once the hand is over."""
        stacks = list(self.state.stacks)
        for _, player, amount in self.awards or ():
            stacks[player] += amount
        return tuple(stacks)

    def observation(self) -> Observation:
        """What the player to act knows."""
        return observe(self.holes[actor_of(self.state)], self.state)

    def play(self, action: Action) -> "Hand":
        """The hand after this action, and after any cards that follow from it."""
        if not isinstance(action, Action):
            legal = legal_actions(self.state).describe()
            raise IllegalAction(f"{shown(action)} is not an Action: {legal}")
        return _unchecked(advance(act(self.state, action), self.runout), self.holes, self.runout)


def deal_from(setup: Setup, deck: Cards) -> Hand:
    """Deals a card at a time from the button's left, and burns one before each street."""
    players = len(setup.stacks)
    holes = tuple(zip(deck[:players], deck[players : 2 * players], strict=True))
    _, first, second, third, _, turn, _, river = deck[2 * players : 2 * players + 8]
    runout = (first, second, third, turn, river)
    return _unchecked(advance(opening_state(setup), runout), holes, runout)


def restore(
    setup: Setup,
    holes: Sequence[Cards],
    runout: Cards,
    actions: Iterable[Action],
    mucked: Sequence[int] = (),
) -> Hand:
    """A hand from its record, which is checked in full."""
    _require_one_deck(setup, holes, runout)
    state = replay(setup, runout, actions)
    _require_showdown(state, mucked)
    return _unchecked(state, tuple(holes), runout, tuple(mucked))


def play_while_legal(hand: Hand, actions: Iterable[Action]) -> Hand:
    """Stops before the first action that the rules forbid."""
    for action in actions:
        try:
            hand = hand.play(action)
        except IllegalAction:
            break
    return hand


def decisions_of(hand: Hand) -> Iterator[tuple[Observation, Action]]:
    """What each player knew at each of their turns, and what they did."""
    state = advance(opening_state(hand.state.setup), hand.runout)
    for action in hand.state.actions:
        yield observe(hand.holes[actor_of(state)], state), action
        state = advance(act(state, action), hand.runout)


def require_board_size(board: Cards) -> None:
    if len(board) in (1, 2) or len(board) > FULL_BOARD:
        raise InvalidInput(f"a board has 0, 3, 4 or 5 cards, not {len(board)}")


def _require_one_deck(setup: Setup, holes: Sequence[Cards], runout: Cards) -> None:
    if len(holes) != len(setup.stacks) or any(len(hole) > 2 for hole in holes):
        raise InvalidInput("each player must have up to two known cards")
    require_board_size(runout)
    require_distinct(card for cards in (*holes, runout) for card in cards)


def _require_showdown(state: State, mucked: Sequence[int]) -> None:
    if mucked and (state.actor is not None or not set(mucked) <= set(state.live)):
        raise InvalidInput("only a player at showdown can muck")


_set_state, _set_holes, _set_runout, _set_mucked = (
    vars(Hand)[name].__set__ for name in Hand.__slots__
)


def _unchecked(
    state: State, holes: tuple[Cards, ...], runout: Cards, mucked: tuple[int, ...] = ()
) -> Hand:
    """For a state that the rules made. The constructor's checks would replay the whole hand."""
    hand = object.__new__(Hand)
    _set_state(hand, state)
    _set_holes(hand, holes)
    _set_runout(hand, runout)
    _set_mucked(hand, mucked)
    return hand
