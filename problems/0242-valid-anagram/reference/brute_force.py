"""Anagrams sort to the same word. O(n log n)."""


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return sorted(s) == sorted(t)
