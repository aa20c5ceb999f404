# verdict: wrong_answer
# hint: the deleted element is not part of the run

from __future__ import annotations


class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        runs = [len(run) for run in "".join(map(str, nums)).split("0")]
        return max((left + right + 1 for left, right in zip(runs, runs[1:])), default=len(nums) - 1)
