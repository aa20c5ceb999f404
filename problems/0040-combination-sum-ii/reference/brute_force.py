"""Grows the set of all selections that do not exceed the target."""

from __future__ import annotations


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        selections: set[tuple[int, ...]] = {()}
        for number in sorted(candidates):
            selections |= {(*chosen, number) for chosen in selections if sum(chosen) + number <= target}
        return [list(chosen) for chosen in selections if sum(chosen) == target]
