"""A candidate is a model's folder. Only shipping it changes the model in the package."""

import shutil
from pathlib import Path

from holdem_core.strategy.model import Model, load_model
from tools.paths import PACKAGE
from tools.programs import BuildError

SHIPPED = PACKAGE / "strategy" / "data"


def require_apart(base: Path, out: Path) -> None:
    if out.resolve() == SHIPPED.resolve():
        raise BuildError("training never writes to the shipped model; choose another --out")
    if out.resolve() == base.resolve():
        raise BuildError("--out must be another folder than --base")


def write(model: Model, base: Path, out: Path) -> None:
    """A file that training left alone is copied, so one written by hand keeps its layout."""
    require_apart(base, out)
    model.save(out)
    for name, content in load_model(base).files.items():
        if model.files[name] == content:
            shutil.copyfile(base / f"{name}.json", out / f"{name}.json")


def ship(folder: Path, to: Path = SHIPPED) -> None:
    for name in load_model(folder).files:
        shutil.copyfile(folder / f"{name}.json", to / f"{name}.json")
