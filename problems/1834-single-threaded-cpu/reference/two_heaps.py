from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        coming = [(arrival, duration, index) for index, (arrival, duration) in enumerate(tasks)]
        heapify(coming)
        ready: list[tuple[int, int]] = []
        order, clock = [], 0
        while coming or ready:
            if coming and (coming[0][0] <= clock or not ready):
                arrival, duration, index = heappop(coming)
                clock = max(clock, arrival)
                heappush(ready, (duration, index))
            else:
                clock += ready[0][0]
                order.append(heappop(ready)[1])
        return order
