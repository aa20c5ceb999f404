"""Builds the set of sorted combinations for every total up to the target."""

from __future__ import annotations


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        ways: list[set[tuple[int, ...]]] = [{()}]
        for total in range(1, target + 1):
            ways.append(
                {tuple(sorted((*way, last))) for last in candidates if last <= total for way in ways[total - last]}
            )
        return [list(way) for way in ways[target]]
