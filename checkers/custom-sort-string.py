# for: customSortString(order: String, s: String) -> String

from __future__ import annotations

from collections import Counter


def check(given: tuple[str, str], expected: str, actual: str) -> str | None:
    order, s = given
    found, wanted = Counter(actual), Counter(s)
    for letter in found + wanted:
        if found[letter] != wanted[letter]:
            return f"the count of {letter!r} is {found[letter]} in the answer, and {wanted[letter]} in s"
    ranked = [(at, letter) for at, letter in enumerate(actual) if letter in order]
    for (at, letter), (later_at, later) in zip(ranked, ranked[1:]):
        if order.index(letter) > order.index(later):
            return f"{later!r} at position {later_at} must come before {letter!r} at position {at}"
    return None
