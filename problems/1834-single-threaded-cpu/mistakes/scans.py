# verdict: time_limit
# hint: scanning every task for each choice is quadratic; keep the ready ones in a heap

from __future__ import annotations


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        left = set(range(len(tasks)))
        order = []
        clock = 0
        while left:
            clock = max(clock, min(tasks[i][0] for i in left))
            duration, index = min((tasks[i][1], i) for i in left if tasks[i][0] <= clock)
            left.remove(index)
            order.append(index)
            clock += duration
        return order
