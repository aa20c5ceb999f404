# verdict: wrong_answer
# hint: a balanced stretch may follow a `(` that never closes

from __future__ import annotations


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        stack = [-1]
        longest = 0
        for i, bracket in enumerate(s):
            if bracket == "(":
                stack.append(i)
            else:
                stack.pop()
                if len(stack) > 1:
                    continue
                if stack:
                    longest = max(longest, i - stack[-1])
                else:
                    stack.append(i)
        return longest
