# verdict: wrong_answer
# hint: the next task may have arrived while the last one ran, so the clock must not go back to it

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        arrivals = sorted(range(len(tasks)), key=lambda index: tasks[index][0])
        ready: list[tuple[int, int]] = []
        order: list[int] = []
        clock = seen = 0
        while len(order) < len(tasks):
            if not ready:
                clock = tasks[arrivals[seen]][0]
            while seen < len(tasks) and tasks[arrivals[seen]][0] <= clock:
                index = arrivals[seen]
                heappush(ready, (tasks[index][1], index))
                seen += 1
            duration, index = heappop(ready)
            order.append(index)
            clock += duration
        return order
