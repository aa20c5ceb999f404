"""Simulates the processor, always running the ready letter with the most jobs left."""

from __future__ import annotations

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        left = Counter(tasks)
        ready = dict.fromkeys(left, 0)
        time = 0
        while left:
            time = max(time, min(ready[task] for task in left))
            _, task = max((left[task], task) for task in left if ready[task] <= time)
            left[task] -= 1
            if left[task] == 0:
                del left[task]
            time += 1
            ready[task] = time + n
        return time
