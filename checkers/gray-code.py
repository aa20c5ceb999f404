# for: grayCode(n: i32) -> Vec<i32>

from __future__ import annotations


def check(n: int, expected: list[int], actual: list[int]) -> str | None:
    size = 2**n
    if len(actual) != size:
        return f"the sequence has {len(actual)} integers, and must have {size}"
    if missing := set(range(size)) - set(actual):
        return f"{min(missing)} is missing"
    if actual[0] != 0:
        return "the sequence must start with 0"
    for at, value in enumerate(actual):
        following = (at + 1) % size
        bits = bin(value ^ actual[following]).count("1")
        if bits != 1:
            return f"positions {at} and {following} hold {value} and {actual[following]}, which differ in {bits} bits"
    return None
