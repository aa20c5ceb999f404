# verdict: wrong_answer
# hint: water needs a wall on its right too

from __future__ import annotations

from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        from_left = list(accumulate(height, max))
        from_right = list(accumulate(reversed(height), max))[::-1]
        return sum(left - bar for left, right, bar in zip(from_left, from_right, height))
