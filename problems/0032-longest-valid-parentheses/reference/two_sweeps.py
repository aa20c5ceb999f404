"""Count from the left, and then from the right. O(n)."""

from __future__ import annotations


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        longest = 0
        for brackets, opener in ((iter(s), "("), (reversed(s), ")")):
            opened = closed = 0
            for bracket in brackets:
                if bracket == opener:
                    opened += 1
                else:
                    closed += 1
                if closed == opened:
                    longest = max(longest, 2 * closed)
                elif closed > opened:
                    opened = closed = 0
        return longest
