"""Searches every choice of positions, and removes repeats with a set. O(n 2ⁿ)."""

from __future__ import annotations


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        found: set[tuple[int, ...]] = set()

        def extend(start: int, left: int, chosen: list[int]) -> None:
            if left == 0:
                found.add(tuple(sorted(chosen)))
            for index in range(start, len(candidates)):
                if candidates[index] <= left:
                    extend(index + 1, left - candidates[index], [*chosen, candidates[index]])

        extend(0, target, [])
        return [list(chosen) for chosen in found]
