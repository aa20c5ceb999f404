"""Builds every sequence that reaches the target, and removes reorderings with a set."""

from __future__ import annotations


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: set[tuple[int, ...]] = set()

        def extend(left: int, chosen: list[int]) -> None:
            if left == 0:
                found.add(tuple(sorted(chosen)))
            for number in candidates:
                if number <= left:
                    extend(left - number, [*chosen, number])

        extend(target, [])
        return [list(chosen) for chosen in found]
