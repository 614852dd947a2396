"""Finds a player by name, and holds it to the rules."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path

from holdem_core.arena.best_response import BestResponse
from holdem_core.arena.habits import HABITS, with_habits
from holdem_core.arena.open_player import OpenPlayer, open_bot
from holdem_core.arena.tricks import TRICKS, Player
from holdem_core.bots.bot import Bot
from holdem_core.cards.card import spell_cards
from holdem_core.errors import IllegalAction, InvalidInput
from holdem_core.rules.hand import Hand
from holdem_core.rules.observation import Observation
from holdem_core.rules.state import STREETS
from holdem_core.strategy.model import Model, load_model

_load_model = cache(load_model)


def find_player(name: str) -> Player:
    if name in TRICKS:
        return OpenPlayer(lambda seen, seed: {TRICKS[name](seen, seed): 1.0})
    bot, _, folder = name.partition("@")
    if "." in bot:
        return _import_player(name)
    model = _load_model(folder) if folder else None
    if bot in HABITS:
        return with_habits(HABITS[bot], model)
    if bot.startswith("lbr:"):
        return _best_response(model, *bot.split(":", 3)[1:])
    if ":" in bot:
        style, _, difficulty = bot.partition(":")
        return open_bot(Bot(style, difficulty, model=model))
    raise InvalidInput(
        f"'{name}' is not a player: write style:difficulty (such as balanced:hard), "
        f"lbr:style:difficulty, module.path.function, or one of {', '.join([*TRICKS, *HABITS])}"
    )


def take_turn(name: str, player: Player, hand: Hand, seed: int) -> Hand:
    """The hand after the player's action. Any fault is told with the name and the spot."""
    seen = hand.observation()
    try:
        action = player(seen, seed)
    except (Exception, SystemExit) as error:
        raise InvalidInput(
            f"{name} raised {_describe_error(error)} ({describe_spot(seen)})"
        ) from error
    try:
        return hand.play(action)
    except IllegalAction as error:
        raise IllegalAction(f"{name}: {error} ({describe_spot(seen)})") from None


def describe_spot(seen: Observation) -> str:
    cards, board = spell_cards(seen.cards), spell_cards(seen.board)
    street = f"{STREETS[seen.state.street]} {board}".strip()
    history = ", ".join(map(str, seen.state.actions)) or "the blinds"
    return f"p{seen.legal.player + 1} with {cards}, {street}, after {history}"


def _best_response(
    model: Model | None, style: str, difficulty: str = "", street: str = "turn"
) -> Player:
    if street not in STREETS[1:]:
        raise InvalidInput(f"a best response starts on the flop, turn or river, not '{street}'")
    return BestResponse(Bot(style, difficulty, model=model), STREETS.index(street)).act


def _import_player(name: str) -> Player:
    module, _, function = name.rpartition(".")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        player: Player = getattr(import_module(module), function)
    except (Exception, SystemExit) as error:
        raise InvalidInput(f"cannot load {name}: {_describe_error(error)}") from error
    if not callable(player):
        raise InvalidInput(f"{name} is not a function")
    return player


def _describe_error(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")
