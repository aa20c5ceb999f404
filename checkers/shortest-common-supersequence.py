# for: shortestCommonSupersequence(str1: String, str2: String) -> String

from __future__ import annotations


def check(given: tuple[str, str], expected: str, actual: str) -> str | None:
    for name, text in zip(("str1", "str2"), given):
        unread = iter(actual)
        for position, letter in enumerate(text):
            if letter not in unread:
                return f"{name} is not a subsequence of the answer: no place is left for {name}[{position}]"
    if len(actual) > len(expected):
        return f"the answer has {len(actual)} characters, and {len(expected)} are enough"
    return None
