# for: minRemoveToMakeValid(s: String) -> String

from __future__ import annotations


def count_letters(text: str) -> int:
    return len(text) - text.count("(") - text.count(")")


def check(s: str, expected: str, actual: str) -> str | None:
    unread = iter(s)
    depth = 0
    for position, character in enumerate(actual):
        if character not in unread:
            return f"removing characters from s cannot bring {character!r} to position {position}"
        if character == "(":
            depth += 1
        elif character == ")":
            depth -= 1
        if depth < 0:
            return f"the ')' at position {position} closes nothing"
    if depth > 0:
        return f"the answer ends with {depth} '(' still open"
    if count_letters(actual) != count_letters(s):
        return "a letter was removed, and only parentheses may be"
    if len(actual) < len(expected):
        return f"{len(s) - len(actual)} parentheses were removed, and {len(s) - len(expected)} are enough"
    return None
