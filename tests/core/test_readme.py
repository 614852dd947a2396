import doctest
from pathlib import Path


def test_the_readme_examples_run():
    readme = Path(__file__).parents[2] / "README.md"
    failed, attempted = doctest.testfile(str(readme), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)
