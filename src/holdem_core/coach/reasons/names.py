"""What the coach calls a hand, a kind of hand and a seat."""

from holdem_core.cards.card import ACE, Cards
from holdem_core.coach.holding import backdoors_of
from holdem_core.coach.reasons.claims import Relation
from holdem_core.rules.ranking import RANK_NAMES, plural_of
from holdem_core.rules.state import FULL_BOARD
from holdem_core.strategy.hand_classes import UNPAIRED, HandClass, Kind, is_nut_card

# One of a kind, and several.
_KINDS: dict[Kind, tuple[str, str]] = {
    "air": ("no pair", "air"),
    "ace-high": ("ace-high", "ace-high"),
    "missed-draw": ("a missed draw", "missed draws"),
    "gutshot": ("a gutshot", "gutshots"),
    "straight-draw": ("a straight draw", "straight draws"),
    "flush-draw": ("a flush draw", "flush draws"),
    "low-pair": ("a low pair", "low pairs"),
    "underpair": ("a pocket pair", "pocket pairs"),
    "second-pair": ("second pair", "second pair"),
    "top-pair": ("top pair", "top pair"),
    "overpair": ("an overpair", "overpairs"),
    "two-pair": ("two pair", "two pair"),
    "trips": ("trips", "trips"),
    "set": ("a set", "sets"),
    "straight": ("a straight", "straights"),
    "flush": ("a flush", "flushes"),
    "full-house": ("a full house", "full houses"),
    "quads": ("quads", "quads"),
    "straight-flush": ("a straight flush", "straight flushes"),
    "board": ("only the board's hand", "hands that play the board"),
}
_SEATS = {
    "UTG": "under the gun",
    "LJ": "the lojack",
    "HJ": "the hijack",
    "CO": "the cutoff",
    "BTN": "the button",
    "SB": "the small blind",
    "BB": "the big blind",
}
_PAIRS = ("top", "second", "third", "fourth")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# A kicker is good if no more ranks than this beat it.
_GOOD_KICKER = 3


def seat_name(position: str) -> str:
    return _SEATS.get(position, position)


def plural_name(kind: Kind) -> str:
    """For counting: "more top pairs"."""
    name = kind_name(kind)
    return "two-pair hands" if kind == "two-pair" else name + "s" * name.endswith("pair")


def counted(count: int, noun: str) -> str:
    return f"{_NUMBERS[count]} {noun}{'s' * (count != 1)}"


def kind_name(kind: Kind) -> str:
    return _KINDS[kind][1]


def rival_name(kind: Kind, relation: Relation, own: HandClass) -> str:
    """Hands like the player's own are told apart from it."""
    if kind == "air" and relation == "better":
        return "better high cards"
    if kind == own.made == "air":
        return "weaker high cards"
    if kind == own.made and kind in ("top-pair", "second-pair", "trips", "ace-high"):
        return f"{_KINDS[kind][0]} with a {relation} kicker"
    if kind == own.made:
        return f"{'higher' if relation == 'better' else 'lower'} {kind_name(kind)}"
    return kind_name(kind)


def own_name(cards: Cards, board: Cards, held: HandClass) -> str:
    """Such as "top pair, weak kicker" or "a gutshot and two overcards"."""
    made = _made_name(cards, board, held)
    if len(board) == FULL_BOARD:
        return "a missed draw" if held.kind == "missed-draw" else made
    draws = _draw_names(cards, board, held)
    if held.made not in UNPAIRED:
        return f"{made.split(',')[0]} and {draws[0]}" if draws else made
    top = max(board).rank
    overcards = sum([card.rank > top for card in cards])
    extras = ["two overcards"] if overcards == 2 else ["an overcard"] * overcards
    if len(draws) == 1 and held.made == "ace-high" and not held.has_flush_draw:
        return f"ace-high and {draws[0]}"
    if draws:
        return " and ".join([*draws, *extras][:2])
    made = "two overcards" if overcards == 2 and held.made == "air" else made
    is_suited = cards[0].suit == cards[1].suit
    if is_suited and "flush" in backdoors_of(cards, board):
        return f"{made} and a backdoor flush draw"
    return made if overcards == 2 or held.made == "ace-high" else f"{made} and no draw"


def _made_name(cards: Cards, board: Cards, held: HandClass) -> str:
    high, ranks = max(cards).rank, sorted({card.rank for card in board})
    match held.made:
        case "air":
            return "no pair" if high in ranks else f"{RANK_NAMES[high]}-high"
        case "underpair":
            return f"pocket {plural_of(high)}"
        case "low-pair":
            paired = max([card.rank for card in cards if card.rank in ranks])
            return f"{_PAIRS[ranks[::-1].index(paired)] if paired > ranks[0] else 'bottom'} pair"
        case "top-pair":
            kicker = min(cards).rank if high == ranks[-1] else high
            above = len(set(range(kicker + 1, ACE + 1)) - set(ranks))
            quality = "weak" if above > _GOOD_KICKER else "good" if above else "top"
            return f"top pair, {quality} kicker"
        case "set" if high == ranks[-1]:
            return "top set"
        case "flush" if _has_nut_card(cards, board, 5):
            return "the nut flush"
        case _:
            return _KINDS[held.made][0]


def _draw_names(cards: Cards, board: Cards, held: HandClass) -> list[str]:
    flush = "the nut flush draw" if _has_nut_card(cards, board, 4) else "a flush draw"
    straight = "a gutshot" if held.straight_ranks == 1 else "a straight draw"
    return [flush] * held.has_flush_draw + [straight] * bool(held.straight_ranks)


def _has_nut_card(cards: Cards, board: Cards, count: int) -> bool:
    """In a suit of which there are this many."""
    suits = [card.suit for card in cards + board]
    return any(suits.count(card.suit) >= count and is_nut_card(card, board) for card in cards)
