"""How a player plays and runs, over many hands."""
