"""The two ways in which the package refuses something."""


class InvalidInput(ValueError):
    """Cards, a range, a set-up or a file that cannot be understood. The message says why."""


class IllegalAction(ValueError):
    """An action that the rules do not allow now. The message says what is legal."""
