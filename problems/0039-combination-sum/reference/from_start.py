"""Builds each combination in one order only: that of the candidates."""

from __future__ import annotations


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, left: int) -> None:
            if left == 0:
                found.append(chosen.copy())
                return
            for index in range(start, len(candidates)):
                if candidates[index] <= left:
                    chosen.append(candidates[index])
                    # Passing the same index lets this candidate be used again.
                    extend(index, left - candidates[index])
                    chosen.pop()

        extend(0, target)
        return found
