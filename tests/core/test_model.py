import json

import pytest

from holdem_core import Bot, InvalidInput
from holdem_core.strategy.model import load_model, shipped_model
from holdem_core.strategy.packing import parse_steps, spell_steps

from .command_line import holdem
from .spots import spot

SHIPPED = shipped_model()


def opening_to(big_blinds):
    parameters = json.loads(json.dumps(SHIPPED.files["parameters"]))
    parameters["sizing"]["open"] = [[big_blinds] * 2] * 2
    return SHIPPED.with_files(parameters=parameters)


def test_two_models_answer_side_by_side():
    seen, candidate = spot("AsKs", ""), Bot(model=opening_to(4))
    sizes = [max(a.to for a in bot.strategy(seen)) for bot in (Bot(), candidate, Bot())]
    assert sizes == [230, 400, 230]


def test_a_saved_candidate_meets_the_shipped_model_in_the_arena(tmp_path):
    def win_rate(model, folder):
        model.save(folder)
        players = (f"balanced:hard@{folder}", "balanced:hard")
        out = holdem("arena", *players, "--hands", "20", "--jobs", "1", "--json")[1]
        return json.loads(out.splitlines()[0])["bb_per_100"]

    assert win_rate(SHIPPED, tmp_path / "v1.0") == 0
    assert win_rate(opening_to(4), tmp_path / "v1.1") != 0


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(InvalidInput, match=r"cannot read a model.*parameters\.json"):
        load_model(tmp_path)


def test_weights_are_read_back_as_they_were_written():
    steps = [*range(-400, 400), 0, 20_000]
    assert parse_steps(json.loads(json.dumps(spell_steps(steps)))) == steps
    assert spell_steps([0, -1, 1, 43]) == "()*~("
