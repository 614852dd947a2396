"""Measures the solver against flops that were solved in full."""
