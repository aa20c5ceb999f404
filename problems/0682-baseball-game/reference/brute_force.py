"""Another method, which checks the main one."""

from __future__ import annotations


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        record = [0] * len(operations)
        size = total = 0
        for operation in operations:
            if operation == "C":
                size -= 1
                total -= record[size]
                continue
            known = {"+": record[size - 1] + record[max(size - 2, 0)], "D": 2 * record[size - 1]}
            record[size] = known[operation] if operation in known else int(operation)
            total += record[size]
            size += 1
        return total
