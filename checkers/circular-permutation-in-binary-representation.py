# for: circularPermutation(n: i32, start: i32) -> Vec<i32>

from __future__ import annotations


def check(given: tuple[int, int], expected: list[int], actual: list[int]) -> str | None:
    n, start = given
    if sorted(actual) != list(range(2**n)):
        return f"the answer must list each number from 0 to {2**n - 1} once"
    if actual[0] != start:
        return f"the answer starts with {actual[0]}, not {start}"
    for position, value in enumerate(actual):
        following = (position + 1) % len(actual)
        bits = bin(value ^ actual[following]).count("1")
        if bits != 1:
            return f"the numbers at positions {position} and {following} differ in {bits} bits"
    return None
