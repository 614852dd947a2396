"""Reads PHH, the open hand-history format: one hand, or a TOML table for each of many."""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from holdem_core.cards.card import Cards, parse_cards
from holdem_core.errors import InvalidInput
from holdem_core.formats.recorded import BadHand, RecordedHand
from holdem_core.formats.transcript import Transcript
from holdem_core.rules.action import CALL, FOLD, Action
from holdem_core.rules.setup import MAX_CHIPS, Setup, Structure, require_player_count

VARIANTS: dict[str, Structure] = {"NT": "no-limit", "PT": "pot-limit", "FT": "fixed-limit"}
MAX_HAND_LENGTH = 100_000
_MAX_DECIMALS = 6
_CENTS = 2

_HEADER = re.compile(
    r"""^[ \t]*\[[ \t]*(?:([\w-]+)|"([^"\n]*)"|'([^'\n]*)')[ \t]*\][ \t]*(?:#.*)?$""", re.MULTILINE
)
_FIELD = re.compile(r"""^[ \t]*["']?[\w-]+["']?[ \t]*=""", re.MULTILINE)
_HAND_FIELD = re.compile(r"""^[ \t]*["']?(?:variant|actions)["']?[ \t]*=""", re.MULTILINE)
_AMOUNT = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?")

Fields = dict[str, Any]


def parse_phh(text: str, file_name: str) -> Iterator[RecordedHand | BadHand]:
    """Each hand is parsed by itself, so that a broken one does not take the others with it."""
    for name, start, end in _sections(text):
        hand_id = file_name if name is None else name
        try:
            fields = _parse_toml(text, start, end)
            if name is None:
                hand_id = str(fields.get("hand", file_name))
            yield _read_hand(fields, hand_id)
        except InvalidInput as error:
            yield BadHand(hand_id, str(error))


def _sections(text: str) -> Iterator[tuple[str | None, int, int]]:
    """Each hand's table name, and where its fields start and end."""
    headers = [header for header in _HEADER.finditer(text) if not (header[1] or "").startswith("_")]
    starts = [*(header.start() for header in headers), len(text)]
    if not headers or _HAND_FIELD.search(text, 0, starts[0]):
        first_field = _FIELD.search(text)
        yield None, first_field.start() if first_field else starts[0], starts[0]
    for header, end in zip(headers, starts[1:], strict=True):
        yield header[1] or header[2] or header[3] or "", header.end(), end


def _parse_toml(text: str, start: int, end: int) -> Fields:
    if end - start > MAX_HAND_LENGTH:
        raise InvalidInput(f"a hand may have at most {MAX_HAND_LENGTH:,} characters")
    try:
        fields = tomllib.loads(text[start:end], parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        cause = re.sub(r"\(at line (\d+)", r"(at the hand's line \1", str(error))
        raise InvalidInput(f"not valid TOML: {cause}") from None
    if not fields:
        raise InvalidInput("no hand was found")
    return fields


def _read_hand(fields: Fields, hand_id: str) -> RecordedHand:
    variant = _field(fields, "variant", str, "text")
    if variant.upper() not in VARIANTS:
        raise InvalidInput(f"the variant '{variant}' is not Hold'em ({', '.join(VARIANTS)})")
    lines = _field(fields, "actions", list, "a list")
    if not all(isinstance(line, str) for line in lines):
        raise InvalidInput("each of the 'actions' must be text")
    actions = [line.partition("#")[0].lower().split() for line in lines]
    structure = VARIANTS[variant.upper()]
    amounts = _read_amounts(fields, structure)
    bets = [_amount("a bet", Decimal(a[2])) for a in actions if _is_bet(a)]
    scale = _chips_per_unit([*(x for column in amounts.values() for x in column), *bets])
    chips = {name: [int(x * scale) for x in column] for name, column in amounts.items()}

    reader = _ActionReader(_read_setup(structure, chips), scale)
    for number, (line, words) in enumerate(zip(lines, actions, strict=True), 1):
        try:
            reader.read(words)
        except InvalidInput as error:
            raise InvalidInput(f"action {number} '{line}': {error}") from None
    return reader.transcript.finish(hand_id, _read_players(fields, len(chips["starting_stacks"])))


def _field(fields: Fields, name: str, kind: type, described: str) -> Any:
    if name not in fields:
        raise InvalidInput(f"'{name}' is missing")
    if not isinstance(fields[name], kind):
        raise InvalidInput(f"'{name}' must be {described}")
    return fields[name]


def _read_players(fields: Fields, count: int) -> tuple[str, ...]:
    if "players" not in fields:
        return ()
    names = _field(fields, "players", list, "a list")
    if len(names) != count:
        raise InvalidInput(f"'players' has {len(names)} entries for {count} players")
    return tuple(map(str, names))


def _read_amounts(fields: Fields, structure: Structure) -> dict[str, list[Decimal]]:
    players = len(_field(fields, "starting_stacks", list, "a list"))
    require_player_count(players)
    amounts = {}
    for name in ("starting_stacks", "blinds_or_straddles", "antes"):
        column = _field(fields, name, list, "a list")
        if len(column) != players:
            raise InvalidInput(f"'{name}' has {len(column)} entries for {players} players")
        amounts[name] = [_amount(f"each of '{name}'", value) for value in column]
    sizes = ("small_bet", "big_bet") if structure == "fixed-limit" else ("min_bet",)
    amounts["bets"] = [_amount(f"'{name}'", _field(fields, name, object, "")) for name in sizes]
    return amounts


def _amount(what: str, value: object) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise InvalidInput(f"{what} must be a number, not {value!r}")
    amount = Decimal(value)
    if not amount.is_finite() or not -MAX_CHIPS <= amount <= MAX_CHIPS:
        raise InvalidInput(f"{what} must be a number up to {MAX_CHIPS}, not {value}")
    if amount != round(amount, _MAX_DECIMALS):
        raise InvalidInput(f"{what} may have at most {_MAX_DECIMALS} decimals, not {value}")
    return amount


def _chips_per_unit(amounts: list[Decimal]) -> int:
    """Whole chips, unless the amounts are money: then cents, or finer where they need it."""
    places = max(-int(amount.normalize().as_tuple().exponent) for amount in amounts)
    is_money = places > 0 or any(amount.as_tuple().exponent == -_CENTS for amount in amounts)
    return int(10 ** max(places, _CENTS)) if is_money else 1


def _read_setup(structure: Structure, chips: dict[str, list[int]]) -> Setup:
    stacks, owed, antes = chips["starting_stacks"], chips["blinds_or_straddles"], chips["antes"]
    min_bet = chips["bets"][0]
    big_bet = chips["bets"][1] if structure == "fixed-limit" else 2 * min_bet
    # A negative blind is a post made out of turn.
    small, big = (max(blind, 0) for blind in owed[:2])
    if not big:
        small, big = 0, small or min_bet
    if len(stacks) == 2:
        owed, antes = owed[::-1], antes[::-1]
    blinds, posts = tuple(max(x, 0) for x in owed), tuple(max(-x, 0) for x in owed)
    return Setup(
        structure, tuple(stacks), blinds, posts, tuple(antes),
        small or big // 2, big, min_bet, big_bet,
    )  # fmt: skip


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
