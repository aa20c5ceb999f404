# verdict: wrong_answer
# hint: the total may divide by k although the numbers cannot be shared out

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
                    if fill(used | 1 << i, (filled + number) % target):
                        return True
            failed.add(used)
            return False

        return spare == 0 and max(nums) <= target
