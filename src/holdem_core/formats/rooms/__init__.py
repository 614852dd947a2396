"""A reader for each card room. It turns text into events, and checks nothing of the poker."""
