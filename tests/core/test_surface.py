"""The public surface, held to docs/reference.md. What is released must keep working: only add."""

import inspect
import json
import re

import pytest
import typer

import holdem_core
from holdem_core import Action, Bot, Hand, equity, read_hands, review_hand, solve
from holdem_core.cli.main import app
from holdem_core.strategy.styles import DIFFICULTIES, STYLES
from tests.core.command_line import holdem
from tests.core.test_phh import DEAL, phh
from tests.core.test_stars import CASH
from tools.paths import ROOT

REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
NAMES = "Action Bot Hand IllegalAction InvalidInput Observation equity read_hands review_hand solve"
SIGNATURES = {
    Hand.deal: "stacks, blinds, seed=None, *, structure='no-limit', ante=0, big_blind_ante=0, "
    "straddle=False",
    Hand.play: "action",
    Hand.observation: "",
    Action.fold: "",
    Action.call: "",
    Action.raise_to: "amount",
    Bot: "style='balanced', difficulty='hard', *, model=None",
    Bot.act: "observation, seed",
    Bot.strategy: "observation, seed=0",
    equity: "hands, board='', dead='', *, trials=None, seed=0",
    read_hands: "path, on_error=None",
    type(CASH).in_units: "chips",
    review_hand: "hand, player=None, *, solve_turns=False",
    solve: "board, pot, stack, oop, ip, *, bets=None, raises=None, full=False, quick=False, "
    "structure='no-limit', big_blind=None, rake=0, rake_cap=None, locks=()",
}
FLAGS = {
    "serve": "--port --lan",
    "replay": "--json",
    "convert": "--to",
    "equity": "--board --dead --trials --seed --json",
    "solve": "--board --pot --stack --oop --ip --bets --raises --full --quick --structure "
    "--big-blind --rake --rake-cap --lock --line --json",
    "advise": "--bot --json",
    "review": "--player --opponents --solve-turns --jobs --json",
    "arena": "--hands --seed --stack --structure --jobs --json",
}
DECISION = "player street action price equity options advice loss_bb grade method sentence"
BY_POSITION = ("raise_first_in", "limp_first_in", "big_blind_defence")
ARENA = (
    "player bb_per_100 ci95 hands deals vpip pfr three_bet aggression continuation_bet "
    "went_to_showdown won_at_showdown mean_bet_size slow_play bet_frequency fold_to_three_bet "
    "fold_to_bet_flop fold_to_bet_turn fold_to_bet_river ends_preflop multiway_flop"
)
ROUTES = "play history stats opponents train solve equity learn settings review spot self-check"


def section(heading):
    return REFERENCE.partition(f"# {heading}")[2].partition("\n#")[0]


def quoted(text):
    return set(re.findall(r"[\w-]+", " ".join(re.findall("`[^`]+`", text))))


def test_the_package_offers_the_listed_names_and_no_others():
    assert dir(holdem_core) == holdem_core.__all__ == NAMES.split()
    assert all(getattr(holdem_core, name).__name__ == name for name in NAMES.split())
    assert set(NAMES.split()) <= quoted(section("Python"))


@pytest.mark.parametrize("function", SIGNATURES, ids=lambda function: function.__qualname__)
def test_a_signature_is_as_listed(function):
    given = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in given if each.name != "self"]
    signature = f"({SIGNATURES[function]})"
    assert str(inspect.Signature(bare)) == signature
    assert function.__name__ + signature.replace("'", '"') in section("Python")


def test_the_listed_attributes_are_there():
    hand = Hand.deal([200] * 2, (1, 2), seed=7)
    (decision,) = review_hand(hand.play(Action.fold()))
    for value, names in [
        (hand, "actor is_over stacks board"),
        (hand.observation(), "cards board pot stacks bets big_blind legal"),
        (hand.observation().legal, "player call raise_to"),
        (equity(["AA", "KK"], trials=9), "equity stderr exact trials"),
        (CASH, "id players hero time finishing_stacks"),
        (decision, DECISION),
        (decision.options[0], "action ev stderr"),
    ]:
        assert [name for name in names.split() if not hasattr(value, name)] == []
        assert set(names.split()) <= quoted(REFERENCE)


def test_the_styles_and_difficulties_are_those_listed():
    styles, difficulties = section("Python").partition("Styles:")[2].split("Difficulties:")
    assert (quoted(styles), quoted(difficulties)) == (set(STYLES), set(DIFFICULTIES))


def test_the_commands_have_the_listed_flags_and_no_others():
    commands = typer.main.get_command(app).commands
    flags = {
        name: " ".join(flag for each in command.params for flag in each.opts if flag[0] == "-")
        for name, command in commands.items()
    }
    assert flags == FLAGS
    headings = re.findall(r"^### `holdem (\w+)(.*)`", REFERENCE, re.MULTILINE)
    assert {name: " ".join(re.findall(r"--[\w-]+", rest)) for name, rest in headings} == FLAGS


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("replay FILE", "id over stacks legal player call raise_to"),
        ("replay absent", "id error"),
        ("equity AA KK --trials 9", "equity stderr exact trials"),
        ("advise FILE", "id player strategy f cc"),
        ("review FILE", f"id {DECISION} action ev stderr"),
        (
            "review FILE --opponents nit",
            f"id {DECISION} action ev stderr basis sound_ev character_ev",
        ),
        ("arena always-call always-all-in --hands 2 --jobs 1", ARENA),
    ],
)
def test_json_has_the_listed_keys_and_no_others(tmp_path, command, keys):
    path = tmp_path / "hand.phh"
    path.write_text(phh([*DEAL, "p3 f", "p1 cbr 100"]).replace("KhKd", "As9s"))
    _, out, _ = holdem(*[path if word == "FILE" else word for word in command.split()], "--json")
    found = set(re.findall(r'"(\w+)":', out))
    positional = {key for key in found if key.startswith(BY_POSITION)}
    assert json.loads(out.splitlines()[0])
    assert found - positional == set(keys.split())
    assert found - positional <= quoted(REFERENCE)
    assert {key.rpartition("_")[2] for key in positional} <= quoted(REFERENCE)


def test_the_page_has_the_listed_routes_and_no_others():
    source = (ROOT / "web" / "app" / "route.ts").read_text(encoding="utf-8")
    tables = source[source.index("const ROUTES") : source.index("type RouteName")]
    assert set(re.findall(r'"([a-z-]+)"', tables)) == set(ROUTES.split())
    assert set(re.findall(r"`#/([a-z-]+)", section("The page"))) == set(ROUTES.split())
