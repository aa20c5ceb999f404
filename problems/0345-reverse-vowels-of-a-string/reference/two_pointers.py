"""Swap vowels from both ends. O(n)."""

from __future__ import annotations


class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels = set("aeiouAEIOU")
        letters = list(s)  # A string cannot be changed.
        left, right = 0, len(letters) - 1
        while left < right:
            if letters[left] not in vowels:
                left += 1
            elif letters[right] not in vowels:
                right -= 1
            else:
                letters[left], letters[right] = letters[right], letters[left]
                left, right = left + 1, right - 1
        return "".join(letters)
