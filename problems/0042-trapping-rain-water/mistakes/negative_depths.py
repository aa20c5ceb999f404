# verdict: wrong_answer
# hint: a bar that stands above the water holds none, not a negative amount

from __future__ import annotations

from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        from_left = list(accumulate(height, max))
        from_right = list(accumulate(reversed(height), max))[::-1]
        return sum(min(left, right) - bar for left, right, bar in zip(from_left, from_right[2:], height[1:]))
