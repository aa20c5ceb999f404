# verdict: wrong_answer
# hint: list each string once, even if it splits into two balanced parts in several ways

from __future__ import annotations


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        balanced = [[""]]
        for pairs in range(1, n + 1):
            joined = [
                left + right for size in range(1, pairs) for left in balanced[size] for right in balanced[pairs - size]
            ]
            balanced.append(joined + [f"({text})" for text in balanced[-1]])
        return balanced[n]
