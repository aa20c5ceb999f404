# verdict: time_limit
# hint: walk each run once: start only at its first number, and only once for all its copies

from __future__ import annotations


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in nums:
            if start - 1 in present:
                continue
            end = start
            while end in present:
                end += 1
            longest = max(longest, end - start)
        return longest
