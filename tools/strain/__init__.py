"""The page under long, slow and random use, in Chromium."""
