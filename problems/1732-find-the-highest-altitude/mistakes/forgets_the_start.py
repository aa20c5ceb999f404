# verdict: wrong_answer
# hint: the starting height of 0 counts

from __future__ import annotations

from itertools import accumulate


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        return max(accumulate(gain))
