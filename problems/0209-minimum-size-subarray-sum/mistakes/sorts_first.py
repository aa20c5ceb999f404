# verdict: wrong_answer
# hint: the elements must be consecutive in the given order

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        prefix = [0, *accumulate(sorted(nums))]
        ends = (bisect_left(prefix, before + target) for before in prefix)
        return min((end - start for start, end in enumerate(ends) if end < len(prefix)), default=0)
