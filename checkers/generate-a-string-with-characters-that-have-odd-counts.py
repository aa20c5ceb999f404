# for: generateTheString(n: i32) -> String

from __future__ import annotations

from collections import Counter
from string import ascii_lowercase


def check(n: int, expected: str, actual: str) -> str | None:
    if len(actual) != n:
        return f"the answer has {len(actual)} characters, not {n}"
    for letter, times in Counter(actual).items():
        if letter not in ascii_lowercase:
            return f"{letter!r} is not a lowercase letter"
        if times % 2 == 0:
            return f"{letter!r} occurs {times} times, which is even"
    return None
