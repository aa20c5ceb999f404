from __future__ import annotations


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        words = sorted(map(str, nums), key=lambda word: (word * 20)[:20], reverse=True)
        return "".join(words).lstrip("0") or "0"
