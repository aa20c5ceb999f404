# verdict: wrong_answer
# hint: a `D` records a new score, and keeps the last one

from __future__ import annotations


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        scores: list[int] = []
        for operation in operations:
            if operation == "+":
                scores.append(scores[-1] + scores[-2])
            elif operation == "D":
                scores[-1] *= 2
            elif operation == "C":
                scores.pop()
            else:
                scores.append(int(operation))
        return sum(scores)
