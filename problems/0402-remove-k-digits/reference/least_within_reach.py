from __future__ import annotations

from collections import deque


class Solution:
    def removeKdigits(self, num: str, k: int) -> str:
        places = [deque(at for at, it in enumerate(num) if it == digit) for digit in "0123456789"]
        chosen = [-1]
        for reach in range(k, len(num)):
            for queue in places:
                while queue and queue[0] <= chosen[-1]:
                    queue.popleft()
                if queue and queue[0] <= reach:
                    chosen.append(queue[0])
                    break
        return "".join(num[at] for at in chosen[1:]).lstrip("0") or "0"
