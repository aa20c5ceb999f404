"""Builds each row of the table from the one above. O(m · n)."""

from __future__ import annotations


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        above = [0] * (len(text2) + 1)
        for letter in text1:
            row = [0]
            for at, other in enumerate(text2):
                # A match extends the diagonal entry, which uses neither of these two letters.
                row.append(above[at] + 1 if letter == other else max(above[at + 1], row[at]))
            above = row
        return above[-1]
