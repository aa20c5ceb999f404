# for: minimizeResult(expression: String) -> String
# keeps: signed 32-bit integer
# constraint: matches(expression, '[1-9]+[+][1-9]+')
# Nine digits give at most 2 * 10^8 wherever the parentheses go, so every value fits in 32 bits.

from __future__ import annotations

import re

FORM = re.compile(r"([0-9]*)\(([0-9]+)\+([0-9]+)\)([0-9]*)")


def evaluate(bracketed: str) -> int:
    before, left, right, after = re.split(r"[(+)]", bracketed)
    return int(before or 1) * (int(left) + int(right)) * int(after or 1)


def check(expression: str, expected: str, actual: str) -> str | None:
    if actual.replace("(", "").replace(")", "") != expression:
        return "without its parentheses, the answer is not the given expression"
    if not FORM.fullmatch(actual):
        return "one pair of parentheses must enclose the '+' and at least one digit on each side of it"
    if evaluate(actual) > evaluate(expected):
        return f"the answer's value is {evaluate(actual)}, and {evaluate(expected)} is possible"
    return None
