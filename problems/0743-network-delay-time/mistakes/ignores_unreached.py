# verdict: wrong_answer
# hint: if any node never hears, the answer is -1

from __future__ import annotations

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
        heard: dict[int, int] = {}
        pending = [(0, k)]
        while pending:
            time, node = heappop(pending)
            if node in heard:
                continue
            heard[node] = time
            for target, delay in links[node]:
                heappush(pending, (time + delay, target))
        return max(heard.values()) if len(heard) > 1 else -1
