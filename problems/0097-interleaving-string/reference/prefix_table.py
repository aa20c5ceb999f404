"""Marks the pairs of prefixes that can make a prefix of s3. O(m·n)."""

from __future__ import annotations


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        reachable = [False] * (len(s2) + 1)
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                # Entry j still belongs to row i - 1, while entry j - 1 is already in row i.
                from_a = i > 0 and reachable[j] and s1[i - 1] == s3[i + j - 1]
                from_b = j > 0 and reachable[j - 1] and s2[j - 1] == s3[i + j - 1]
                reachable[j] = i + j == 0 or from_a or from_b
        return reachable[-1]
