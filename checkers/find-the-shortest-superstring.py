# for: shortestSuperstring(words: Vec<String>) -> String
# keeps: a substring of another

from __future__ import annotations

from random import Random


def check(words: list[str], expected: str, actual: str) -> str | None:
    for word in words:
        if word not in actual:
            return f"{word!r} is not a substring of the answer"
    if len(actual) > len(expected):
        return f"the string has length {len(actual)}, and {len(expected)} is enough"
    return None


def repair(words: list[str]) -> list[str]:
    """Leaves out each word that another contains."""
    different = list(dict.fromkeys(words))
    return [word for word in different if not any(word in other for other in different if other != word)]


def validate(words: list[str]) -> str | None:
    return None if repair(words) == words else "one word is a substring of another"


def shape_overlapping(rng: Random, size: int) -> list[str]:
    """Words of two letters, which overlap in many competing ways."""
    length = rng.randint(3, min(size // 4 + 4, 19))
    count = min(size // 5 + 2, 12)
    return repair(["".join(rng.choices("ab", k=length + rng.randint(0, 1))) for _ in range(count)])
