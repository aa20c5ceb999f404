"""Splits each string into what its first pair encloses and what follows."""

from __future__ import annotations


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        balanced = [[""]]
        for pairs in range(1, n + 1):
            balanced.append(
                [
                    f"({inside}){after}"
                    for size in range(pairs)
                    for inside in balanced[size]
                    for after in balanced[pairs - 1 - size]
                ]
            )
        return balanced[n]
