# verdict: wrong_answer
# hint: a route with more links can be quicker

from __future__ import annotations

from collections import defaultdict


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
        heard: dict[int, int] = {}
        pending = [(0, k)]
        while pending:
            time, node = pending.pop(0)
            if node in heard:
                continue
            heard[node] = time
            for target, delay in links[node]:
                pending.append((time + delay, target))
        return max(heard.values()) if len(heard) == n else -1
