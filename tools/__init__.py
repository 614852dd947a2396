"""Build steps, checks and benchmarks. Nothing here ships."""
