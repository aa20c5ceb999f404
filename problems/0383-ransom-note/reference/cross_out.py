"""Searches the magazine for each letter, and removes it. O(n²)."""

from __future__ import annotations


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        for letter in ransomNote:
            if letter not in magazine:
                return False
            magazine = magazine.replace(letter, "", 1)
        return True
