# verdict: wrong_answer
# hint: a sum equal to the target is enough

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        prefix = [0, *accumulate(nums)]
        ends = (bisect_right(prefix, before + target) for before in prefix)
        return min((end - start for start, end in enumerate(ends) if end < len(prefix)), default=0)
