"""Benchmarks. Every module here but `comparison` is one, and has a `measure()`."""
