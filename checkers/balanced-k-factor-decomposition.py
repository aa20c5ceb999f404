# for: minDifference(n: i32, k: i32) -> Vec<i32>
# keeps: positive divisors

from __future__ import annotations

from math import isqrt, prod


def check(given: tuple[int, int], expected: list[int], actual: list[int]) -> str | None:
    n, k = given
    if len(actual) != k or min(actual) < 1:
        return f"the answer must have {k} positive numbers"
    if prod(actual) != n:
        return f"the product is {prod(actual)}"
    spread, least = max(actual) - min(actual), max(expected) - min(expected)
    return f"the numbers differ by {spread}, and {least} is possible" if spread > least else None


def validate(given: tuple[int, int]) -> str | None:
    n, k = given
    small = [divisor for divisor in range(1, isqrt(n) + 1) if n % divisor == 0]
    count = len({*small, *(n // divisor for divisor in small)})
    return None if k < count else f"{n} has only {count} divisors"
