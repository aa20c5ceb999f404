# for: diStringMatch(s: String) -> Vec<i32>

from __future__ import annotations


def check(s: str, expected: list[int], actual: list[int]) -> str | None:
    size = len(s) + 1
    if len(actual) != size:
        return f"the permutation has {len(actual)} integers, and must have {size}"
    if missing := set(range(size)) - set(actual):
        return f"{min(missing)} is missing"
    for at, letter in enumerate(s):
        if (actual[at] < actual[at + 1]) != (letter == "I"):
            return f"s[{at}] is {letter!r}, but positions {at} and {at + 1} hold {actual[at]} and {actual[at + 1]}"
    return None
