"""All that is trained or tuned, as one value. The shipped model's files are the twin's too."""

import json
import os
from array import array
from collections.abc import Mapping
from functools import cache
from typing import Any

from holdem_core.errors import InvalidInput
from holdem_core.kernel.rows import Weights
from holdem_core.strategy.packing import parse_steps
from holdem_core.strategy.parameters import parse_parameters
from holdem_core.strategy.styles import Traits, parse_traits

Folder = str | os.PathLike[str]
Network = Mapping[str, Weights]

_FILES = ("parameters", "styles", "preflop", "preflop_realisation", "leading", "facing")


class Model:
    """It never changes, so whatever is worked out from it can be cached by its identity."""

    def __init__(self, files: Mapping[str, Any]) -> None:
        self.files = files
        """The content of each JSON file, by its name."""
        self.parameters = parse_parameters(files["parameters"])
        self._networks: dict[str, Network] = {}
        self.balanced = self.traits("balanced", "hard")
        """The policy with no leaning. A stranger is taken to play so."""

    def traits(self, style: str, difficulty: str) -> Traits:
        return parse_traits(self.files["styles"], style, difficulty)

    def network(self, name: str) -> Network:
        if name not in self._networks:
            self._networks[name] = _parse_network(self.files[name])
        return self._networks[name]

    def with_files(self, **files: Any) -> "Model":
        return Model({**self.files, **files})

    def save(self, folder: Folder) -> None:
        os.makedirs(folder, exist_ok=True)  # noqa: PTH103
        for name, content in self.files.items():
            with open(_path(folder, name), "w", encoding="utf-8", newline="\n") as file:
                print(json.dumps(content, separators=(",", ":")), file=file)


def load_model(folder: Folder) -> Model:
    files = {}
    try:
        for name in _FILES:
            with open(_path(folder, name), encoding="utf-8") as file:
                files[name] = json.load(file)
        return Model(files)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InvalidInput(f"cannot read a model from {folder}: {error}") from error


@cache
def shipped_model() -> Model:
    return load_model(os.path.join(os.path.dirname(__file__), "data"))


def _path(folder: Folder, name: str) -> str:
    return os.path.join(folder, f"{name}.json")


def _parse_network(stored: Mapping[str, Any]) -> Network:
    step = 1 / stored["stepsPerUnit"]
    tables = {key: list(map(parse_steps, lines)) for key, lines in stored["tables"].items()}
    return {
        key: Weights(array("d", [n * step for line in lines for n in line]), len(lines[0]))
        for key, lines in tables.items()
    }
