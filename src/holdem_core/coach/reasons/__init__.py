"""Why a verdict holds, in the words of a coach. `verdict.py` is the way in."""
