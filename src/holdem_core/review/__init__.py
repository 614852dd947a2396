"""Looking back at hands that were played."""
