from __future__ import annotations


class Solution:
    def firstUniqChar(self, s: str) -> int:
        return min((s.index(letter) for letter in set(s) if s.index(letter) == s.rindex(letter)), default=-1)
