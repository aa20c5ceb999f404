# verdict: wrong_answer
# hint: you may also begin on step 1

from __future__ import annotations


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        near = far = 0
        for price in reversed(cost):
            near, far = price + min(near, far), near
        return near
