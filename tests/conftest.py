"""The longest files start first, so that no process is left working alone at the end."""

LONGEST_FIRST = (
    "twin/test_generated_traces.py",
    "browser/",
    "core/test_review.py",
    "core/test_real_hands.py",
    "twin/",
    "build/",
    "",
)


def pytest_collection_modifyitems(items):
    def place(item):
        path = item.nodeid.removeprefix("tests/")
        return [path.startswith(start) for start in LONGEST_FIRST].index(True)

    items.sort(key=lambda item: (place(item), item.path))
