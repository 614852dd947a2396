"""What players do and hold: the model, its policy, range tracking and lookahead."""
