"""`python -m tools.golden` records the frozen traces and judgement again, from today's Python."""

from tools.golden.judgement import FROZEN_JUDGEMENT, freeze_judgement
from tools.golden.sets import FROZEN, freeze

if __name__ == "__main__":
    freeze()
    freeze_judgement()
    print(f"Wrote {FROZEN} and {FROZEN_JUDGEMENT}")
