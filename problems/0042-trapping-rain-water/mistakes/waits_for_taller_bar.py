# verdict: wrong_answer
# hint: pools after the tallest bar are never closed by a bar as tall as their left wall

from __future__ import annotations


class Solution:
    def trap(self, height: list[int]) -> int:
        water = pool = wall = 0
        for bar in height:
            if bar >= wall:
                water, pool, wall = water + pool, 0, bar
            else:
                pool += wall - bar
        return water
