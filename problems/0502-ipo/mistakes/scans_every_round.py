# verdict: time_limit
# hint: scanning all the projects in each round is quadratic; keep the affordable ones in a heap

from __future__ import annotations


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        left = list(zip(profits, capital))
        while k and (options := [project for project in left if project[1] <= w]):
            left.remove(max(options))
            k, w = k - 1, w + max(options)[0]
        return w
