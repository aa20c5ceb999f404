# verdict: wrong_answer
# hint: a balanced stretch may come just before this pair

from __future__ import annotations


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        stack = [-1]
        longest = 0
        for i, bracket in enumerate(s):
            if bracket == "(":
                stack.append(i)
            else:
                partner = stack.pop()
                if stack:
                    longest = max(longest, i - partner + 1)
                else:
                    stack.append(i)
        return longest
