"""Update the count at both ends. O(n)."""

from __future__ import annotations


class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        vowels = set("aeiou")
        count = best = 0
        for end, letter in enumerate(s):
            if letter in vowels:
                count += 1
            if end >= k and s[end - k] in vowels:  # That letter has just left the window.
                count -= 1
            best = max(best, count)
        return best
