# verdict: wrong_answer
# hint: the top is past the last step, which can be jumped over

from __future__ import annotations


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        near = far = cost[-1]
        for price in reversed(cost[:-1]):
            near, far = price + min(near, far), near
        return min(near, far)
