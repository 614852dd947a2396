"""A network's weights as text, mostly one character each. Gzipped, digits take a third more."""

from collections.abc import Iterable

# The whole numbers are counted 0, -1, 1, -2, 2 and so on. A count is the character that many after
# "(", and each tilde before that character adds a whole round of them.
_FIRST, _ROUND, _CARRY = ord("("), 86, "~"


def spell_steps(numbers: Iterable[int]) -> str:
    counts = [divmod(2 * n if n >= 0 else -2 * n - 1, _ROUND) for n in numbers]
    return "".join([_CARRY * rounds + chr(_FIRST + rest) for rounds, rest in counts])


def parse_steps(text: str) -> list[int]:
    numbers, count = [], 0
    for character in text:
        count += ord(character) - _FIRST
        if character != _CARRY:
            numbers.append(-(count + 1) // 2 if count % 2 else count // 2)
            count = 0
    return numbers
