# verdict: wrong_answer
# hint: no waiting is needed after the last job

from __future__ import annotations

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        frame = most * (n + 1)
        return max(frame, len(tasks))
