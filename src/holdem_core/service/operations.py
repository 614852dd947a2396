"""One function for each request."""

import json
import sys
from collections.abc import Callable
from importlib import import_module

from holdem_core.bots.bot import Thought, pick
from holdem_core.cards.card import DECK, Cards
from holdem_core.errors import IllegalAction, InvalidInput
from holdem_core.kernel.generator import shuffled_deck
from holdem_core.kernel.library import ffi
from holdem_core.kernel.matchup import Part
from holdem_core.rules.action import parse_action
from holdem_core.rules.hand import deal_from
from holdem_core.rules.seating import Seating, first_seating, next_seating
from holdem_core.service.lab import equity, exact, inspect, read_matchup
from holdem_core.service.records import Json, read_hand, read_observation, read_stakes
from holdem_core.service.summary import holdings, summarise
from holdem_core.service.view import write_view
from holdem_core.strategy.styles import traits_of


def answer(request_json: str) -> str:
    """Refuses bad poker with an error. A request that breaks the protocol's types raises."""
    request = json.loads(request_json)
    try:
        if request["op"] not in _OPERATIONS:
            raise InvalidInput(f"there is no operation '{request['op']}'")
        outcome = {"reply": _OPERATIONS[request["op"]](request)}
    except IllegalAction as error:
        outcome = {"error": {"kind": "illegal-action", "message": str(error)}}
    except InvalidInput as error:
        outcome = {"error": {"kind": "invalid-input", "message": str(error)}}
    return json.dumps(outcome, separators=(",", ":"))


def _deal(request: Json) -> Json:
    stacks, after = request["stacks"], request["after"]
    occupied = [seat for seat, stack in enumerate(stacks) if stack]
    if isinstance(after, int):
        seating = first_seating(occupied, after)
    else:
        seating = next_seating(occupied, Seating(**after))
    setup = read_stakes(request["stakes"]).setup(
        [stacks[seat] for seat in seating.order], dead_small_blind=seating.is_small_blind_dead
    )
    hand = deal_from(setup, _read_deck(request["deck"]))
    seat = request["viewerSeat"]
    viewer = seating.order.index(seat) if seat in seating.order else None
    return {**write_view(hand, viewer), "seating": seating._asdict()}


def _read_deck(deck: list[int] | Json) -> Cards:
    if isinstance(deck, dict):
        return shuffled_deck(deck["seed"], deck["stream"])
    if sorted(deck) != list(DECK):
        raise InvalidInput("a deck must hold each of the 52 cards once")
    return tuple([DECK[card] for card in deck])


def _play(request: Json) -> Json:
    hand = read_hand(request["hand"]).play(parse_action(request["action"]))
    return write_view(hand, request["viewer"], len(hand.state.actions))


def _view(request: Json) -> Json:
    return write_view(read_hand(request["hand"]), request["viewer"])


def _decide(request: Json) -> Json:
    thought, seed = _read_thought(request), request["seed"]
    strategy = thought.strategy(request.get("tally") or thought.tally(seed))
    return {
        "action": str(pick(strategy, seed)),
        "strategy": {str(action): chance for action, chance in strategy.items()},
    }


def _read_thought(request: Json) -> Thought:
    traits = traits_of(request["style"], request["difficulty"])
    return Thought(read_observation(request["observation"]), traits)


def _tally(request: Json) -> Json:
    job, part = request["job"], Part(request["part"], request["parts"])
    if job["op"] == "equity":
        return {"tally": read_matchup(job).sample(job["trials"], job["seed"], part)}
    return {"tally": _read_thought(job).tally(job["seed"], part)}


def _about(_: Json) -> Json:
    version = ".".join(map(str, sys.version_info[:3]))
    is_wasm = sys.platform == "emscripten" and ffi.sizeof("void *") == 4
    return {
        "runtime": f"CPython {version} on {sys.platform}",
        "kernel": "wasm32" if is_wasm else "native",
    }


def _late(module: str, name: str) -> Callable[[Json], Json]:
    """An operation that loads on first use, so that a worker's start does not pay for it."""

    def operate(request: Json) -> Json:
        reply: Json = getattr(import_module(f"holdem_core.service.{module}"), name)(request)
        return reply

    return operate


_OPERATIONS: dict[str, Callable[[Json], Json]] = {
    "deal": _deal,
    "play": _play,
    "view": _view,
    "decide": _decide,
    "equity": equity,
    "exact": exact,
    "inspect": inspect,
    "tally": _tally,
    "summarise": summarise,
    "holdings": holdings,
    **{
        op: _late("coach", op)
        for op in ("decisions", "odds", "review", "solve", "explain", "retry", "beliefs")
    },
    "abandon": _late("coach", "abandon"),
    **{op: _late("training", op) for op in ("chart", "puzzle", "quiz")},
    "about": _about,
    "import": _late("files", "import_hands"),
    "export": _late("files", "export_hands"),
}
