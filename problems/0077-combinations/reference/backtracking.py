"""Chooses numbers in increasing order, leaving room for the rest. O(k · C(n, k))."""

from __future__ import annotations


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(first: int, needed: int) -> None:
            if needed == 0:
                found.append(chosen.copy())
                return
            # A number above n - needed + 1 would leave too few after it.
            for number in range(first, n - needed + 2):
                chosen.append(number)
                extend(number + 1, needed - 1)
                chosen.pop()

        extend(1, k)
        return found
