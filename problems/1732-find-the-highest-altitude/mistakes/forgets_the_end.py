# verdict: wrong_answer
# hint: the height after the last leg counts

from __future__ import annotations

from itertools import accumulate


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        return max(accumulate(gain[:-1], initial=0))
