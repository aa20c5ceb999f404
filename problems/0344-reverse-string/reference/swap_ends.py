"""Swap from both ends inwards. O(n)."""

from __future__ import annotations


class Solution:
    def reverseString(self, s: list[str]) -> None:
        left, right = 0, len(s) - 1
        while left < right:  # Past the middle, each pair would be swapped back.
            s[left], s[right] = s[right], s[left]
            left += 1
            right -= 1
