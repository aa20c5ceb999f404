# for: longestDiverseString(a: i32, b: i32, c: i32) -> String

from __future__ import annotations


def check(given: tuple[int, int, int], expected: str, actual: str) -> str | None:
    for position, letter in enumerate(actual):
        if letter not in "abc":
            return f"position {position} holds {letter!r}, and only 'a', 'b' and 'c' are allowed"
        if actual.startswith(letter * 3, position):
            return f"positions {position} to {position + 2} all hold {letter!r}"
    for letter, allowed in zip("abc", given):
        if actual.count(letter) > allowed:
            return f"{letter!r} occurs {actual.count(letter)} times, and at most {allowed} are allowed"
    if len(actual) < len(expected):
        return f"the answer has {len(actual)} letters, and {len(expected)} are possible"
    return None
