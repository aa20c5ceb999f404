# for: threeEqualParts(arr: Vec<i32>) -> Vec<i32>

from __future__ import annotations

from random import Random

IMPOSSIBLE = [-1, -1]


def check(arr: list[int], expected: list[int], actual: list[int]) -> str | None:
    if actual == IMPOSSIBLE:
        return None if expected == IMPOSSIBLE else "a division exists"
    if len(actual) != 2:
        return "the answer must be two indexes, [i, j]"
    i, j = actual
    if not 0 < i + 1 < j < len(arr):
        return f"each part needs an element, so 0 <= i and i + 1 < j < {len(arr)}"
    bits = "".join(map(str, arr))
    first, second, third = (part.lstrip("0") for part in (bits[: i + 1], bits[i + 1 : j], bits[j:]))
    if first != second:
        return "the first and second parts have different values"
    if second != third:
        return "the second and third parts have different values"
    return None


def shape_three_copies(rng: Random, size: int) -> list[int]:
    """One value three times, each with leading zeros of its own."""
    value = rng.choices([0, 1], k=min(size // 3 + 1, 9997))
    return [bit for _ in range(3) for bit in [0] * rng.randint(0, 3) + value]
