"""Tries each distinct value once at each step."""

from __future__ import annotations


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def search(start: int, left: int) -> None:
            if left == 0:
                found.append(chosen.copy())
            for index in range(start, len(candidates)):
                number = candidates[index]
                if number > left:
                    break
                # A later copy of a value would only repeat the first copy's branch.
                if index == start or number != candidates[index - 1]:
                    chosen.append(number)
                    search(index + 1, left - number)
                    chosen.pop()

        search(0, target)
        return found
