"""Fill one group at a time, and remember the sets that failed. O(n·2^n)."""

from __future__ import annotations


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, spare = divmod(sum(nums), k)
        failed = set()

        def fill(used: int, filled: int) -> bool:
            if used == 2 ** len(nums) - 1:
                return True
            if used in failed:
                return False
            for i, number in enumerate(nums):
                if not used >> i & 1 and filled + number <= target:
                    # A complete group starts the next one at 0.
                    if fill(used | 1 << i, (filled + number) % target):
                        return True
            failed.add(used)
            return False

        return spare == 0 and fill(0, 0)
