# for: pancakeSort(arr: Vec<i32>) -> Vec<i32>

from __future__ import annotations


def check(arr: list[int], expected: list[int], actual: list[int]) -> str | None:
    if len(actual) > 10 * len(arr):
        return f"{len(actual)} flips are more than the {10 * len(arr)} allowed"
    for k in actual:
        if not 1 <= k <= len(arr):
            return f"a flip of {k} is not between 1 and {len(arr)}"
        arr = arr[:k][::-1] + arr[k:]
    for at, (value, following) in enumerate(zip(arr, arr[1:])):
        if value > following:
            return f"after the flips, positions {at} and {at + 1} hold {value} and {following}, which are out of order"
    return None
