# verdict: time_limit
# hint: most pairs need no measuring: the shorter outer wall cannot do better with a nearer partner

from __future__ import annotations

from itertools import combinations


class Solution:
    def maxArea(self, height: list[int]) -> int:
        pairs = combinations(range(len(height)), 2)
        return max((right - left) * min(height[left], height[right]) for left, right in pairs)
