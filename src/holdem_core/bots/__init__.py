"""From a strategy to an action, by difficulty."""
