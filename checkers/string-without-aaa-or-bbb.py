# for: strWithout3a3b(a: i32, b: i32) -> String
# keeps: such an s exists
# constraint: a <= 2 * b + 2
# constraint: b <= 2 * a + 2

from __future__ import annotations


def check(given: tuple[int, int], expected: str, actual: str) -> str | None:
    if len(actual) != sum(given):
        return f"the string has length {len(actual)}, and must have {sum(given)}"
    for letter, wanted in zip("ab", given):
        if actual.count(letter) != wanted:
            return f"the count of {letter!r} is {actual.count(letter)}, and must be {wanted}"
        if letter * 3 in actual:
            return f"{letter * 3!r} occurs at position {actual.index(letter * 3)}"
    return None
