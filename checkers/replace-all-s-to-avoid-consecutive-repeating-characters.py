# for: modifyString(s: String) -> String
# keeps: no consecutive repeating characters

from __future__ import annotations

import random
import re
from string import ascii_lowercase


def validate(s: str) -> str | None:
    for position, (first, second) in enumerate(zip(s, s[1:])):
        if first == second != "?":
            return f"positions {position} and {position + 1} both hold {first!r}"
    return None


def repair(s: str) -> str:
    return re.sub(r"([^?])\1", r"\1?", s)


def shape_first_letters(rng: random.Random, size: int) -> str:
    """The gaps lie beside the letters that a solution is likely to try first."""
    return repair("".join(rng.choices("abc??", k=min(size + 1, 100))))


def check(s: str, expected: str, actual: str) -> str | None:
    if len(actual) != len(s):
        return f"the answer has {len(actual)} characters, not {len(s)}"
    for position, (old, new) in enumerate(zip(s, actual)):
        if new not in ascii_lowercase:
            return f"position {position} holds {new!r}, which is not a lowercase letter"
        if old not in ("?", new):
            return f"position {position} was changed from {old!r}, and only a '?' may be"
    return validate(actual)
