# verdict: wrong_answer
# hint: every letter with the top count needs a slot in the last row

from __future__ import annotations

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        frame = (most - 1) * (n + 1) + 1
        return max(frame, len(tasks))
