# verdict: time_limit
# hint: many choices reach the same pair of positions; remember the pairs that fail

from __future__ import annotations


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if not s3 or len(s1) + len(s2) != len(s3):
            return s1 + s2 == s3
        if s1[:1] == s3[0] and self.isInterleave(s1[1:], s2, s3[1:]):
            return True
        return s2[:1] == s3[0] and self.isInterleave(s1, s2[1:], s3[1:])
