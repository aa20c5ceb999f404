from __future__ import annotations

from collections import defaultdict
from itertools import accumulate


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        places = defaultdict(list)
        for length, ones in enumerate([0, *accumulate(nums)]):
            places[2 * ones - length].append(length)
        return max(group[-1] - group[0] for group in places.values())
