"""Count the rows of the most frequent letter. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        tied = counts.count(most)
        slots = (most - 1) * (n + 1) + tied  # The full rows, and the last.
        return max(slots, len(tasks))
