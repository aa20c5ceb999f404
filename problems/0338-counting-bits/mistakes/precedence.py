# verdict: wrong_answer
# hint: addition is done before &, so the lowest bit needs brackets

from __future__ import annotations


class Solution:
    def countBits(self, n: int) -> list[int]:
        counts = [0]
        for number in range(1, n + 1):
            counts.append(counts[number >> 1] + number & 1)
        return counts
