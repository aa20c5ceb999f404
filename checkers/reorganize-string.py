# for: reorganizeString(s: String) -> String

from __future__ import annotations

from collections import Counter
from random import Random
from string import ascii_lowercase


def check(s: str, expected: str, actual: str) -> str | None:
    if not actual:
        return "a rearrangement exists" if expected else None
    found, wanted = Counter(actual), Counter(s)
    for letter in found + wanted:
        if found[letter] != wanted[letter]:
            return f"the count of {letter!r} is {found[letter]} in the answer, and {wanted[letter]} in s"
    for at in range(1, len(actual)):
        if actual[at - 1] == actual[at]:
            return f"positions {at - 1} and {at} both hold {actual[at]!r}"
    return None


def shape_half_one_letter(rng: Random, size: int) -> str:
    """One letter fills about half the string, where possible turns into impossible."""
    common, *others = rng.sample(ascii_lowercase, rng.randint(2, 5))
    half = min(size // 2 + 1, 249)
    letters = [common] * (half + rng.randint(-1, 2)) + rng.choices(others, k=half)
    rng.shuffle(letters)
    return "".join(letters)
