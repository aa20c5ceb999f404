# for: reformat(s: String) -> String

from __future__ import annotations

import random
from collections import Counter
from string import ascii_lowercase


def shape_nearly_even(rng: random.Random, size: int) -> str:
    """The counts of letters and digits differ by at most two."""
    letters = min(size // 2 + 1, 249)
    digits = max(0, letters + rng.randint(-2, 2))
    characters = rng.choices(ascii_lowercase, k=letters) + rng.choices("0123456789", k=digits)
    rng.shuffle(characters)
    return "".join(characters)


def check(s: str, expected: str, actual: str) -> str | None:
    if not actual:
        return "the answer is empty, but letters and digits can alternate" if expected else None
    if Counter(actual) != Counter(s):
        return "the answer is not a rearrangement of s"
    for position, (first, second) in enumerate(zip(actual, actual[1:])):
        if first.isdigit() == second.isdigit():
            kind = "digits" if first.isdigit() else "letters"
            return f"positions {position} and {position + 1} both hold {kind}"
    return None
