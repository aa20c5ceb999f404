from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from itertools import accumulate


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        places = defaultdict(list)
        for at, total in enumerate([0, *accumulate(nums)]):
            places[total].append(at)
        return sum(bisect_left(places.get(total - k, []), at) for total, group in places.items() for at in group)
