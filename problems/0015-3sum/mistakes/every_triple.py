# verdict: time_limit
# hint: there are billions of triples; once two numbers are chosen, the third is known

from __future__ import annotations

from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        found = {triple for triple in combinations(sorted(nums), 3) if sum(triple) == 0}
        return [list(triple) for triple in found]
