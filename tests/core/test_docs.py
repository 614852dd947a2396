"""The manual's links lead somewhere, and the files that it names exist."""

import re
from functools import cache

import pytest
from markdown_it import MarkdownIt

from tools.paths import PACKAGE, ROOT

README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").glob("*.md"))
PACKAGES = "|".join(found.parent.name for found in PACKAGE.glob("*/__init__.py"))
every_document = pytest.mark.parametrize(
    "document", [README, ROOT / "CHANGELOG.md", *MANUAL], ids=lambda document: document.name
)


@cache
def blocks(document):
    return MarkdownIt().enable("table").parse(document.read_text(encoding="utf-8"))


def spans(document):
    return [span for block in blocks(document) for span in block.children or []]


def anchors(document):
    """As GitHub makes them."""
    titles = (
        text.content
        for opening, text in zip(blocks(document), blocks(document)[1:], strict=False)
        if opening.type == "heading_open"
    )
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(document):
    """The file and the anchor of each link within the project."""
    addresses = (span.attrs.get("href", span.attrs.get("src")) for span in spans(document))
    for address in filter(None, addresses):
        if "://" not in address:
            name, _, anchor = address.partition("#")
            yield (document.parent / name).resolve() if name else document, anchor


@every_document
def test_links_and_anchors_resolve(document):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(document)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@every_document
def test_named_files_exist(document):
    source = rf"(\.ci|native|src|tests|tools|ts_fallback|web|workers|{PACKAGES})/[\w./-]*"
    named = [span.content for span in spans(document) if span.type == "code_inline"]
    paths = [name for name in named if re.fullmatch(source, name)]
    assert [
        path for path in paths if not ((ROOT / path).exists() or (PACKAGE / path).exists())
    ] == []


def test_the_readme_lists_every_page():
    assert set(MANUAL) - {file for file, _ in links(README)} == set()
