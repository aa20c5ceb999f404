# verdict: wrong_answer
# hint: one element must go, even if all are ones

from __future__ import annotations


class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        runs = [len(run) for run in "".join(map(str, nums)).split("0")]
        return max((left + right for left, right in zip(runs, runs[1:])), default=len(nums))
