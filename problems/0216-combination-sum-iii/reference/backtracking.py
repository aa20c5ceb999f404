"""Chooses digits in increasing order. O(k · C(9, k))."""

from __future__ import annotations


class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(first: int, needed: int) -> None:
            if len(chosen) == k:
                if needed == 0:
                    found.append(chosen.copy())
                return
            # A digit above the sum still needed can only overshoot.
            for digit in range(first, min(needed, 9) + 1):
                chosen.append(digit)
                extend(digit + 1, needed - digit)
                chosen.pop()

        extend(1, n)
        return found
