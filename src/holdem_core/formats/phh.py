"""Reads PHH, the open hand-history format: one hand, or a TOML table for each of many."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import chain, pairwise

from holdem_core.cards.card import Cards, parse_cards
from holdem_core.errors import InvalidInput
from holdem_core.formats.amounts import chips_per_unit, require_amount
from holdem_core.formats.phh_details import (
    Fields,
    read_column,
    read_field,
    read_words,
    with_details,
)
from holdem_core.formats.phh_result import read_winnings, with_winnings
from holdem_core.formats.phh_tables import table_headers, table_name
from holdem_core.formats.recorded import (
    BadHand,
    OtherGame,
    RecordedHand,
    bad_hand,
    require_hand_length,
)
from holdem_core.formats.transcript import Transcript
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.setup import Setup, Structure, require_player_count, require_prizes

VARIANTS: dict[str, Structure] = {"NT": "no-limit", "PT": "pot-limit", "FT": "fixed-limit"}

_FIELD = re.compile(r"""^[ \t]*["']?[\w-]+["']?[ \t]*=""", re.MULTILINE)
_HAND_FIELD = re.compile(r"""^[ \t]*["']?(?:variant|actions)["']?[ \t]*=""", re.MULTILINE)
_AMOUNT = re.compile(r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?")
_VARIANT_LINE = re.compile(
    r"""^[ \t]*variant[ \t]*=[ \t]*["'][\w/]+["'][ \t]*(?:#.*)?$""", re.MULTILINE
)
# The time and memory that tomllib takes grow with the square of the parts in a dotted key.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
_QUOTED_OR_NO_BREAK_SPACE = re.compile(r"""("(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?)|\xa0""")
_OTHER_VARIANTS = ("NS", "PO", "FO/8", "F7S", "F7S/8", "FR", "N2L1D", "F2L3D", "FB")
_UNKNOWN_STACK = Decimal("inf")
_DEEP_STACK_IN_BETS = 100


def parse_phh(text: str, file_name: str) -> Iterator[RecordedHand | BadHand]:
    """Each hand is parsed by itself, so that a broken one does not take the others with it."""
    for name, start, end in _sections(text):
        hand_id = file_name if name is None else name
        try:
            fields = _parse_toml(text, start, end)
            if name is None:
                hand_id = read_words("hand", fields.get("hand", file_name))
            if fields.get("variant") in _OTHER_VARIANTS:
                yield OtherGame(hand_id, _not_holdem(fields["variant"]))
            else:
                yield _read_hand(fields, hand_id)
        except InvalidInput as error:
            yield bad_hand(hand_id, error)


def has_variant_line(text: str) -> bool:
    return bool(_VARIANT_LINE.search(text))


def table_starts(text: str) -> list[int]:
    return [header.start() for header in table_headers(text, has_more=True)]


def _not_holdem(variant: str) -> str:
    return f"the variant '{variant}' is not Hold'em ({', '.join(VARIANTS)})"


def _sections(text: str) -> Iterator[tuple[str | None, int, int]]:
    """Each hand's table name, and where its fields start and end."""
    for header, following in pairwise(chain([None], table_headers(text), [None])):
        end = following.start() if following else len(text)
        if header:
            yield table_name(header), header.end(), end
        elif not following or _HAND_FIELD.search(text, 0, end):
            first_field = _FIELD.search(text, 0, end)
            yield None, first_field.start() if first_field else end, end


def _parse_toml(text: str, start: int, end: int) -> Fields:
    require_hand_length(end - start)
    toml = _with_plain_spaces(text[start:end])
    if _DEEP_KEY.search(toml):
        raise InvalidInput("a key has too many dotted parts")
    try:
        fields = tomllib.loads(toml, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        cause = re.sub(r"\(at line (\d+)", r"(at the hand's line \1", str(error))
        raise InvalidInput(f"this PHH hand is mistyped or cut short: {cause}") from None
    if not fields:
        raise InvalidInput("no hand was found")
    return fields


def _with_plain_spaces(toml: str) -> str:
    """Web pages put no-break spaces between words, where TOML allows none."""
    if "\xa0" not in toml:
        return toml
    return _QUOTED_OR_NO_BREAK_SPACE.sub(lambda found: found[1] or " ", toml)


def _read_hand(fields: Fields, hand_id: str) -> RecordedHand:
    variant = read_field(fields, "variant", str, "text")
    if variant.upper() not in VARIANTS:
        raise InvalidInput(_not_holdem(variant))
    lines = read_field(fields, "actions", list, "a list")
    if not all(isinstance(line, str) for line in lines):
        raise InvalidInput("each of the 'actions' must be text")
    amounts = _read_amounts(fields, VARIANTS[variant.upper()])
    actions = [_words(line) for line in lines]
    bets = [require_amount("a bet", Decimal(a[2])) for a in actions if _is_bet(a)]
    known = [x for column in amounts.values() for x in column if x.is_finite()]
    amounts["starting_stacks"] = _with_deep_stacks(amounts, bets)
    hand = _play(fields, hand_id, amounts, chips_per_unit([*known, *bets]))
    return hand if hand.payout else _with_result(hand, fields, amounts)


def _with_result(
    hand: RecordedHand, fields: Fields, amounts: dict[str, list[Decimal]]
) -> RecordedHand:
    """The result may call for finer chips or other antes. Neither changes the hand's identity."""
    winnings = read_winnings(hand, fields)
    if winnings is None:
        return hand
    scale = max(hand.chips_per_unit, chips_per_unit(winnings))

    def replayed(amounts: dict[str, list[Decimal]]) -> RecordedHand:
        return replace(_play(fields, hand.id, amounts, scale), key=hand.identity)

    try:
        return with_winnings(hand if scale == hand.chips_per_unit else replayed(amounts), winnings)
    except InvalidInput:
        if fields.get("ante_trimming_status") is True:
            raise
    # Untrimmed, a player who is short of the ante can win all antes, as if theirs were less.
    stacks = amounts["starting_stacks"][:: -1 if len(hand.holes) == 2 else 1]
    antes = list(map(min, amounts["antes"], stacks))
    return with_winnings(replayed({**amounts, "antes": antes}), winnings)


def _play(
    fields: Fields, hand_id: str, amounts: dict[str, list[Decimal]], scale: int
) -> RecordedHand:
    chips = {name: [int(x * scale) for x in column] for name, column in amounts.items()}
    setup = _read_setup(VARIANTS[fields["variant"].upper()], chips, _read_prizes(fields))
    reader = _ActionReader(replace(setup, is_bomb_pot=fields.get("_bomb_pot") is True), scale)
    for number, line in enumerate(fields["actions"], 1):
        try:
            reader.read(_words(line))
        except InvalidInput as error:
            raise InvalidInput(f"action {number} '{line}': {error}") from None
    stacks = fields["starting_stacks"]
    names = read_column(fields, "players", len(stacks)) if "players" in fields else []
    hand = reader.transcript.finish(hand_id, tuple(read_words("players", name) for name in names))
    unknown = tuple(player for player, stack in enumerate(stacks) if stack == _UNKNOWN_STACK)
    return with_details(hand, fields, chips, unknown)


def _words(action: str) -> list[str]:
    return action.partition("#")[0].lower().split()


def _with_deep_stacks(amounts: dict[str, list[Decimal]], bets: list[Decimal]) -> list[Decimal]:
    """What stands in for an unknown stack covers every other, and is never all in."""
    stacks = amounts["starting_stacks"]
    most_paid = sum(bets) + max(amounts["antes"]) + max(map(abs, amounts["blinds_or_straddles"]))
    step = _DEEP_STACK_IN_BETS * (amounts["bets"][0] or 1)
    deep = max([(2 * most_paid // step + 1) * step, *(x for x in stacks if x.is_finite())])
    return [stack if stack.is_finite() else deep for stack in stacks]


def _read_amounts(fields: Fields, structure: Structure) -> dict[str, list[Decimal]]:
    stacks = read_field(fields, "starting_stacks", list, "a list")
    require_player_count(len(stacks))
    amounts = {
        "starting_stacks": [
            x if x == _UNKNOWN_STACK else require_amount("each of 'starting_stacks'", x)
            for x in stacks
        ]
    }
    own = [name for name in ("_collected", "_cash_out_fees", "_insurance") if name in fields]
    for name in ("blinds_or_straddles", "antes", *own):
        column = read_column(fields, name, len(stacks))
        amounts[name] = [require_amount(f"each of '{name}'", value) for value in column]
    sizes = ("small_bet", "big_bet") if structure == "fixed-limit" else ("min_bet",)
    amounts["bets"] = [
        require_amount(f"'{name}'", read_field(fields, name, object, "")) for name in sizes
    ]
    for name in ("_stakes", "_rake", "_drop"):
        values = fields.get(name, [])
        values = values if isinstance(values, list) else [values]
        amounts[name] = [require_amount(f"'{name}'", value) for value in values]
    return amounts


def _read_prizes(fields: Fields) -> tuple[float, ...]:
    listed = read_field(fields, "_prizes", list, "a list") if "_prizes" in fields else []
    amounts = [require_amount("each of '_prizes'", prize) for prize in listed]
    prizes = [int(x) if x == int(x) else float(x) for x in amounts]
    require_prizes(prizes)
    return tuple(prizes[: len(fields["starting_stacks"])])


def _read_setup(
    structure: Structure, chips: dict[str, list[int]], prizes: tuple[float, ...]
) -> Setup:
    stacks, owed, antes = chips["starting_stacks"], chips["blinds_or_straddles"], chips["antes"]
    min_bet = chips["bets"][0]
    big_bet = chips["bets"][1] if structure == "fixed-limit" else 2 * min_bet
    small, big = chips["_stakes"] if len(chips["_stakes"]) == 2 else implied_stakes(owed, min_bet)
    if len(stacks) == 2:
        owed, antes = owed[::-1], antes[::-1]
    blinds, posts = tuple(max(x, 0) for x in owed), tuple(max(-x, 0) for x in owed)
    return Setup(
        structure, tuple(stacks), blinds, posts, tuple(antes),
        small, big, min_bet, big_bet, prizes,
    )  # fmt: skip


def implied_stakes(owed: list[int], min_bet: int) -> tuple[int, int]:
    """The small and big blind that `blinds_or_straddles` suggests."""
    # A negative blind is a post made out of turn.
    small, big = (max(blind, 0) for blind in owed[:2])
    if not big:
        small, big = 0, small or min_bet
    return small or big // 2, big


def _is_bet(words: list[str]) -> bool:
    return len(words) == 3 and words[1] == "cbr" and bool(_AMOUNT.fullmatch(words[2]))


class _ActionReader:
    def __init__(self, setup: Setup, scale: int) -> None:
        self.transcript = Transcript(setup, scale)
        self._scale = scale
        self._players = {f"p{player + 1}": player for player in range(len(setup.stacks))}
        self._undealt = list(self._players)

    def read(self, words: list[str]) -> None:
        if words[:2] == ["d", "dh"] and len(words) > 3:
            self._deal_hole(words[2], "".join(words[3:]))
        elif words and self._undealt:
            raise InvalidInput(f"{self._undealt[0]} has not been dealt in")
        elif words:
            self._read_after_deal(words)

    def _read_after_deal(self, words: list[str]) -> None:
        transcript = self.transcript
        match words:
            case ["d", "db", *cards]:
                if "?" in "".join(cards):
                    raise InvalidInput("board cards must be known")
                transcript.deal_board(parse_cards("".join(cards)))
            case [name, "f" | "cc" as kind]:
                transcript.play(self._player(name), FOLD if kind == "f" else CALL)
            case [name, _, amount] if _is_bet(words):
                to = int(Decimal(amount) * self._scale)
                transcript.play(self._player(name), Action.raise_to(to))
            case [name, "sm"]:
                transcript.muck(self._player(name))
            case [name, "sm", *cards]:
                shown = () if cards == ["-"] else _known_cards("".join(cards))
                transcript.show(self._player(name), shown)
            case _:
                raise InvalidInput("not a Hold'em action, such as 'p1 cc' or 'p2 cbr 300'")

    def _deal_hole(self, name: str, cards: str) -> None:
        player = self._player(name)
        if name not in self._undealt:
            raise InvalidInput(f"{name} was already dealt in")
        self._undealt.remove(name)
        self.transcript.learn_cards(player, _known_cards(cards))

    def _player(self, name: str) -> int:
        if name not in self._players:
            raise InvalidInput(f"there is no player {name} among the {len(self._players)}")
        return self._players[name]


def _known_cards(text: str) -> Cards:
    cards = parse_cards(text.replace("??", ""))
    count = len(cards) + text.count("??")
    if count != 2:
        raise InvalidInput(f"a player has 2 cards, not {count}")
    return cards
