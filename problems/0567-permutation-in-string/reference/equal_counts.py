"""Update the counts of a fixed window. O(n)."""

from __future__ import annotations


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = [0] * 26
        for character in s1:
            wanted[ord(character) - ord("a")] += 1
        window = [0] * 26
        for end, letter in enumerate(s2):
            window[ord(letter) - ord("a")] += 1
            if end >= len(s1):  # Keep the window as long as s1.
                window[ord(s2[end - len(s1)]) - ord("a")] -= 1
            if window == wanted:
                return True
        return False
