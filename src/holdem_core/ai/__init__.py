"""The opponents. Their only input is an Observation and a seed."""
