# verdict: wrong_answer
# hint: the nearest smaller element may not end the longest subsequence

from __future__ import annotations


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        lengths: list[int] = []
        for number in nums:
            usable = [length for length, earlier in zip(lengths, nums) if earlier < number]
            lengths.append(1 + (usable[-1] if usable else 0))
        return max(lengths)
