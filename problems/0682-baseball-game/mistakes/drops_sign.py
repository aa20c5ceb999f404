# verdict: wrong_answer
# hint: a score can be negative, so keep its sign

from __future__ import annotations


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        scores: list[int] = []
        for operation in operations:
            if operation == "+":
                scores.append(scores[-1] + scores[-2])
            elif operation == "D":
                scores.append(2 * scores[-1])
            elif operation == "C":
                scores.pop()
            else:
                scores.append(abs(int(operation)))
        return sum(scores)
