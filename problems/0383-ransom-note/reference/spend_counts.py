"""Counts the magazine's letters, and spends them. O(m + n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        stock = Counter(magazine)
        for letter in ransomNote:
            stock[letter] -= 1
            # A negative count means that the note needs more copies than there are.
            if stock[letter] < 0:
                return False
        return True
