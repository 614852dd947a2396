"""`python -m tools.protocol` writes `workers/protocol.ts` from `holdem_core.protocol`.

It reads the source, because generators that read run-time types lose the names of aliases such as
`Card` and the docstrings of fields. `Annotated[str, VALUES]` becomes a union of those values, and
`Annotated[str, "TYPE"]` becomes that TypeScript.
"""

import ast
import json
import subprocess
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, Literal, get_args, get_origin

from holdem_core import protocol
from tools.check import BIOME
from tools.paths import PACKAGE, ROOT

GENERATED = ROOT / "workers/protocol.ts"
_COMMENT_WIDTH = 100
_SCALARS = {
    "str": "string", "int": "number", "float": "number", "bool": "boolean", "object": "unknown",
}  # fmt: skip
# These become the tables at the end.
_TABLES = ("Operation", "OPERATIONS", "LONG_JOBS")
_DERIVED = """
export type EngineRequest = Operations[keyof Operations]["request"];
export type ReplyTo<R extends EngineRequest> = Operations[R["op"]]["reply"];
export type ResultOf<J extends LongJob> = LongJobResults[J["kind"]];

/** An engine reads a request as JSON text and writes this as JSON text. */
export type Envelope<R extends EngineRequest = EngineRequest> =
  { reply: ReplyTo<R> } | { error: Refusal };
"""


def typescript() -> str:
    heading = "// Generated from src/holdem_core/protocol by `python -m tools.protocol`.\n"
    blocks = [heading, _comment(protocol.__doc__)]
    for path in sorted((PACKAGE / "protocol").glob("[a-z]*.py")):
        names = vars(import_module(f"holdem_core.protocol.{path.stem}"))
        blocks += declarations(path.read_text("utf-8"), names)
    return _formatted("\n".join([*blocks, *_tables(), _DERIVED]))


def declarations(source: str, names: Mapping[str, Any]) -> Iterator[str]:
    """`names` are the module's, once it has run."""
    module = ast.parse(source)
    yield f"// {ast.get_docstring(module)}\n"
    for node, doc in _documented(module.body):
        match node:
            case ast.ClassDef(name=name) if name not in _TABLES:
                yield _comment(ast.get_docstring(node)) + _interface(node, names)
            case ast.Assign(targets=[ast.Name(id=name)]) if name not in _TABLES:
                if name.isupper():
                    declaration = f"const {name} = {json.dumps(names[name])} as const"
                else:
                    declaration = f"type {name} = {_type(node.value, names)}"
                yield f"{_comment(doc)}export {declaration};\n"


def tag_of(message: type, field: str) -> str:
    """The one value that a request's `op` or a long job's `kind` can have."""
    (tag,) = get_args(message.__annotations__[field])
    return str(tag)


def _documented(body: Sequence[ast.stmt]) -> Iterator[tuple[ast.stmt, str | None]]:
    for node, following in zip(body, [*body[1:], None], strict=True):
        match following:
            case ast.Expr(value=ast.Constant(value=str(doc))):
                yield node, doc
            case _:
                yield node, None


def _interface(node: ast.ClassDef, names: Mapping[str, Any]) -> str:
    bases = [name for name in map(ast.unparse, node.bases) if name != "TypedDict"]
    fields = [
        _comment(doc, indent=2) + _field(ast.unparse(field.target), field.annotation, names)
        for field, doc in _documented(node.body)
        if isinstance(field, ast.AnnAssign)
    ]
    if not fields:
        return f"export type {node.name} = {' & '.join(bases) or 'Record<string, never>'};\n"
    heading = f"{node.name} extends {', '.join(bases)}" if bases else node.name
    return f"export interface {heading} {{\n{''.join(fields)}}}\n"


def _field(name: str, annotation: ast.expr, names: Mapping[str, Any]) -> str:
    match annotation:
        case ast.Subscript(value=ast.Name(id="NotRequired"), slice=inner):
            return f"{name}?: {_type(inner, names)} | undefined;\n"
    return f"{name}: {_type(annotation, names)};\n"


def _type(node: ast.expr, names: Mapping[str, Any]) -> str:
    match node:
        case ast.Constant(value=None):
            return "null"
        case ast.Name(id=name):
            return _SCALARS.get(name, name)
        case ast.BinOp(left=left, op=ast.BitOr(), right=right):
            return f"{_type(left, names)} | {_type(right, names)}"
        case ast.Subscript(value=ast.Name(id="Sequence" | "list"), slice=item):
            return f"({_type(item, names)})[]"
        case ast.Subscript(value=ast.Name(id="tuple"), slice=ast.Tuple(elts=items)):
            return f"[{', '.join(_type(item, names) for item in items)}]"
        case ast.Subscript(value=ast.Name(id="dict"), slice=ast.Tuple(elts=[key, value])):
            return f"Record<{_type(key, names)}, {_type(value, names)}>"
        case ast.Subscript(value=ast.Name(id="Annotated")):
            _, narrower = get_args(eval(ast.unparse(node), dict(names)))
            return narrower if isinstance(narrower, str) else _one_of(narrower)
    found = eval(ast.unparse(node), dict(names))
    if get_origin(found) is not Literal:
        raise TypeError(f"line {node.lineno}: {ast.unparse(node)} has no TypeScript")
    return _one_of(get_args(found))


def _one_of(values: Sequence[object]) -> str:
    return " | ".join(map(json.dumps, values))


def _tables() -> Iterator[str]:
    operations = {tag_of(one.request, "op"): one for one in protocol.OPERATIONS}
    yield "export interface Operations {"
    for op, (request, reply, _) in operations.items():
        yield f"{op}: {{ request: {request.__name__}; reply: {reply.__name__} }};"
    yield "}\n\n/** The twin lacks these operations, so the pool waits for Python. */"
    needing = [op for op, one in operations.items() if one.needs_python]
    yield f"export const NEEDS_PYTHON = {json.dumps(needing)} as const;\n"
    yield "export interface LongJobResults {"
    for job, result in protocol.LONG_JOBS.items():
        yield f"{tag_of(job, 'kind')}: {result.__name__};"
    yield "}"


def _comment(doc: str | None, indent: int = 0) -> str:
    if not doc:
        return ""
    width = _COMMENT_WIDTH - indent
    paragraphs = [" ".join(each.split()) for each in doc.split("\n\n")]
    if len(paragraphs) == 1 and len(short := f"/** {paragraphs[0]} */") <= width:
        return f"{short}\n"
    filled = "\n\n".join(textwrap.fill(each, width - len(" * ")) for each in paragraphs)
    return "".join(["/**\n", *(f" * {line}\n" for line in filled.splitlines()), " */\n"])


def _formatted(source: str) -> str:
    command = [*BIOME, "format", f"--stdin-file-path={GENERATED}"]
    return subprocess.check_output(command, input=source, cwd=ROOT, encoding="utf-8")


if __name__ == "__main__":
    GENERATED.write_text(typescript(), encoding="utf-8", newline="\n")
    print(f"Wrote {GENERATED}")
