from __future__ import annotations

from collections import Counter


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        spare, left, starts = Counter(p), 0, []
        for right, letter in enumerate(s):
            spare[letter] -= 1
            while spare[letter] < 0:
                spare[s[left]] += 1
                left += 1
            if right + 1 - left == len(p):
                starts.append(left)
        return starts
