# for: longestDupSubstring(s: String) -> String

from __future__ import annotations


def check(s: str, expected: str, actual: str) -> str | None:
    first = s.find(actual)
    if first < 0:
        return "the answer is not a substring of s"
    if s.find(actual, first + 1) < 0:
        return f"the answer occurs only once in s, at position {first}"
    if len(actual) < len(expected):
        return f"the answer has length {len(actual)}, and a substring of length {len(expected)} occurs twice"
    return None
