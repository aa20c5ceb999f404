"""Compares each letter's two counts. O(m + n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        stock = Counter(magazine)
        return all(stock[letter] >= needed for letter, needed in Counter(ransomNote).items())
