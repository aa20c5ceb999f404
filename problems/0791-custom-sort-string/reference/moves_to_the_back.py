from __future__ import annotations


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        for letter in order:
            s = s.replace(letter, "") + letter * s.count(letter)
        return s
