# verdict: wrong_answer
# hint: giving each number to the emptiest group, and never undoing it, misses some divisions

from __future__ import annotations


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        groups = [0] * k
        for number in sorted(nums, reverse=True):
            groups[groups.index(min(groups))] += number
        return len(set(groups)) == 1
