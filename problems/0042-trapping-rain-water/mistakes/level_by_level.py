# verdict: time_limit
# hint: there can be 100,000 levels; find the depth above each bar instead

from __future__ import annotations


class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for level in range(1, max(height) + 1):
            walls = [index for index, bar in enumerate(height) if bar >= level]
            water += walls[-1] - walls[0] + 1 - len(walls)
        return water
