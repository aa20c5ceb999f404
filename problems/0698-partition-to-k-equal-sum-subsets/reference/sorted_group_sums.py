from __future__ import annotations


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, spare = divmod(sum(nums), k)
        states = {(0,) * k}
        for number in sorted(nums, reverse=True):
            states = {
                tuple(sorted((*sums[:at], sums[at] + number, *sums[at + 1 :])))
                for sums in states
                for at in range(k)
                if sums[at] + number <= target
            }
        return spare == 0 and bool(states)
