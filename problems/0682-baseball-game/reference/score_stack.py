"""A stack of the scores that count. O(n)."""

from __future__ import annotations


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        scores: list[int] = []
        for operation in operations:
            if operation == "+":
                scores.append(scores[-1] + scores[-2])  # Both stay in the record.
            elif operation == "D":
                scores.append(2 * scores[-1])
            elif operation == "C":
                scores.pop()
            else:
                scores.append(int(operation))
        return sum(scores)
