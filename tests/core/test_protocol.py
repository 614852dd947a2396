import inspect
from typing import get_args, get_type_hints

import pytest

from holdem_core import protocol
from holdem_core.service.engine import LONG_JOB_HANDLERS, Engine, Late
from tools.protocol import GENERATED, declarations, tag_of, typescript


def signature_of(handler):
    function = handler.load() if isinstance(handler, Late) else handler
    names = vars(inspect.getmodule(function)) | {"protocol": protocol}
    return tuple(get_type_hints(function, names).values())


def test_the_typescript_is_up_to_date():
    assert GENERATED.read_text("utf-8") == typescript(), "run: python -m tools.protocol"


def test_each_operation_has_a_handler_of_its_types():
    declared = {tag_of(one.request, "op"): (one.request, one.reply) for one in protocol.OPERATIONS}
    assert {op: signature_of(handler) for op, handler in Engine().handlers.items()} == declared


def test_each_long_job_has_a_handler_of_its_types():
    found = {}
    for kind, handler in LONG_JOB_HANDLERS.items():
        job, steps = signature_of(handler)
        assert tag_of(job, "kind") == kind
        found[job] = get_args(steps)[-1]
    assert found == protocol.LONG_JOBS
    assert set(get_args(protocol.LongJob) or [protocol.LongJob]) == set(found)


def translated(source):
    names = {}
    exec(f"from typing import *\n{source}", names)
    return " ".join(" ".join(list(declarations(source, names))[1:]).split())


@pytest.mark.parametrize(
    ("python", "expected"),
    [
        (
            'Pair = tuple[int, str] | None\n"Why."',
            "/** Why. */ export type Pair = [number, string] | null;",
        ),
        ("Rows = Sequence[int | None]", "export type Rows = (number | null)[];"),
        ('Side = Annotated[str, ("a", "b")]', 'export type Side = "a" | "b";'),
        ('SIDES = ("a", 1)', 'export const SIDES = ["a", 1] as const;'),
        (
            'class Pot(TypedDict):\n "Chips."\n cap: NotRequired[int]\n "At most."',
            "/** Chips. */ export interface Pot { /** At most. */ cap?: number | undefined; }",
        ),
    ],
)
def test_types_are_translated_with_their_comments(python, expected):
    assert translated(python) == expected


def test_a_type_that_json_cannot_carry_is_named():
    with pytest.raises(TypeError, match=r"set\[int\] has no TypeScript"):
        translated("Seats = set[int]")
