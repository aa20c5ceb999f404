# verdict: wrong_answer
# hint: a `+` keeps the two scores that it adds

from __future__ import annotations


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        scores: list[int] = []
        for operation in operations:
            if operation == "+":
                scores.append(scores.pop() + scores[-1])
            elif operation == "D":
                scores.append(2 * scores[-1])
            elif operation == "C":
                scores.pop()
            else:
                scores.append(int(operation))
        return sum(scores)
