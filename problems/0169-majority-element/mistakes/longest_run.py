# verdict: wrong_answer
# hint: the majority's copies may be scattered

from __future__ import annotations

from itertools import groupby


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return max((len(list(run)), number) for number, run in groupby(nums))[1]
