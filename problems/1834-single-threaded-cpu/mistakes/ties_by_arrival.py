# verdict: wrong_answer
# hint: of two equally short tasks the lower index runs first, whichever arrived first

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
                clock = max(clock, tasks[arrivals[seen]][0])
            while seen < len(tasks) and tasks[arrivals[seen]][0] <= clock:
                index = arrivals[seen]
                heappush(ready, (tasks[index][1], seen))
                seen += 1
            duration, index = heappop(ready)
            order.append(arrivals[index])
            clock += duration
        return order
