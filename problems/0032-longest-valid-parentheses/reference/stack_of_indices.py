"""A stack of the indices that are not matched. O(n)."""

from __future__ import annotations


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        stack = [-1]  # Everything after the top index is balanced.
        longest = 0
        for i, bracket in enumerate(s):
            if bracket == "(":
                stack.append(i)
            else:
                stack.pop()
                if stack:
                    longest = max(longest, i - stack[-1])
                else:
                    stack.append(i)  # It has no partner, so it is the new wall.
        return longest
