"""The betting before the flop, among any number of players. Its rows are by class of hand."""
