"""Golden traces: what Python answers, recorded for other engines to match. See docs/twin.md."""
