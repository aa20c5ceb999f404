"""Delete matched pairs until none is left. O(n²)."""

from __future__ import annotations


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        while "()" in s:
            s = s.replace("()", "")
        return len(s)
