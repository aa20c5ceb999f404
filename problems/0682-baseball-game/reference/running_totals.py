from __future__ import annotations


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        totals = [0, 0, 0]
        for operation in operations:
            if operation == "C":
                totals.pop()
            elif operation in ("+", "D"):
                totals.append(2 * totals[-1] - totals[-3] if operation == "+" else 3 * totals[-1] - 2 * totals[-2])
            else:
                totals.append(totals[-1] + int(operation))
        return totals[-1]
