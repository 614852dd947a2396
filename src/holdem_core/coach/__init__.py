"""What each decision was worth, and why."""
