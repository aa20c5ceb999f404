"""Takes any number, and removes its whole run from the set. O(n)."""

from __future__ import annotations


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        unused = set(nums)
        longest = 0
        while unused:
            low = high = unused.pop()
            while low - 1 in unused:
                low -= 1
                unused.remove(low)
            while high + 1 in unused:
                high += 1
                unused.remove(high)
            longest = max(longest, high - low + 1)
        return longest
