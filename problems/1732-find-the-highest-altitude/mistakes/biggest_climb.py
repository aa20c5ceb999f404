# verdict: wrong_answer
# hint: the height can go below zero, and must then be made up

from __future__ import annotations

from itertools import accumulate


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        return max(accumulate(gain, lambda height, change: max(0, height + change), initial=0))
