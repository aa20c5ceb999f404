# verdict: wrong_answer
# hint: an unmatched bracket separates the pairs on its two sides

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
                if stack:
                    longest = longest + 2
                else:
                    stack.append(i)
        return longest
