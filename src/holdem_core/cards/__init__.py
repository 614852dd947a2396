"""Cards and ranges, and how they are written."""
