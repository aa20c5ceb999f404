# for: constructArray(n: i32, k: i32) -> Vec<i32>

from __future__ import annotations


def check(given: tuple[int, int], expected: list[int], actual: list[int]) -> str | None:
    n, k = given
    if len(actual) != n:
        return f"the list has {len(actual)} integers, and must have {n}"
    if missing := set(range(1, n + 1)) - set(actual):
        return f"{min(missing)} is missing"
    differences = {abs(value - following) for value, following in zip(actual, actual[1:])}
    if len(differences) != k:
        return f"the number of distinct differences between neighbours is {len(differences)}, and must be {k}"
    return None
