# verdict: wrong_answer
# hint: a value and its negative are different values

from __future__ import annotations

from collections import Counter


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = sorted(Counter(map(abs, arr)).values())
        return all(a != b for a, b in zip(counts, counts[1:]))
