"""Matches each letter with its first remaining copy. O(n)."""

from __future__ import annotations


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        matched = 0
        for letter in t:
            # The earliest copy leaves the most of t for the letters still to come.
            if matched < len(s) and letter == s[matched]:
                matched += 1
        return matched == len(s)
