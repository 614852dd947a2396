"""`python -m tools.golden` records the frozen traces again, from today's Python."""

from tools.golden.sets import FROZEN, freeze

if __name__ == "__main__":
    freeze()
    print(f"Wrote {FROZEN}")
